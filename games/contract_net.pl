game(contract_net, "The contract net").
about("A manager calls for proposals to do a task, bidders answer in private before a deadline, and the \c
       manager awards the task to one of them. After the FIPA Contract Net Interaction Protocol \c
       Specification, SC00029.").
purpose(agent_protocol).

players([manager, clock, at_least(2)]).
role(bidder).
turns(liberal, single).
store(business, each, set, private).
parameter(seconds, 60, "How long the bidders have to answer.").
parameter(worth, 100, "What the task is worth to the manager, who alone knows it.").
announce([seconds]).

locution(cfp(Task), "I invite proposals for {Task}.").
locution(propose(Price:number), "I will do it for {Price}.").
locution(refuse, "I will not bid.").
locution(timeout, "The deadline has passed.").
locution(accept_proposal(Bidder:player), "I accept the proposal of {Bidder}.").
locution(reject_proposal(Bidder:player), "I reject the proposal of {Bidder}.").
locution(inform(Result), "It is done: {Result}.").
locution(failure, "I tried and failed.").

reads(worth(W), "the task is worth {W}").
reads(bid(Bidder, Price), "a bid of {Price} from {Bidder}").
reads(awarded(Bidder, Price), "awarded to {Bidder} for {Price}").
reads(contract(Price), "a contract for {Price}").
reads(earned(Price), "earned {Price}").
reads(paid(Price), "paid {Price}").

initially(bidders, [player(P), not(same(P, manager)), not(same(P, clock))], [assign(P, bidder)],
          "Everyone but the manager and the clock is a bidder.").

turn(floor, manager, [not(bidding)], "The manager opens, and then waits until bidding is over.").
turn(floor, clock, [bidding], "Until the deadline, each bidder answers once.").
turn(floor, P, [bidding, role(P, bidder), not(said(P, _))], "Until the deadline, each bidder answers once.").
turn(floor, P, [not(move(1)), not(bidding), role(P, bidder)], "The bidding is over.").
note(floor,
     "Only summaries of the specification were at hand, so these rules are not checked against its text. \c
      Here a proposal is a price, there is one award, and a late proposal is illegal. Cancelling and \c
      not-understood are left out. For a lone bidder, leave the second bidder's seat silent.").

initially(valued, [parameter(worth, W)], [add(manager, worth(W))], "The manager knows the task's worth.").
deadline(closing, clock, timeout, T, [parameter(seconds, T)], "Bidding closes {T} seconds after the call.").

opening(call, [cfp(_)], "The manager opens with a call for proposals.").
require(one_call, cfp(_), [move(1)], "There is one call for proposals.").
require(in_time, propose(_), [bidding, role(speaker, bidder)], "Only a bidder proposes, and in time.").
require(in_time, refuse, [bidding, role(speaker, bidder)], "Only a bidder refuses, and in time.").
require(deadline, timeout, [speaker(clock)], "Only the clock calls time.").
require(on_offer, accept_proposal(B), [holds(speaker, bid(B, _))], "{speaker} has no open bid from {B}.").
require(on_offer, reject_proposal(B), [holds(speaker, bid(B, _))], "{speaker} has no open bid from {B}.").
forbid(one_award, accept_proposal(_), [holds(speaker, awarded(B, _))], "The task has gone to {B} already.").
require(report, inform(_), [holds(speaker, contract(_))], "Only the bidder who has the contract reports.").
require(report, failure, [holds(speaker, contract(_))], "Only the bidder who has the contract reports.").

effect(bid, propose(Price), [add(manager, bid(speaker, Price))], "The manager has the proposal to answer.").
effect(award, accept_proposal(B), [holds(speaker, bid(B, Price))],
       [remove(speaker, bid(B, Price)), add(speaker, awarded(B, Price)), add(B, contract(Price))],
       "An accepted proposal is a contract.").
effect(decline, reject_proposal(B), [remove(speaker, bid(B, _))], "A rejected proposal is closed.").
effect(discharge, inform(_), [holds(speaker, contract(Price))],
       [remove(speaker, contract(_)), add(speaker, earned(Price)), add(manager, paid(Price))],
       "A result discharges the contract, and is paid for.").
effect(discharge, failure, [remove(speaker, contract(_))], "A report discharges the contract.").

seal(invitation, cfp(_), [bidder], "The call goes to the bidders.").
hide(sealed_bids, propose(_), [manager], "Only the manager sees a proposal.").
hide(sealed_bids, refuse, [manager], "Only the manager sees a refusal.").
hide(answers, accept_proposal(B), [B], "Only its bidder sees that a proposal is accepted.").
hide(answers, reject_proposal(B), [B], "Only its bidder sees that a proposal is rejected.").
hide(reports, inform(_), [manager], "Only the manager sees the result.").
hide(reports, failure, [manager], "Only the manager hears of a failure.").

ends(settled,
     [any([said(clock, timeout), all_answered]), not(holds(manager, bid(_, _))), not(under_contract)],
     "It ends when the bidding is over, every proposal is answered, and any contractor has reported.").
payoff(surplus, manager, W - Price, [holds(manager, paid(Price)), holds(manager, worth(W))],
       "If the task is done, the manager gets its worth less the price.").
payoff(fee, P, Price, [holds(P, earned(Price))], "The bidder who does the task gets the price.").
never(awarded_twice, [holds(manager, awarded(A, _)), holds(manager, awarded(B, _)), A \= B],
      "The task is awarded to both {A} and {B}.").

helper(bidding/0, "The call is out, the deadline has not passed, and some bidder has yet to answer.").
bidding :- said(manager, cfp(_)), \+ said(clock, timeout), \+ all_answered.
helper(all_answered/0, "Every bidder has proposed or refused.").
all_answered :- forall(role(P, bidder), said(P, _)).
helper(under_contract/0, "A bidder has the contract, and has yet to report.").
under_contract :- holds(_, contract(_)).

% Meanings

commitments([]).
means(cfp(Task), requests(Task)).
means(propose(_), proposes(bid(speaker))).
means(refuse, nothing).
means(timeout, nothing).
means(accept_proposal(B), accepts(bid(B))).
means(reject_proposal(B), rejects(bid(B))).
means(inform(Result), asserts(Result)).
means(failure, nothing).

example("The cheaper bid gets the task",
        ["manager: cfp(paint)", "ann: propose(7)", "bob: propose(9)", "manager: accept_proposal(ann)",
         "manager: reject_proposal(bob)", "ann: inform(painted)"],
        [players([manager, clock, ann, bob]), sees(manager, 2), cannot_see(bob, 2), cannot_see(bob, 4),
         ended, payoff(manager, 93), payoff(ann, 7), payoff(bob, 0)]).
example("The manager goes first", ["manager: refuse"], [refused(call)]).
example("A bidder answers once", ["manager: cfp(paint)", "ann: refuse", "ann: propose(7)"],
        [players([manager, clock, ann, bob]), refused(floor)]).
example("A late bid is refused",
        ["manager: cfp(paint)", "ann: propose(7)", "clock: timeout", "bob: propose(5)"],
        [players([manager, clock, ann, bob]), refused(in_time)]).
example("A bidder cannot call time", ["manager: cfp(paint)", "agent1: timeout"], [refused(deadline)]).
example("There is no second call", ["manager: cfp(paint)", "agent1: cfp(sweep)"], [refused(one_call)]).
example("Only a proposal is accepted",
        ["manager: cfp(paint)", "ann: propose(7)", "bob: refuse", "manager: accept_proposal(bob)"],
        [players([manager, clock, ann, bob]), refused(on_offer)]).
example("The task is awarded once",
        ["manager: cfp(paint)", "ann: propose(7)", "bob: propose(9)", "manager: accept_proposal(ann)",
         "manager: accept_proposal(bob)"],
        [players([manager, clock, ann, bob]), refused(one_award)]).
example("No report without a contract", ["manager: cfp(paint)", "agent1: failure"], [refused(report)]).
example("The manager opens, and the others but the clock are bidders", [],
        [to_move([manager]), holders(bidder, [agent1, agent2])]).
example("The call goes to the bidders, and starts the clock", ["manager: cfp(paint)"],
        [to_move([clock, agent1, agent2]), deadline(closing, 60), cannot_see(clock, 1), sees(agent1, 1)]).
example("The clock only calls time", ["manager: cfp(paint)"],
        [refused("clock: propose(7)", in_time), refused("clock: refuse", in_time),
         refused("clock: reject_proposal(agent1)", on_offer), refused("clock: inform(painted)", report)]).
example("A bid is not taken back once the bidding is over",
        ["manager: cfp(paint)", "ann: propose(7)", "bob: refuse", "ann: refuse"], [refused(in_time)]).
example("With no bids by the deadline, it ends", ["manager: cfp(paint)", "clock: timeout"], [ended]).
example("A refusal is private", ["manager: cfp(paint)", "ann: refuse", "bob: propose(9)"],
        [sees(manager, 2), cannot_see(bob, 2)]).
example("Each bidder sees only their own answer",
        ["manager: cfp(paint)", "ann: propose(7)", "bob: propose(9)", "manager: accept_proposal(ann)",
         "manager: reject_proposal(bob)", "ann: inform(painted)"],
        [sees(ann, 4), sees(bob, 5), cannot_see(ann, 5), sees(manager, 6), cannot_see(bob, 6)]).
example("A failure ends it, and only the manager hears",
        ["manager: cfp(paint)", "ann: propose(7)", "bob: refuse", "manager: accept_proposal(ann)",
         "ann: failure"],
        [ended, sees(manager, 5), cannot_see(bob, 5)]).
