game(amp_negotiation, "Amgoud, Maudet and Parsons's negotiation protocol").
about("The protocol amp with requests, promises and refusals, so that players can bargain over resources \c
       and argue about the bargain. It follows the same outline as amp, and we added the rules whose \c
       ids begin with 'decided'.").
purpose(negotiation).

extends(amp).
store(promises, each, set, public).

locution(request(P), "I ask for {P}.").
locution(promise(Exchange), "I promise {Exchange}.").
locution(refuse(P), "I refuse {P}.").

% What the outline gives

require(outline_promise, promise(Exchange), [Exchange = (_ -> _)],
        "A promise is a conditional: if the hearer provides one thing, then the speaker provides another.").
note(outline_promise, "The outline writes an exchange with a double arrow.").

% What we had to decide

effect(decided_request, request(P), [add(speaker, P)],
       "A request commits its speaker to {P}, so that it can be challenged.").
demand(decided_request, request(P), [accept(P), refuse(P), challenge(P), promise(_ -> P)],
       "The request for {P} must be accepted, refused, challenged or met with a price.").

effect(decided_promise, promise(Exchange), [add(speaker, Exchange), add(speaker, promises, Exchange)],
       "A promise commits its speaker to the exchange.").
demand(decided_promise, promise(Exchange),
       [accept(Exchange), refuse(Exchange), challenge(Exchange), promise(Other) if Other \= Exchange],
       "The promise {Exchange} must be accepted, refused, challenged or countered with another.").

effect(decided_exchange, accept(P -> Q), [holds(hearer, promises, P -> Q)],
       [add(everyone, P), add(everyone, Q)],
       "Accepting a promise commits both players to both sides of the exchange.").

require(decided_refusal, refuse(P), [any([said(hearer, request(P)), holds(hearer, promises, P)])],
        "{hearer} has neither requested nor promised {P}.").
forbid(decided_refusal, refuse(P), [holds(speaker, P)], "{speaker} is already committed to {P}.").
effect(decided_refusal, refuse(P), [add(speaker, ~P)],
       "A refusal commits its speaker to the negation of {P}, so that it can be challenged.").

% Meanings

means(request(P), requests(P)).
means(promise(Exchange), proposes(Exchange)).
means(refuse(P), rejects(P)).

% Examples

example("A request is met with a price",
        ["white: request(nail)", "black: promise(screw -> nail)", "white: accept(screw -> nail)"],
        [holds(black, nail), holds(white, screw)]).
example("A refusal is argued over",
        ["white: request(nail)", "black: refuse(nail)", "white: challenge(~nail)",
         "black: assert(~nail since [needed])"],
        [holds(black, ~nail), holds(black, needed)]).
example("A promise is an exchange", ["white: promise(nail)"], [refused(outline_promise)]).
example("A request is answered", ["white: request(nail)", "black: request(screw)"],
        [refused(decided_request)]).
example("A promise is answered", ["white: promise(screw -> nail)", "black: question(p)"],
        [refused(decided_promise)]).
example("Only what was asked or promised is refused", ["white: refuse(nail)"], [refused(decided_refusal)]).
example("A request may be accepted or challenged", ["white: request(nail)"],
        [holds_only(white, commitments, [nail]), allowed("black: accept(nail)"),
         allowed("black: challenge(nail)")]).
example("A promise may be refused, challenged or countered, but not echoed",
        ["white: promise(screw -> nail)"],
        [allowed("black: refuse(screw -> nail)"), allowed("black: challenge(screw -> nail)"),
         allowed("black: promise(hammer -> screw)"),
         refused("black: promise(screw -> nail)", decided_promise)]).
example("Accepting a mere conditional exchanges nothing",
        ["white: assert(screw -> nail)", "black: accept(screw -> nail)"],
        [lacks(white, screw), lacks(black, nail)]).
example("What has been agreed is not refused",
        ["white: request(nail)", "black: promise(screw -> nail)", "white: accept(screw -> nail)",
         "black: refuse(nail)"],
        [refused(decided_refusal)]).
