game(dispute, "A dispute over a report").
about("Prakken's relevant dialogues, on a topic that is given.").

extends(relevant).
parameter(topic, p, "What the proponent must claim.").

opening(r6, [claim(P) if parameter(topic, P)], "A dispute opens with the claim that is in doubt.").

example("The topic is fixed", ["P: claim(q)"], [refused(r6)]).
