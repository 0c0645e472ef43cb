game(fatio, "McBurney and Parsons's Fatio").
about("Any number of agents assert, question, challenge, justify and retract, and each has a public store \c
       of dialectical obligations. McBurney and Parsons, Locutions for argumentation in agent interaction \c
       protocols, sections 3 and 4.1.").
purpose(agent_protocol).

players(at_least(2)).
turns(liberal, single).

% The paper's (P, F, +) is F in P's obligations, and its (P, F, -) is against(F).
store(obligations, each, set, public).
store(participants, shared, set, public).

locution(assert(F), "I assert {F}.").
locution(question(Who:player, F), "{Who}, what is your case on {F}?").
locution(challenge(Who:player, F), "{Who}, I challenge you on {F}.").
locution(justify(A:content), "{A}.").
locution(retract(A:content), "I retract {A}.").
locution(enter_dialogue, "I join the dialogue.").
locution(withdraw_dialogue, "I leave the dialogue.").

reads(against(F), "a stand against {F}").

% The locutions, with their effects and their pre-conditions on the stores

effect(f1, assert(F), [add(speaker, obligations, F)],
       "An assertion obliges its speaker to justify {F} when asked.").
forbid(f1, assert(F), [holds(speaker, obligations, F)], "{speaker} already stands by {F}.").
forbid(f1, assert(against(F)), "A stand against {F} is taken by challenging it.").

forbid(f2, question(Who, _), [speaker(Who)], "{speaker} cannot question themselves.").
note(f2, "A question changes no store.").

effect(f3, challenge(_, F), [add(speaker, obligations, against(F))],
       "A challenge obliges its speaker to argue against {F} when asked.").
forbid(f3, challenge(Who, _), [speaker(Who)], "{speaker} cannot challenge themselves.").
note(f3,
     "The paper gives a challenge this one effect, so it has it also when it is aimed at \c
      another challenger.").

effect(f4, justify(A), [rests_on(A, P)], [add(speaker, obligations, P)],
       "A justification obliges its speaker to justify each premise, at any depth, when asked.").
require(f4, justify(A), [A = (Stand since _), called_for(Stand), argument(A)],
        "A justification gives premises for a stand that {speaker} holds, and has been questioned or \c
         challenged on.").
forbid(f4, justify(A), [offers(A, against(F))],
       "A stand against {F} is not a statement, so it cannot be a premise.").
note(f4,
     "The paper stores a justification as one item. Here each premise is an item, and move 7 of the paper's \c
      example is why conjuncts count. The premises [p, q] and [p & q] can be asked about and retracted in \c
      the same ways.").

effect(f5, retract(F), [given_up(F, Stand)], [remove(speaker, obligations, Stand)],
       "Retracting a statement ends the obligation to argue for or against it.").
effect(f5, retract(A), [falls(A, Part, N), not(outlasts(Part, A, N))], [remove(speaker, obligations, Part)],
       "The obligation to argue for {Part} ends with it, unless it was asserted or serves in \c
        another justification.").
effect(f5, retract(F), [left_over(F, Part)], [add(speaker, obligations, Part)],
       "When one conjunct of a premise is retracted, the speaker still stands by the others.").
note(f5, "Retracting a step within a justification gives up its conclusion as well as its premises.").
note(f5,
     "A speaker who is both for and against a statement retracts being for it first. retract(against(F)) \c
      names the other stand.").

% Combination rules

note(cr1, "An assertion may be made at any time, unless a justification is due.").

require(cr2, question(Who, F), [answerable(Who, F)], "{Who} has no obligation to argue for or against {F}.").
require(cr2, challenge(Who, F), [answerable(Who, F)], "{Who} has no obligation to argue for or against {F}.").
note(cr2, "By the pre-conditions, what has been retracted can no longer be questioned or challenged.").
note(cr2, "A step within a justification is asked about by its conclusion.").

turn(cr3, Who, [asked(Who, F), supports(Who, F)], "{Who} must first justify {F}.").
demand(cr3, _, [asked(Who, F), supports(Who, F)],
       [justify(F since _), justify(against(F) since _) if holds(speaker, obligations, against(F))],
       "{Who} must justify {F} at once.").
forbid(cr3, justify(_ since []), "A justification needs at least one premise.").
note(cr3,
     "A due justification comes before whatever may be said at any time. It can always be given, since a \c
      statement may justify itself.").

note(cr4, "A challenger can be questioned or challenged in turn, which rule cr2 allows.").

turn(cr5, Who, [asked(Who, F), not(supports(Who, F))], "{Who} must first give an argument against {F}.").
demand(cr5, _, [asked(Who, F), not(supports(Who, F))], [justify(against(F) since _)],
       "{Who} must give an argument against {F} at once.").

require(cr6, retract(A), [retractable(A)], "{speaker} does not stand by {A}, so cannot retract it.").

% Footnote 1: entry, withdrawal and termination, for use as a protocol on its own

option(membership, [entry, withdrawal, termination],
       "Agents enter the dialogue before they speak, and may leave it.").
note(membership, "The paper asks for such locutions without giving them, so these rules are ours.").

forbid(footnote1, enter_dialogue, [not(option(membership))],
       "Agents enter only under the option membership.").
forbid(footnote1, withdraw_dialogue, [not(option(membership))],
       "Agents leave only under the option membership.").

effect(entry, enter_dialogue, [speaker(Who)], [add(shared, participants, Who)],
       "An agent who enters takes part.").
forbid(entry, enter_dialogue, [speaker(Who), holds(shared, participants, Who)],
       "{speaker} has already entered.").
forbid(entry, Act, [speaker(Who), not(holds(shared, participants, Who)), Act \= enter_dialogue],
       "{speaker} must enter the dialogue first.").

effect(withdrawal, withdraw_dialogue, [speaker(Who)], [remove(shared, participants, Who)],
       "An agent who leaves keeps its obligations, in case it returns.").
require(withdrawal, question(Who, _), [holds(shared, participants, Who)], "{Who} is not in the dialogue.").
require(withdrawal, challenge(Who, _), [holds(shared, participants, Who)], "{Who} is not in the dialogue.").

ends(termination, [says(withdraw_dialogue), not(holds(shared, participants, _))],
     "The dialogue ends when the last agent leaves.").

% Bookkeeping for F4 and F5: which parts of each justification its speaker still stands by

% conjunct(P, N) and given(A, N, P): P is all or part of the premises of the justification A, given in move N.
store(conjuncts, each, set, internal).
effect(f4, justify(A), [current(N), offers(A, Part)],
       [add(speaker, conjuncts, conjunct(Part, N)), add(speaker, conjuncts, given(A, N, Part))],
       "The premises can be asked about together, one by one, or conjunct by conjunct.").
effect(f5, retract(A), [falls(A, Part, N), played(N, _, justify(Given))],
       [remove(speaker, conjuncts, conjunct(Part, N)), remove(speaker, conjuncts, given(Given, N, Part))],
       "Retracting a justification gives up all its premises, and retracting a part of them gives up \c
        that part.").

% Helpers

helper(supports/2,
       "The player is obliged to argue for the statement, or for a premise of which it is a conjunct.").
supports(Who, F) :- holds(Who, obligations, F), F \= against(_).
supports(Who, F) :- holds(Who, conjuncts, conjunct(F, _)).

helper(answerable/2, "The player is obliged to argue for or against the statement.").
answerable(Who, F) :- supports(Who, F) ; holds(Who, obligations, against(F)).

helper(asked/2, "The last move questioned or challenged the player on the statement.").
asked(Who, F) :- previous(question(Who, F)) ; previous(challenge(Who, F)).

helper(called_for/1, "The speaker holds this stand, and has been questioned or challenged on its statement.").
called_for(Stand) :-
    speaker(Who),
    ( supports(Who, Stand), F = Stand ; Stand = against(F), holds(Who, obligations, Stand) ),
    ( said(question(Who, F)) ; said(challenge(Who, F)) ).

helper(step/2, "The second is the justification, or an argument within it.").
step(A, Step) :- Step = (_ since _), subargument(A, Step).

helper(rests_on/2, "The second is a premise of one of the justification's steps.").
rests_on(A, P) :- step(A, _ since Premises), member(Premise, Premises), conclusion(Premise, P).

helper(grounds/2, "The second joins all the conjuncts of the step's own premises.").
grounds(_ since Premises, Grounds) :-
    all(Part, [member(A, Premises), conclusion(A, P), conjuncts(P, Parts), member(Part, Parts)], All),
    conjoined(All, Grounds).

helper(offers/2, "The second is a premise at any depth, a conjunct of one, or one step's premises joined.").
offers(A, Part) :- rests_on(A, P), conjunct(Part, P) ; step(A, Step), grounds(Step, Part).

helper(restates/2, "The first has the second's last step, and no step that the second lacks.").
restates(A, Given) :-
    alike(A, Given),
    forall(step(A, Step), [step(Given, Original), alike(Step, Original)]).

helper(alike/2, "The two steps have the same conclusion and grounds.").
alike(A, B) :- conclusion(A, F), conclusion(B, F), grounds(B, Grounds), grounds(A, Grounds).

helper(retractable/1,
       "The speaker stands for or against the statement, or gave the justification and still holds a part \c
        of it.").
retractable(F) :- holds(speaker, obligations, F) ; holds(speaker, obligations, against(F)).
retractable(F) :- holds(speaker, conjuncts, conjunct(F, _)).
retractable(A) :- standing(A, _).
retractable(A) :- A = (F since _), Given = (F since _), standing(Given, _), restates(A, Given).

helper(standing/2, "The speaker gave this justification or inner step in that move, and still holds to it.").
standing(A, N) :- holds(speaker, conjuncts, given(A, N, _)).
standing(Step, N) :-
    Step = (F since _), holds(speaker, conjuncts, conjunct(F, N)),
    played(N, _, justify(_ since Premises)), member(Premise, Premises), step(Premise, Step).

helper(given_up/2, "Retracting the statement gives up this stand on it.").
given_up(F, F) :- holds(speaker, obligations, F).
given_up(F, against(F)) :- formula(F), \+ supports(speaker, F).

helper(falls/3,
       "Retracting the first gives up the second, as a part of the speaker's justification in that move.").
falls(A, Part, N) :-
    A = (F since _), Given = (F since _), standing(Given, N), restates(A, Given),
    (   offers(Given, Part), holds(speaker, conjuncts, conjunct(Part, N))
    ;   not(played(N, _, justify(Given))), falls(F, Part, N)
    ).
falls(F, Part, N) :-
    holds(speaker, conjuncts, conjunct(F, N)), played(N, _, justify(Given)),
    offers(Given, Part), conjunct(Common, Part), conjunct(Common, F).

helper(outlasts/3,
       "The speaker has the first as an assertion, or in a justification outside that move which keeps it \c
        when the second is retracted.").
outlasts(F, _, _) :-
    asserting(F, Act),
    said(speaker, Act, N),
    not([said(speaker, retract(F), Later), Later > N]).
outlasts(F, A, N) :- holds(speaker, conjuncts, conjunct(F, Other)), Other \= N, \+ falls(A, F, Other).

helper(asserting/2, "The statement is asserted by this locution.").
asserting(F, assert(F)).

helper(left_over/2, "Retracting the first breaks up a premise, and leaves this conjunct of it.").
left_over(F, Part) :-
    formula(F),
    falls(F, Premise, N),
    holds(speaker, obligations, Premise),
    conjuncts(Premise, Parts),
    member(Part, Parts),
    holds(speaker, conjuncts, conjunct(Part, N)), \+ conjunct(Part, F).

% Section 4.1: the axiomatic semantics, which no referee can check. others(I) is every participant but I.

helper(precondition/3,
       "What must hold for the player to make this utterance now, in terms of beliefs and desires.").
precondition(I, Act, Condition) :- fatio_pre(I, Act, Condition).

helper(fatio_pre/3, "The pre-condition of one of Fatio's locutions.").
fatio_pre(I, assert(F), ~obliged(I, F) & Wish) :- wish(I, assert(F), Wish).
fatio_pre(J, question(I, F),
          obliged(I, Stand) & desires(J, believes(others(J), desires(J, justifies(I, Stand))))) :-
    stand(I, F, Stand).
fatio_pre(J, challenge(I, F), Questioning & desires(J, believes(others(J), ~believes(J, F)))) :-
    fatio_pre(J, question(I, F), Questioning).
fatio_pre(I, justify(A), obliged(I, Stand) & (done(question(I, F)) | done(challenge(I, F))) & Wish) :-
    conclusion(A, Stand),
    ( Stand = against(F) ; Stand \= against(_), F = Stand ),
    wish(I, justify(A), Wish).
fatio_pre(I, retract(A), obliged(I, Stand) & Wish) :- stand(I, A, Stand), wish(I, retract(Stand), Wish).

helper(postcondition/3, "What will hold if the player makes this utterance now.").
postcondition(I, Act, Condition) :- fatio_post(I, Act, Condition).

helper(fatio_post/3, "The post-condition of one of Fatio's locutions.").
fatio_post(I, assert(F), obliged(I, F) & believes(others(I), Wish)) :- wish(I, assert(F), Wish).
fatio_post(_, question(I, F), justifies(I, Stand)) :- stand(I, F, Stand).
fatio_post(J, challenge(I, F), obliged(J, against(F)) & justifies(I, Stand)) :- stand(I, F, Stand).
fatio_post(I, justify(A), obliged(I, Stand) & obliged(I, Premises) & believes(others(I), Wish)) :-
    conclusion(A, Stand),
    all(P, rests_on(A, P), Premises),
    wish(I, justify(A), Wish).
fatio_post(I, retract(A), ~obliged(I, Stand) & believes(others(I), Wish)) :-
    stand(I, A, Stand),
    wish(I, retract(Stand), Wish).

helper(wish/3, "What the player desires the others to believe, in making this utterance.").
wish(I, assert(F), desires(I, believes(others(I), believes(I, F)))).
wish(I, justify(A), desires(I, believes(others(I), believes(I, A)))).
wish(I, retract(F), desires(I, believes(others(I), ~believes(I, F)))) :- F \= against(_).
wish(I, retract(against(F)), desires(I, believes(others(I), ~ ~believes(I, F)))).

helper(stand/3,
       "The player's side on the statement: against it if that is their only obligation, and otherwise \c
        for it.").
stand(Who, F, against(F)) :- holds(Who, obligations, against(F)), \+ supports(Who, F).
stand(Who, F, F) :- supports(Who, F) ; \+ holds(Who, obligations, against(F)).

% Meanings

commitments(obligations).
challenges_kept([]).
means(assert(F), asserts(F)).
means(question(_, F), asks(F)).
means(question(_, F), challenges(F)).
means(challenge(_, F), challenges(F)).
means(justify(A), asserts(A), [A \= (against(_) since _)]).
means(justify(against(F) since Ps), asserts(~F since Ps)).
means(retract(A), retracts(A)).
means(enter_dialogue, nothing).
means(withdraw_dialogue, nothing).

% Examples

example("The Brigade restaurant",
        ["A: assert(r)", "B: challenge(A, r)", "A: justify(r since [p])", "C: question(B, r)",
         "B: justify(against(r) since [q & s])", "A: retract(r)", "C: question(B, q)"],
        [players(["A", "B", "C"]), holds("A", p), lacks("A", r), holds("B", against(r)), holds("B", q & s)]).
example("A justification is retracted",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p & q])", "a: retract(r since [p & q])",
         "b: question(a, p)"],
        [players([a, b]), holds(a, r), lacks(a, p & q), refused(cr2)]).
example("Premises are questioned together, and retracted as a conjunction",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p, q])", "b: question(a, p & q)",
         "a: justify(p & q since [s])", "a: retract(r since [p & q])"],
        [players([a, b]), holds(a, r), holds(a, s), lacks(a, p), lacks(a, q)]).
example("A conjunct is retracted, and is then beyond question",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p & q])", "a: retract(p)",
         "b: question(a, p)"],
        [players([a, b]), lacks(a, p & q), holds(a, q), refused(cr2)]).
example("The conclusion of an inner step is questioned",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p since [q]])", "b: question(a, p)"],
        [players([a, b]), holds(a, p), holds(a, q)]).
example("An inner step is retracted",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p since [q], s])",
         "a: retract(p since [q])"],
        [players([a, b]), lacks(a, p), lacks(a, q), holds(a, s), holds(a, r)]).
example("A justification has a premise", ["a: assert(r)", "b: question(a, r)", "a: justify(r since [])"],
        [players([a, b]), refused(cr3)]).
example("An assertion outlasts a justification that uses it",
        ["a: assert(p)", "a: assert(r)", "b: question(a, r)", "a: justify(r since [p, q])",
         "a: retract(r since [p, q])"],
        [players([a, b]), holds(a, p), lacks(a, q)]).
example("A challenge is retracted",
        ["a: assert(r)", "b: challenge(a, r)", "a: justify(r since [r])", "b: retract(r)"],
        [players([a, b]), lacks(b, against(r))]).
example("Nothing is asserted twice", ["a: assert(r)", "a: assert(r)"], [players([a, b]), refused(f1)]).
example("A question is for another agent", ["a: assert(r)", "a: question(a, r)"],
        [players([a, b]), refused(f2)]).
example("A challenge is for another agent", ["a: assert(r)", "a: challenge(a, r)"],
        [players([a, b]), refused(f3)]).
example("A justification waits to be asked for", ["a: assert(r)", "a: justify(r since [p])"],
        [players([a, b]), refused(f4)]).
example("A due justification comes first", ["a: assert(r)", "b: question(a, r)", "a: retract(r)"],
        [players([a, b]), refused(cr3)]).
example("A challenger argues against",
        ["a: assert(r)", "b: challenge(a, r)", "a: justify(r since [p])", "a: question(b, r)",
         "b: justify(r since [q])"],
        [players([a, b]), refused(cr5)]).
example("Only one's own stand is retracted", ["a: assert(r)", "b: retract(r)"],
        [players([a, b]), refused(cr6)]).
example("Entry is an option", ["a: enter_dialogue"], [players([a, b]), refused(footnote1)]).
example("Agents enter before they speak", ["a: assert(r)"],
        [players([a, b]), option(membership), refused(entry)]).
example("One who has left is not questioned",
        ["a: enter_dialogue", "b: enter_dialogue", "a: assert(r)", "a: withdraw_dialogue",
         "b: question(a, r)"],
        [players([a, b]), option(membership), refused(withdrawal)]).
example("The last to leave ends it", ["a: enter_dialogue", "a: withdraw_dialogue"],
        [players([a, b]), option(membership), ended]).
example("Nobody starts with a stand against, or with anything to challenge", [],
        [refused("a: assert(against(r))", f1), refused("agent1: challenge(agent2, r)", cr2),
         refused("a: withdraw_dialogue", footnote1)]).
example("A justification is an argument from statements", ["a: assert(r)", "b: question(a, r)"],
        [to_move([a]), refused("a: justify(r since [against(p)])", f4),
         refused("a: justify(r since [[p]])", f4), refused("a: justify(against(r) since [p])", cr3)]).
example("A challenge must be answered at once", ["a: assert(r)", "b: challenge(a, r)"], [to_move([a])]).
example("So must a question to a challenger",
        ["a: assert(r)", "b: challenge(a, r)", "a: justify(r since [p])", "a: question(b, r)"],
        [to_move([b]), refused("a: assert(q)", cr5)]).
example("Only one's own stand is justified, when it has been asked about",
        ["a: assert(r)", "b: challenge(a, r)", "a: justify(r since [p])"],
        [refused("a: justify(r)", f4), refused("b: justify(r since [q])", f4),
         refused("a: justify(p since [q])", f4), refused("a: justify(against(r) since [q])", f4),
         refused("a: question(b, against(r))", cr2)]).
example("What is retracted is no longer justified",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p])", "a: retract(r)",
         "a: justify(r since [q])"],
        [refused(f4)]).
example("An agent on both sides may justify either",
        ["a: assert(r)", "b: assert(r)", "a: challenge(b, r)", "b: justify(r since [p])", "b: question(a, r)",
         "a: justify(against(r) since [q])", "a: retract(r)"],
        [holds(a, against(r))]).
example("An agent enters once, and before speaking", ["a: enter_dialogue"],
        [option(membership), refused("a: enter_dialogue", entry), refused("b: assert(r)", entry)]).
example("Nobody challenges an agent who has left",
        ["a: enter_dialogue", "b: enter_dialogue", "a: assert(r)", "a: withdraw_dialogue",
         "b: challenge(a, r)"],
        [option(membership), refused(withdrawal)]).
example("A justification is retracted once",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p, q])", "a: retract(r since [p, q])",
         "a: retract(r since [p, q])"],
        [refused(cr6)]).
example("So is a step within one",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p since [q], s])",
         "a: retract(p since [q])", "a: retract(p since [q])"],
        [refused(cr6)]).
example("Only a justification that was given is retracted",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p since [q], s])"],
        [refused("a: retract(r since [t])", cr6), refused("a: retract(r since [p since [t], s])", cr6),
         refused("a: retract(r since [p since [q], s since [q]])", cr6)]).
example("Retracting an inner step leaves the other premises",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [r since [p], q])",
         "a: retract(r since [p])"],
        [holds(a, q)]).
example("A premise stays while another justification needs it",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p, q])", "a: justify(r since [p, s])",
         "a: retract(r since [p, q])"],
        [holds_only(a, [r, p, s])]).
example("But not if that is the same one again",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p])", "a: justify(r since [p])",
         "a: retract(r since [p])"],
        [lacks(a, p)]).
example("A retracted assertion keeps no premise alive",
        ["a: assert(p)", "a: retract(p)", "a: assert(r)", "b: question(a, r)", "a: justify(r since [p])",
         "a: retract(r since [p])"],
        [lacks(a, p)]).
example("One that is made again does",
        ["a: assert(p)", "a: retract(p)", "a: assert(p)", "a: assert(r)", "b: question(a, r)",
         "a: justify(r since [p])", "a: retract(r since [p])"],
        [holds(a, p)]).
example("Retracting one premise does not split another",
        ["a: assert(r)", "b: question(a, r)", "a: justify(r since [p & q, s])", "a: retract(s)"],
        [holds_only(a, [r, p & q])]).
example("A retracted conjunct does not come back",
        ["a: assert(p & q)", "a: assert(r)", "b: question(a, r)", "a: justify(r since [p & q])",
         "a: retract(p)", "a: retract(q)"],
        [holds_only(a, [r, p & q])]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(cr3, nth(2, drop(supports(Who, F))),
              "Otherwise rule cr5 demands what this rule allows. The paper has two rules.").
no_difference(cr5, drop(not(supports(Who, F))),
              "Otherwise rule cr3 gives the same agent the turn. The paper has two rules.").
no_difference(termination, drop(says(withdraw_dialogue)),
              "The first move is an entry, so only leaving can empty the dialogue.").
no_difference(retractable/1, nth(3, drop_fact),
              "The next clause covers it. This one finds a justification at once, and lets it be listed.").
no_difference(retractable/1, [drop(A = (F since _)), drop(Given = (F since _))],
              "restates/2 compares the conclusions too. This saves trying every justification.").
no_difference(falls/3, [drop(A = (F since _)), drop(Given = (F since _))],
              "restates/2 compares the conclusions too. This saves trying every justification.").
no_difference(falls/3, drop(not(played(N, _, justify(Given)))),
              "For a whole justification, the first branch has found every part already.").
no_difference(given_up/2, [drop(holds(speaker, obligations, F)), drop(formula(F))],
              "To remove what is not in the store changes nothing. These keep the helper to its meaning.").
no_difference(outlasts/3, replace(Later > N, Later >= N),
              "A move has one locution, so an assertion and its retraction have different numbers.").
no_difference(falls/3, drop(holds(speaker, conjuncts, conjunct(Part, N))),
              "A part that has fallen already is an obligation only if it outlasts this justification.").
no_difference(outlasts/3, drop(Other \= N), "In move N it does fall. This saves finding that out again.").
