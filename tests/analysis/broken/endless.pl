game(endless, "Meant to end once both agree, but a withdrawal undoes the progress").
players([white, black]).
store(commitments, each, set, public).
locution(claim(P), "{P}.").
locution(withdraw(P), "Not {P}.").
forbid(fresh, claim(P), [holds(speaker, P)], "{P} is held.").
require(held, withdraw(P), [holds(speaker, P)], "{P} is not held.").
effect(commit, claim(P), [add(speaker, P)], "It commits.").
effect(release, withdraw(P), [remove(speaker, P)], "It releases.").
ends(agreed, [holds(white, P), holds(black, P)], "Both agree.").
