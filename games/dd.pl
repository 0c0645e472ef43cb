game(dd, "Mackenzie's DD").
about("DC, in which stating something also drops one's own challenge to it. Mackenzie 1979, as given by \c
       Wells 2006, section 2.4.2.").
purpose(persuasion).
extends(dc).

effect(crss, statement(P), [not(previous(why(_)))], [remove(speaker, why(P))],
       "A statement that is not a defence also ends the speaker's challenge to {P}.").
note(crss, "Mackenzie's CRSS is CRS with this added, so CRS stays.").

example("Stating what one challenged drops the challenge",
        ["white: why(p)", "black: withdraw(p)", "white: statement(p)"],
        [holds(white, p), lacks(white, why(p))]).
example("A statement whose challenge was dropped may close a circle",
        ["white: why(p)", "black: statement(q)", "white: statement(p)", "black: question(p)",
         "white: withdraw(p)", "black: question(q)", "white: withdraw(q)", "black: statement(q)",
         "white: why(q)", "black: statement(p)"],
        [holds(white, p -> q)]).
example("A defence leaves the speaker's challenge standing",
        ["white: why(p)", "black: withdraw(p)", "white: statement(q)", "black: why(q)",
         "white: statement(p)"],
        [holds(white, why(p))]).
