game(idle, "DC, with a rule that cannot bite and a locution that cannot be played").
extends(dc).
locution(object(P), "I object to {P}.").
require(premature, object(_), [previous(object(_))], "An objection follows an objection.").
forbid(idle, statement(_), [previous(speaker, _)], "Nobody speaks twice running.").
