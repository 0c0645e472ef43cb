game(ixchange0, "Wells's iXchange0").
about("One agent asks another to take on part of a plan, and is told yes or no. Wells 2006, section 5.4.").
purpose(negotiation).

players([init, resp]).
turns(strict, single).
store(commitments, each, set, public).

locution(initiate, "May I ask you something?").
locution(acknowledge, "Go ahead.").
locution(enquire(P), "Will you take on {P}?").
locution(affirm(P), "Yes, I will take on {P}.").
locution(deny, "No.").
locution(withdraw, "I will not say.").

reads(accepted(P), "the plan {P} is accepted").
reads(rejected(P), "the plan {P} is rejected").

% Structure

basic(turns, [turn, locution, length], "The players take turns, with one locution each.").

opening(initiation, [initiate], "A dialogue begins with initiate.").

ends(termination, [any([says(affirm(_)), says(deny), says(withdraw)])],
     "An affirmation, a denial or a withdrawal ends the dialogue.").

% Interaction

note(initiate, "This rule and those below follow the prose that describes the schema's moves.").
demand(initiate, initiate, [acknowledge], "The opening must be acknowledged.").

demand(acknowledge, acknowledge, [enquire(_)], "Once acknowledged, the initiator must make the enquiry.").

effect(enquire, enquire(P), [add(speaker, P)], "An enquiry commits the initiator to the partial plan {P}.").
demand(enquire, enquire(P), [affirm(P), deny, withdraw],
       "The enquiry about {P} must be affirmed, denied or withdrawn from.").

effect(affirm, affirm(P), [add(speaker, P)], "An affirmation commits the respondent to {P}.").

effect(deny, deny, [previous(enquire(P))], [add(speaker, ~P)],
       "A denial commits the respondent to the negation of {P}.").

note(withdraw,
     "Wells says only that a withdrawal ends the dialogue. The game is linear, so we make it a third answer \c
      to the enquiry, which changes no store.").

outcome(outcome, accepted(P), [says(affirm(P))],
        "The partial plan is accepted when both players are committed to it.").
outcome(outcome, rejected(P), [ended, holds(init, P)],
        "It is rejected when the dialogue ends with the initiator alone committed to it.").

% Meanings

commitments(commitments).
means(initiate, nothing).
means(acknowledge, nothing).
means(enquire(P), proposes(P)).
means(affirm(P), accepts(P)).
means(deny, rejects(P), [previous(enquire(P))]).
means(withdraw, nothing).

% Examples

example("A step is accepted",
        ["init: initiate", "resp: acknowledge", "init: enquire(deliver(parcel))",
         "resp: affirm(deliver(parcel))"],
        [holds(init, deliver(parcel)), holds(resp, deliver(parcel)), outcome(accepted(deliver(parcel))),
         ended]).
example("A step is declined", ["init: initiate", "resp: acknowledge", "init: enquire(p)", "resp: deny"],
        [holds(resp, ~p), outcome(rejected(p)), ended]).
example("The respondent withdraws",
        ["init: initiate", "resp: acknowledge", "init: enquire(p)", "resp: withdraw"],
        [lacks(resp, ~p), outcome(rejected(p)), ended]).
example("Players take turns", ["init: initiate", "init: acknowledge"], [refused(turns)]).
example("The enquiry does not come first", ["init: enquire(p)"], [refused(initiation)]).
example("The opening is acknowledged", ["init: initiate", "resp: withdraw"], [refused(initiate)]).
example("The enquiry follows", ["init: initiate", "resp: acknowledge", "init: initiate"],
        [refused(acknowledge)]).
example("The answer is about what was asked",
        ["init: initiate", "resp: acknowledge", "init: enquire(p)", "resp: affirm(q)"], [refused(enquire)]).
example("An open enquiry has no outcome", ["init: initiate", "resp: acknowledge", "init: enquire(p)"],
        [no_outcome]).
