game(forced, "DC, where a challenge must be met by a denial").
extends(dc).
demand(chall, why(P), [statement(~P)], "Deny {P}.").
