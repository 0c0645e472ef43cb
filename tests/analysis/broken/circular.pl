game(circular, "DC, where a ground may be under challenge, though not be the statement itself").
extends(dc).
demand(chall, why(P), [withdraw(P), statement(Q) if Q \= P], "Defend or withdraw {P}.").
