game(cb_plus, "Walton's CB+").
about("CB with a penalty for disowning what follows from one's commitments. Walton 1984, as given by Wells \c
       2006, section 2.4.3.").
purpose(persuasion).
extends(cb).

effect(plus_i, statement(Grounds -> S),
       [shows(Grounds -> S), said(hearer, withdraw(S)), not(holds(hearer, shown, S))],
       [remove(hearer, points, _)],
       "A player who has withdrawn {S} loses all their points when it is shown to follow from \c
        their commitments.").
note(plus_i,
     "The penalty is paid once for each such statement. Only earlier points go, so a new commitment to S \c
      earns its point.").

effect(plus_ii, withdraw(T),
       [immediate_consequence(Premises, T), conjunction(S, Premises), holds(speaker, S), S \= T],
       [remove(speaker, points, _)],
       "So does one who withdraws {T} while committed to {S}, of which it is an immediate consequence.").
note(plus_ii, "S is one statement, which may join the premises of a step, as a & (a -> c) does for c.").
note(plus_ii, "S must not be T itself, or every withdrawal of a commitment would be punished.").

example("Being shown what one disowned costs every point",
        ["white: statement(q)", "black: statement(s)", "white: statement(q -> r)", "black: question(r)",
         "white: withdraw(r)", "black: statement(q & (q -> r) -> r)"],
        [lacks(white, points, q), lacks(white, points, q -> r), holds(white, points, r),
         holds(black, points, s)]).
example("So does withdrawing a conjunct",
        ["white: statement(q & r)", "black: question(r)", "white: withdraw(r)"], [lacks(white, points, _)]).
example("So does withdrawing what follows from the conjuncts",
        ["white: statement(a & (a -> c))", "black: question(c)", "white: withdraw(c)"],
        [lacks(white, points, _)]).
example("Changing one's mind is free",
        ["white: statement(q)", "black: question(q)", "white: withdraw(q)"], [holds(white, points, q)]).
example("Withdrawing what does not follow costs nothing",
        ["white: statement(q -> r)", "black: question(r)", "white: withdraw(r)"],
        [holds(white, points, q -> r)]).
example("Nor does a conditional that shows nothing",
        ["white: question(r)", "black: statement(r)", "white: question(q)", "black: withdraw(q)",
         "white: statement(r -> q)"],
        [holds(black, points, r)]).
example("Nor does being shown what was never withdrawn",
        ["white: question(q & r)", "black: statement(q & r)", "white: statement(q & r -> q)"],
        [holds(black, points, q & r)]).
example("The penalty is paid once",
        ["white: question(q)", "black: withdraw(q)", "white: question(q & r)", "black: statement(q & r)",
         "white: statement(q & r -> q)", "black: statement(s)", "white: statement(q & r -> q)"],
        [holds_only(black, points, [q, s])]).
