game(fipa, "FIPA ACL").
about("The 22 communicative acts of FIPA's agent communication language, which any agent may use at any \c
       time. As listed by McBurney and Parsons in Agent Communications for Chance Discovery, and classified \c
       in their Locutions for argumentation in agent interaction protocols, Table 2.").
purpose(agent_protocol).

players(at_least(2)).
turns(liberal, single).

% An act that FIPA gives several contents, such as an action and a reason, takes one or more.
locution(accept_proposal(Terms:formulas), "I accept the proposal {Terms}.").
locution(agree(Terms:formulas), "I agree to do {Terms}.").
locution(cancel(Action), "I no longer want you to do {Action}.").
locution(cfp(Terms:formulas), "I invite proposals for {Terms}.").
locution(confirm(P), "I confirm that {P}.").
locution(disconfirm(P), "It is not so that {P}.").
locution(failure(Terms:formulas), "I tried and failed: {Terms}.").
locution(inform(P), "{P}.").
locution(inform_if(P), "I will tell you whether {P}.").
locution(inform_ref(Description), "I will tell you what {Description} refers to.").
locution(not_understood(Terms:formulas), "I did not understand {Terms}.").
locution(propagate(Terms:formulas), "Take this as sent to you, and pass it on: {Terms}.").
locution(propose(Terms:formulas), "I propose to do {Terms}.").
locution(proxy(Terms:formulas), "Pass this on for me: {Terms}.").
locution(query_if(P), "Is it so that {P}?").
locution(query_ref(Description), "What does {Description} refer to?").
locution(refuse(Terms:formulas), "I refuse to do {Terms}.").
locution(reject_proposal(Terms:formulas), "I reject the proposal {Terms}.").
locution(request(Action), "Please do {Action}.").
locution(request_when(Terms:formulas), "Please act once the condition holds: {Terms}.").
locution(request_whenever(Terms:formulas), "Please act each time the condition comes to hold: {Terms}.").
locution(subscribe(Description), "Keep me told of what {Description} refers to.").

basic(acts, [locution, length], "A move is one of the communicative acts.").
note(acts,
     "FIPA ACL has no rules for commencement, combination, commitment or termination, and so by default \c
      this game has none. As in Fatio, every act is heard by the whole group.").

% The conditions in the summaries of the acts (Chance Discovery, section 3.1) that a referee can check

option(conditions, "An act is legal only if the dialogue so far bears out its pre-conditions.").
note(conditions,
     "The paper gives the conditions in words. We take an agent to know of another only what that agent \c
      has said.").

% One rule serves for all the acts, so that a variant can drop any of them.
forbid(conditions, Act, [unmet(Act, Need)], "A pre-condition of this act is not met: {Need}.").

helper(unmet/2, "The act needs this, and the dialogue does not bear it out.").
unmet(Act, "another agent has proposed the action") :-
    member(Act, [accept_proposal([Action|_]), reject_proposal([Action|_])]),
    not(by_another(_, propose([Action|_]), _)).
unmet(cancel(Action), "the speaker has requested the action, and not yet cancelled it") :-
    not([requested(Action, N), Act = cancel(Action), not([said(speaker, Act, Later), Later > N])]).
unmet(confirm(P), "another agent has asked whether it is so, and has taken no side since") :-
    not([any([Q = P, negation(P, Q)]), by_another(Who, query_if(Q), N),
         not(stated_after(Who, P, N)), not(stated_after(Who, ~P, N))]).
unmet(disconfirm(P), "another agent has stated it, and has not denied it since") :-
    not([stated(Who, P, N), not(speaker(Who)), not(stated_after(Who, ~P, N))]).
unmet(refuse([_]), "a reason follows the action").
unmet(Act, "a condition follows the action") :- member(Act, [request_when([_]), request_whenever([_])]).
unmet(Act, "its recipients follow the message") :- member(Act, [propagate([_]), proxy([_])]).

helper(by_another/3, "This agent, who is not the speaker, performed the act in that move.").
by_another(Who, Act, N) :- said(Who, Act, N), \+ speaker(Who).

helper(requested/2, "The speaker asked for the action in that move.").
requested(Action, N) :-
    member(Act, [request(Action), request_when([Action|_]), request_whenever([Action|_]), subscribe(Action)]),
    said(speaker, Act, N).

helper(stated/3, "The agent gave the proposition as true in that move.").
stated(Who, P, N) :- member(Act, [inform(P), confirm(P), disconfirm(~P)]), said(Who, Act, N).

helper(stated_after/3, "The agent has given the proposition as true since that move.").
stated_after(Who, P, N) :- stated(Who, P, Later), Later > N.

% The conditions on mental states, which no referee can check. others(I) is each agent but I.

helper(precondition/3, "What must hold for the agent to perform this act.").
precondition(I, Act, Condition) :- fipa_pre(I, Act, Condition).

helper(postcondition/3, "What the agent means to bring about by this act.").
postcondition(I, Act, Condition) :- fipa_post(I, Act, Condition).

helper(fipa_pre/3, "The pre-condition that the summary of a FIPA act states.").
fipa_pre(I, Act, Condition) :- parts(Act, Name, Contents), presupposed(Name, Contents, I, Condition).

helper(presupposed/4, "The act of this name, with these contents and by this agent, needs this to hold.").
presupposed(inform, [P], I, believes(I, P)).
presupposed(confirm, [P], I, believes(I, P) & believes(I, uncertain(others(I), P))).
presupposed(disconfirm, [P], I,
            believes(I, ~P) & believes(I, believes(others(I), P) | believes(others(I), likely(P)))).
presupposed(accept_proposal, [Action|_], _, done(propose(Action))).
presupposed(reject_proposal, [Action|_], _, done(propose(Action))).
presupposed(cancel, [Action], I, ~intends(I, does(others(I), Action))).
presupposed(failure, [Action|_], I, attempted(I, Action) & ~done(Action)).
presupposed(not_understood, [Action|_], I, perceived(I, Action) & ~understands(I, Action)).
presupposed(request, [Action], I, desires(I, does(others(I), Action))).
presupposed(request_when, [Action, P], I, desires(I, when(P, does(others(I), Action)))).
presupposed(request_whenever, [Action, P], I, desires(I, whenever(P, does(others(I), Action)))).
presupposed(subscribe, [Term], I, desires(I, whenever(changes(Term), does(others(I), inform_ref(Term))))).
presupposed(proxy, [Message, Agents], I, desires(I, sends(others(I), Message, Agents))).
presupposed(propagate, [Message, Agents], I,
            intends(I, receives(others(I), Message)) &
            desires(I, sends(others(I), propagate(Message, Agents), Agents))).

helper(fipa_post/3, "The hearers come to believe what a FIPA act tells them.").
fipa_post(I, Act, believes(others(I), P)) :-
    (   member(Act, [inform(P), confirm(P)])
    ;   Act = disconfirm(Q), negation(Q, P)
    ;   parts(Act, Name, _), member(Name, [cancel, failure, not_understood]), fipa_pre(I, Act, P)
    ).
note(acts,
     "The papers print no formula of FIPA's semantics, and say of post-conditions only that they concern \c
      the hearers' mental states. The terms are our reading of the summaries, and an act whose summary \c
      states no condition has none. We have not checked them against FIPA's own specification.").

helper(speech_act_type/2,
       "The act can make a statement of this type. None makes an argumentation statement.").
speech_act_type(Act, factual) :-
    member(Act, [confirm, disconfirm, failure, inform, inform_if, inform_ref, query_if, query_ref]).
speech_act_type(inform, expressive).
speech_act_type(inform, social_connection).
speech_act_type(Act, commissive) :- member(Act, [accept_proposal, agree, propose, refuse, reject_proposal]).
speech_act_type(Act, directive) :- member(Act, [cancel, cfp, request, request_when, request_whenever]).
speech_act_type(inform, inference).
speech_act_type(Act, control) :- member(Act, [not_understood, propagate, proxy, subscribe]).

% Meanings

means(accept_proposal([Action|_]), accepts(Action)).
means(agree([Action|_]), accepts(Action)).
means(cancel(Action), retracts(Action)).
means(cfp([Action|_]), requests(Action)).
means(confirm(P), asserts(P)).
means(disconfirm(P), denies(P)).
means(failure(_), nothing).
means(inform(P), asserts(P)).
means(inform_if(_), nothing).
means(inform_ref(_), nothing).
means(not_understood(_), nothing).
means(propagate([Message|_]), requests(Message)).
means(propose([Action|_]), proposes(Action)).
means(proxy([Message|_]), requests(Message)).
means(query_if(P), asks(P)).
means(query_ref(Description), asks(Description)).
means(refuse([Action|_]), rejects(Action)).
means(reject_proposal([Action|_]), rejects(Action)).
means(request(Action), requests(Action)).
means(request_when([Action|_]), requests(Action)).
means(request_whenever([Action|_]), requests(Action)).
means(subscribe(Description), requests(Description)).

example("Acts come in any order",
        ["b: refuse(open(sluice), jammed)", "b: inform(weather(today, raining))", "a: request(open(sluice))"],
        [players([a, b]), not_ended]).
example("There is no way to ask for reasons", ["a: inform(p)", "b: challenge(a, p)"],
        [players([a, b]), refused(acts)]).
example("Each act has its occasion",
        ["a: query_if(p)", "b: confirm(p)", "a: disconfirm(p)", "b: propose(sell, paid)",
         "a: accept_proposal(sell)", "a: request_when(ship, paid)", "a: cancel(ship)"],
        [players([a, b]), option(conditions), not_ended]).
example("Only another's proposal is accepted", ["a: propose(sell)", "a: accept_proposal(sell)"],
        [players([a, b]), option(conditions), refused(conditions)]).
example("A request is cancelled once", ["a: request(ship)", "a: cancel(ship)", "a: cancel(ship)"],
        [players([a, b]), option(conditions), refused(conditions)]).
example("One who has made up their mind is not uncertain",
        ["a: query_if(p)", "a: inform(~p)", "b: confirm(p)"],
        [players([a, b]), option(conditions), refused(conditions)]).
example("A belief that was given up is not disconfirmed",
        ["a: inform(p)", "a: inform(~p)", "b: disconfirm(p)"],
        [players([a, b]), option(conditions), refused(conditions)]).
example("A refusal has reasons", ["a: refuse(ship)"],
        [players([a, b]), option(conditions), refused(conditions)]).
example("A conditional request may be cancelled", ["a: request_when(sell, dear)", "a: cancel(sell)"],
        [option(conditions)]).
example("A request that is made again may be cancelled again",
        ["a: request(sell)", "a: cancel(sell)", "a: request(sell)", "a: cancel(sell)"], [option(conditions)]).
example("A question is confirmed either way, and nothing else is", ["a: query_if(p)"],
        [option(conditions), allowed("b: confirm(~p)"), refused("b: confirm(q)", conditions)]).
example("The asker has taken a side", ["a: query_if(p)", "a: inform(~p)", "b: confirm(~p)"],
        [option(conditions), refused(conditions)]).
example("Nobody disconfirms their own statement", ["a: inform(p)", "a: disconfirm(p)"],
        [option(conditions), refused(conditions)]).
example("Only the latest side counts", ["a: inform(p)", "a: inform(~p)", "b: disconfirm(~p)"],
        [option(conditions)]).
example("Some acts need a second content", [],
        [option(conditions), refused("a: request_when(sell)", conditions),
         refused("a: proxy(news)", conditions)]).
example("Another act cancels nothing", ["a: request(sell)", "a: inform(p)", "a: cancel(sell)"],
        [option(conditions)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(unmet/2, replace(Later > N, Later >= N),
              "A move has one act, so a request and its cancelling have different numbers.").
no_difference(stated_after/3, replace(Later > N, Later >= N),
              "Move N has one act, which is a question or takes the other side.").
