game(np0, "Wells's NP0").
about("Two players bargain by offer and counteroffer, over a goal that the initiator wants accepted. It \c
       stands alone, or follows a licit shift from pp0. Wells 2006, section 4.3.").
purpose(negotiation).

players([init, resp]).
turns(strict, single).
store(commitments, each, set, public).
store(thesis, shared, set, public).
store(deal, shared, set, public).

% Whoever speaks, Goal is what the respondent is to accept, and Concession is what the initiator gives for it.
locution(offer(Goal, Concession), "I offer {Goal} in exchange for {Concession}.").
locution(accept(Goal, Concession), "I accept {Goal} in exchange for {Concession}.").
locution(reject(Goal, Concession), "I reject {Goal} in exchange for {Concession}.").
locution(withdraw, "I withdraw from this dialogue.").

reads(offer(P, Q), "an offer of {P} in exchange for {Q}").
reads(deal(P, Q), "a deal of {P} in exchange for {Q}").

% Structure

basic(turns, [turn, locution, length], "The players take turns, with one locution each.").

entry(initiation, [forall(holds(shared, thesis, P), [holds(init, P), not(holds(resp, P))])],
      "The initiator must still hold the thesis, and the respondent must not.").
opening(initiation, [offer(P, _) if holds(shared, thesis, P), offer(_, _) if not(holds(shared, thesis, _))],
        "A negotiation opens with an offer whose goal is the initiator's thesis.").
effect(initiation, offer(P, _), [move(1)], [add(shared, thesis, P)],
       "The goal of the first offer is the thesis.").
note(initiation,
     "Wells takes the thesis from the persuasion that went before. Where there was none, the first offer \c
      names it.").

note(termination_1,
     "The game would end if the initiator gave up the thesis, but none of its moves removes a commitment.").

ends(termination_2, [says(accept(P, _)), holds(shared, thesis, P)],
     "The game ends when an offer of the thesis is accepted.").
note(termination_2,
     "As printed, it ends once the thesis is in the respondent's store. A counteroffer with the same goal \c
      puts it there, and Wells means bargaining to go on after one, so we wait for an acceptance.").

% Interaction

forbid(offer, offer(P, Q), [holds(speaker, offer(P, Q))],
       "{speaker} is already committed to offering {P} for {Q}.").
effect(offer, offer(P, Q), [add(speaker, P), add(speaker, Q), add(speaker, offer(P, Q))],
       "An offer commits its speaker to the goal, the concession and the offer itself.").
demand(offer, offer(P, Q), [accept(P, Q), reject(P, Q), withdraw, offer(R, S) if offer(R, S) \= offer(P, Q)],
       "The offer of {P} for {Q} must be accepted, rejected, countered with another or withdrawn from.").
note(offer,
     "The schema looks for the offer in the listener's store. The prose says the speaker's, and we \c
      follow it.").

require(accept, accept(P, Q), [previous(offer(P, Q))], "The last move did not offer {P} for {Q}.").
effect(accept, accept(P, Q),
       [add(speaker, P), add(speaker, Q), add(speaker, offer(P, Q)), remove(shared, deal, _),
        add(shared, deal, deal(P, Q))],
       "An acceptance commits its speaker as the offer would, and makes it the deal.").

require(reject, reject(P, Q), [previous(offer(P, Q))], "The last move did not offer {P} for {Q}.").
note(reject, "A rejection changes no store. Only an offer or a withdrawal can follow it.").

ends(withdraw, [says(withdraw)], "A withdrawal ends the game.").
note(withdraw,
     "We allow it at any time after the opening, so that players who have agreed on a lesser goal can \c
      stop there.").

outcome(deal, Deal, [holds(shared, deal, Deal)], "The outcome is the last offer to be accepted.").
note(deal, "Wells defines no outcome.").

% Meanings

commitments(commitments).
means(offer(Goal, Concession), proposes([Goal, Concession])).
means(accept(Goal, Concession), accepts([Goal, Concession])).
means(reject(Goal, Concession), rejects([Goal, Concession])).
means(withdraw, nothing).

% Examples

example("A counteroffer is accepted", ["init: offer(p, q)", "resp: offer(p, r)", "init: accept(p, r)"],
        [holds(resp, p), holds(init, r), holds(init, offer(p, r)), outcome(deal(p, r)), ended]).
example("They settle for less",
        ["init: offer(p, q)", "resp: offer(s, q)", "init: accept(s, q)", "resp: withdraw"],
        [lacks(resp, p), outcome(deal(s, q)), ended]).
example("Players take turns", ["init: offer(p, q)", "init: offer(p, r)"], [refused(turns)]).
example("An offer comes first", ["init: withdraw"], [refused(initiation)]).
example("A bid is not repeated", ["init: offer(p, q)", "resp: reject(p, q)", "init: offer(p, q)"],
        [refused(offer)]).
example("Only what was offered is accepted", ["init: offer(p, q)", "resp: accept(p, r)"], [refused(accept)]).
example("Only what was offered is rejected",
        ["init: offer(p, q)", "resp: reject(p, q)", "init: reject(p, q)"], [refused(reject)]).
example("An offer is not countered with itself", ["init: offer(p, q)", "resp: offer(p, q)"],
        [refused(offer)]).
example("An offer binds its speaker alone, and the other may leave", ["init: offer(p, q)", "resp: withdraw"],
        [holds_only(init, [p, q, offer(p, q)]), holds_only(resp, [])]).
example("An acceptance binds as the offer does", ["init: offer(p, q)", "resp: accept(p, q)"],
        [holds_only(resp, [p, q, offer(p, q)])]).
example("A later deal replaces an earlier one",
        ["init: offer(p, q)", "resp: offer(r, q)", "init: accept(r, q)", "resp: offer(s, q)",
         "init: accept(s, q)"],
        [outcome(deal(s, q))]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(initiation,
              [drop_fact, drop(forall(holds(shared, thesis, P), [holds(init, P), not(holds(resp, P))])),
               drop(holds(init, P)), negate(holds(init, P)), drop(not(holds(resp, P))),
               negate(not(holds(resp, P))), drop(offer(P, _) if holds(shared, thesis, P)),
               drop(holds(shared, thesis, P)), nth(2, negate(holds(shared, thesis, P))),
               drop(not(holds(shared, thesis, _)))],
              "Played alone, the game starts with no thesis. These are for a host that brings one, as pp0 \c
               does.").
