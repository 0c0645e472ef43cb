game(pp0, "Wells's PP0").
about("A small persuasion game, which may shift to negotiation once the initiator has argued and been \c
       turned down. An earlier offer would be the fallacy of bargaining. Wells 2006, section 4.3.").
purpose(persuasion).

players([init, resp]).
turns(strict, single).
store(commitments, each, set, public).
store(thesis, shared, set, public).
part(np0, np0, [stores(shared)]).

locution(request(P), "Will you accept {P}?").
locution(accept(P), "I accept {P}.").
locution(reject(P), "I reject {P}.").
locution(challenge(P), "Why {P}?").
locution(defence(P, Q), "{P}, because {Q}.").
locution(withdraw, "I withdraw from this dialogue.").

reads(accepted(P), "{P} is accepted").

% Structure

basic(turns, [turn, locution, length], "The players take turns, with one locution each.").

opening(initiation, [request(_)], "A dialogue opens with a request.").
effect(initiation, request(P), [move(1)], [add(shared, thesis, P)], "What is first requested is the thesis.").

shift(progression, main, np0,
      [previous(resp, reject(P)), holds(shared, thesis, P), holds(init, P), holds(init, _ -> P)],
      "The initiator may turn to bargaining only straight after the respondent has rejected a thesis that \c
       the initiator has argued for.").
note(progression,
     "As printed, no shift can happen: only a request may be rejected, and a rejection must be met by a \c
      challenge or a withdrawal. So we allow accept and reject wherever the replies list them, and let a \c
      licit offer meet a rejection.").

ends(termination_1, [holds(shared, thesis, P), not(holds(init, P))],
     "The game ends when the initiator gives up the thesis.").
ends(termination_2, [holds(shared, thesis, P), holds(resp, P)],
     "The game ends when the respondent is committed to the thesis.").

% Interaction

effect(request, request(P), [add(speaker, P)], "A request commits its speaker to {P}.").
demand(request, request(P), [accept(P), reject(P), challenge(P)],
       "The request for {P} must be accepted, rejected or challenged.").

require(accept, accept(P), [put_forward(P)], "The last move did not put {P} forward.").
effect(accept, accept(P), [add(speaker, P), remove(speaker, ~P)],
       "An acceptance commits its speaker to {P}, in place of its negation.").

require(reject, reject(P), [any([put_forward(P), previous(challenge(P))])],
        "The last move neither put {P} forward nor challenged it.").
effect(reject, reject(P), [add(speaker, ~P), remove(speaker, P)],
       "A rejection commits its speaker to the negation of {P}, in place of {P}.").
demand(reject, reject(P), [challenge(P), withdraw],
       "The rejection of {P} must be met by a challenge or a withdrawal.").

require(challenge, challenge(P), [any([put_forward(P), previous(reject(P))])],
        "The last move neither put {P} forward nor rejected it.").
demand(challenge, challenge(P),
       [defence(P, _), defence(~P, _) if ago(2, speaker, reject(P)), reject(P), withdraw],
       "The challenge to {P} must be met by a defence, a rejection or a withdrawal.").
note(challenge,
     "The schema lists only a defence of the statement itself. The prose has players defend their own \c
      position, so one who rejected it may defend its negation.").

effect(defence, defence(P, Q), [add(speaker, P), add(speaker, Q), add(speaker, Q -> P)],
       "A defence commits its speaker to {P}, to {Q}, and to the first following from the second.").
demand(defence, defence(_, _),
       [accept(R) if put_forward(R), reject(R) if put_forward(R), challenge(R) if put_forward(R)],
       "A defence must be met by accepting, rejecting or challenging its claim, its ground or the link \c
        between them.").
note(defence,
     "The schema writes the link from claim to ground. Rule progression needs it from ground to claim, \c
      which is also what a defence means.").

require(withdraw, withdraw, [any([previous(challenge(_)), previous(reject(_))])],
        "A player may withdraw only after a challenge or a rejection.").
ends(withdraw, [says(withdraw)], "A withdrawal ends the game.").

outcome(persuaded, accepted(P), [not(in(np0, [previous(_)])), holds(shared, thesis, P), holds(resp, P)],
        "The outcome is the thesis, if the respondent takes it on without bargaining.").
note(persuaded, "Wells defines no outcome. After a shift, it is that of NP0.").

helper(put_forward/1, "The last move requested it, or was a defence with it as claim, ground or link.").
put_forward(P) :- previous(request(P)).
put_forward(R) :- previous(defence(P, Q)), member(R, [P, Q, (Q -> P)]).

% Meanings

commitments(commitments).
means(request(P), asserts(P)).
means(request(P), asks(P)).
means(accept(P), concedes(P)).
means(reject(P), denies(P)).
means(challenge(P), challenges(P)).
means(defence(P, Q), asserts([P, Q])).
means(defence(P, Q), supports(Q, P)).
means(withdraw, nothing).

% Examples

example("The finance minister bargains in place of arguing",
        ["init: request(no_penalty)", "resp: challenge(no_penalty)", "init: offer(no_penalty, support_bill)"],
        [refused(progression)]).
example("A rejection alone does not license an offer",
        ["init: request(no_penalty)", "resp: reject(no_penalty)", "init: offer(no_penalty, support_bill)"],
        [refused(progression)]).
example("The finance minister argues, is turned down, and then bargains",
        ["init: request(no_penalty)", "resp: challenge(no_penalty)", "init: defence(no_penalty, temporary)",
         "resp: reject(no_penalty)", "init: offer(no_penalty, support_bill)"],
        [active(np0), holds(init, temporary -> no_penalty), holds(init, support_bill),
         holds(resp, ~no_penalty)]).
example("The respondent is persuaded",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: accept(p)"],
        [holds(resp, p), outcome(accepted(p)), ended]).
example("The initiator gives up", ["init: request(p)", "resp: challenge(p)", "init: reject(p)"],
        [holds(init, ~p), ended]).
example("The initiator walks away", ["init: request(p)", "resp: reject(p)", "init: withdraw"], [ended]).
example("A rejection is defended",
        ["init: request(p)", "resp: reject(p)", "init: challenge(p)", "resp: defence(~p, q)"],
        [holds(resp, q -> ~p), not_ended]).
example("Players take turns", ["init: request(p)", "init: accept(p)"], [refused(turns)]).
example("A request comes first", ["init: defence(p, q)"], [refused(initiation)]).
example("A request is answered", ["init: request(p)", "resp: withdraw"],
        [refused(request), refused(withdraw)]).
example("Only what was put forward is accepted", ["init: request(p)", "resp: accept(q)"], [refused(accept)]).
example("Only what was put forward is rejected", ["init: request(p)", "resp: reject(q)"], [refused(reject)]).
example("A challenge is answered", ["init: request(p)", "resp: challenge(p)", "init: defence(q, r)"],
        [refused(challenge)]).
example("A defence is answered",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: request(r)"],
        [refused(defence)]).
example("A request may be accepted at once", ["init: request(p)", "resp: accept(p)"]).
example("A rejected request is not just repeated",
        ["init: request(p)", "resp: reject(p)", "init: request(p)"], [refused(reject)]).
example("A challenger's position is not the defender's", ["init: request(p)", "resp: challenge(p)"],
        [refused("init: defence(~p, q)", challenge), allowed("init: withdraw")]).
example("A defence commits its speaker, and the respondent answers it",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)"],
        [holds_only(init, [p, q, q -> p]), to_move([resp]), allowed("resp: challenge(p)"),
         refused("resp: accept(r)", defence), refused("resp: reject(r)", defence),
         refused("resp: challenge(r)", defence)]).
example("A later request is no thesis",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: accept(q)",
         "init: request(r)"],
        [holds_only(shared, thesis, [p])]).
example("What is accepted is not challenged",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: accept(q)",
         "init: challenge(q)"],
        [refused(challenge)]).
example("To defend the thesis is to take it on",
        ["init: request(p)", "resp: reject(p)", "init: challenge(p)", "resp: defence(p, q)"], [ended]).
example("A rejection settles nothing", ["init: request(p)", "resp: reject(p)"], [no_outcome]).
example("An acceptance replaces the opposite commitment",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: reject(q)",
         "init: challenge(q)", "resp: defence(~q, r)", "init: accept(~q)"],
        [lacks(init, q)]).
example("A rejected ground is no cause to bargain",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: challenge(q)",
         "init: defence(q, r)", "resp: reject(q)", "init: offer(p, s)"],
        [refused(progression)]).
example("Bargaining opens on the thesis",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: reject(p)",
         "init: offer(r, s)"],
        [refused(initiation)]).
example("A counteroffer is no persuasion",
        ["init: request(p)", "resp: challenge(p)", "init: defence(p, q)", "resp: reject(p)",
         "init: offer(p, r)", "resp: offer(p, s)"],
        [holds(resp, p), no_outcome]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(progression, drop(holds(init, P)),
              "Rule termination_1 has ended the game otherwise. The paper has the condition.").
