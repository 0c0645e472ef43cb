game(dead_end, "Nothing is said twice, and nothing ends the game").
players([white, black]).
store(commitments, each, set, public).
locution(concede(P), "{P}.").
locution(thesis(P), "{P}?").
opening(start, [thesis(_)], "Open with a thesis.").
forbid(one_thesis, thesis(_), [said(thesis(_))], "There is one thesis.").
require(on_topic, concede(P), [said(thesis(P))], "Concede the thesis.").
forbid(once, concede(P), [holds(speaker, P)], "{P} is conceded.").
effect(commit, concede(P), [add(speaker, P)], "It commits.").
