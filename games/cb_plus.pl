game(cb_plus, "Walton's CB+").
about("CB with a penalty for disowning what follows from one's commitments. Walton 1984, as given by Wells 2006, section 2.4.3.").
extends(cb).

store(consequences, shared, set, public).   % T since [S], for each part T of a commitment S that follows from it

effect(plus_i, statement(Grounds -> S), [shows(Grounds -> S), said(hearer, withdraw(S)), not(holds(hearer, shown, S))],
       [remove(hearer, points, _)],
       "A player who has withdrawn {S} loses all their points when it is shown to follow from their commitments.").
note(plus_i, "The penalty is paid once for each such statement. Only earlier points go, so a new commitment to S earns its point.").

effect(plus_ii, withdraw(T), [consequence_of(S, T), holds(speaker, S)], [remove(speaker, points, _)],
       "So does a player who withdraws {T} while committed to {S}, of which it is an immediate consequence.").
after(plus_ii, [just_added(_, S), occurs(T, S), T \= S, immediate_consequence([S], T)], [add(shared, consequences, T since [S])],
      "Each commitment is listed under the parts that follow from it, for this rule to find.").
note(plus_ii, "S must be a single statement, and not T itself, or every withdrawal of a commitment would be punished.").

helper(consequence_of/2, "The second follows in one step from the first, which is a part of it or has been a commitment.").
consequence_of(S, T) :- holds(shared, consequences, T since [S]).
consequence_of(S, T) :- occurs(S, T), S \= T, immediate_consequence([S], T).

example("Being shown what one disowned costs every point",
        ["white: statement(q)", "black: statement(s)", "white: statement(q -> r)", "black: question(r)",
         "white: withdraw(r)", "black: statement(q & (q -> r) -> r)"],
        [lacks(white, points, q), lacks(white, points, q -> r), holds(white, points, r), holds(black, points, s)]).
example("So does withdrawing a conjunct",
        ["white: statement(q & r)", "black: question(r)", "white: withdraw(r)"], [lacks(white, points, _)]).
example("Changing one's mind is free",
        ["white: statement(q)", "black: question(q)", "white: withdraw(q)"], [holds(white, points, q)]).
