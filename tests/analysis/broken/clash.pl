game(clash, "DC, where a question must be answered by a statement that may not be repeated").
extends(dc).
demand(quest, question(P), [statement(P)], "State {P}.").
