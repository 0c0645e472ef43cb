game(own, "DC, whose author believes two things of it").
extends(dc).
never(no_doubt_of_own, [holds(Who, why(P)), holds(Who, P)], "{Who} holds {P} while challenging it.").
always(alternation, [not(previous(speaker, _))], "The players alternate.").
