game(deliberation, "Kok's deliberation dialogues").
about("Any number of agents propose ways to reach a mutual goal, and argue over each proposal in a tree of \c
       its own. Kok, Meyer, Prakken and Vreeswijk, Testing the benefits of structured argumentation in \c
       multi-agent deliberation dialogues, section 2.2.").
purpose(deliberation).

players(at_least(2)).
turns(strict, single).
store(proposals, shared, set, public).
parameter(goal, goal, "The mutual goal, which an argument for a proposal must reach.").

locution(propose(O), "I propose {O}.").
locution(why_propose(O), "Why should we choose {O}?").
locution(reject(O), "I reject {O}.").
locution(argue(A:argument), "{A}.").
locution(why(P), "Why {P}?").
locution(skip, "I pass.").

reads(proposal(O, N), "{O}, proposed in move {N}").

% Table 1 and Definition 3: proposal trees

root(definition3, propose(_), "A proposal replies to nothing, and is the root of a tree.").
aside(definition3, skip, "A skip replies to nothing.").
effect(definition3, propose(O), [current(N)], [add(shared, proposals, proposal(O, N))],
       "Each proposal is listed with the number of its move.").

attack(table1, why_propose(O), propose(O), "A proposal is attacked by asking why.").
attack(table1, reject(O), propose(O), "A proposal is attacked by rejecting it.").
attack(table1, argue(_), why_propose(_), "A question about a proposal is attacked by an argument.").
attack(table1, argue(B), argue(A), [defeats(B, A)], "An argument is attacked by one that defeats it.").
attack(table1, why(P), argue(A), [premise(A, P), not(holds(shared, proposals, proposal(P, _)))],
       "An argument is attacked by challenging a premise that is not an option.").
attack(table1, argue(A), why(P), [conclusion(A, P)], "A challenge is attacked by an argument for {P}.").
basic(table1, [reply, locution], "Every move but a proposal or a skip attacks its target, by Table 1.").
note(table1,
     "The paper sets the options apart in the topic language. Here a statement is an option once it has \c
      been proposed.").

note(definition4, "A move is in unless one of its attackers is in.").

% Definition 5: turns

turn(definition5, Who, [previous(Who, Act), Act \= skip], "{Who} has the turn until they skip.").
basic(definition5, [turn, length],
      "A skip passes the turn to the next agent, and a move has one speech act.").

% Definition 6: the protocol

forbid(protocol_1, _, [target(speaker, _)], "{speaker} cannot reply to a move of their own.").

note(protocol_2, "Only the agent who has the turn may move, which rule definition5 sees to.").

forbid(protocol_3, propose(O), [holds(shared, proposals, proposal(O, _))], "{O} has already been proposed.").

forbid(protocol_4, Act, [in_line(Act)], "{Act} has already been played in this line of attack.").
note(protocol_4,
     "It compares speech acts, whoever made them. Nothing stops a target from getting the same reply twice.").

require(protocol_5, argue(A), [target(_, why_propose(O)), parameter(goal, Goal)],
        [conclusion(A, Goal), premise(A, O)],
        "An argument for the proposal must have {O} as a premise, and conclude the mutual goal, which the \c
         parameter goal sets to {Goal}.").

% Definitions 7 and 8: termination and outcome

ends(definition7, [says(skip), player_count(N), ago(N, speaker, skip)],
     "The dialogue ends when an agent skips, every other agent skips, and the first skips again.").
note(definition7,
     "That is one skip more than there are agents, as in Table 2. The definition as printed has one fewer, \c
      which would deny the last to speak the chance to speak again.").

outcome(definition8, O, [standing(O)], "The outcome is a proposal that is in.").
note(definition8,
     "The paper picks any such proposal. This rule picks the earliest, and the helper standing/1 gives \c
      them all.").

helper(standing/1, "It has been proposed, and the proposal is in.").
standing(O) :- holds(shared, proposals, proposal(O, N)), status(N, in).

% Meanings

means(propose(O), proposes(O)).
means(why_propose(O), challenges(O)).
means(reject(O), rejects(O)).
means(argue(A), asserts(A)).
means(why(P), challenges(P)).
means(skip, nothing).

% Examples

example("Table 2, with the skips that pass the turn, and with a giving both arguments",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip",
         "a: argue(gd since [p1 since [o] by r1] by r2) @3",
         "a: argue(gd since [p2 since [o] by r3] by r4) @3", "a: skip", "b: argue(~p1) @5",
         "b: argue(~r2) @5", "b: skip", "a: skip", "b: skip"],
        [players([a, b]), set(goal, gd), status(1, in), status(3, out), status(5, out), status(6, in),
         outcome(o), ended]).
example("Table 2 as printed passes the turn without a skip",
        ["a: propose(o)", "b: why_propose(o) @1"], [players([a, b]), refused(definition5)]).
example("Table 2 as printed has b answer its own question",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: argue(goal since [o]) @3"],
        [players([a, b]), refused(protocol_1)]).
example("A rejected proposal is not the outcome",
        ["a: propose(o1)", "a: propose(o2)", "a: skip", "b: skip", "c: reject(o1) @1", "c: skip", "a: skip",
         "b: skip"],
        [players([a, b, c]), status(1, out), outcome(o2), not_ended]).
example("A premise is challenged and defended",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip", "a: argue(goal since [o, p]) @3",
         "a: skip", "b: why(p) @5", "b: skip", "a: argue(p since [q]) @7"],
        [players([a, b]), status(7, out), outcome(o)]).
example("An option is not challenged as a premise",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip", "a: argue(goal since [o]) @3",
         "a: skip", "b: why(o) @5"],
        [players([a, b]), refused(table1)]).
example("A proposal is made once", ["a: propose(o)", "a: skip", "b: propose(o)"],
        [players([a, b]), refused(protocol_3)]).
example("A line of attack does not go in circles",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip", "a: argue(goal since [o, p]) @3",
         "a: skip", "b: argue(~p) @5", "b: skip", "a: argue(p) @7", "a: skip", "b: argue(~p) @9"],
        [players([a, b]), refused(protocol_4)]).
example("An argument for a proposal reaches the mutual goal",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip", "a: argue(p since [o]) @3"],
        [players([a, b]), refused(protocol_5)]).
example("An argument is attacked only by a defeater, or at a premise",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip", "a: argue(goal since [o, p]) @3",
         "a: skip"],
        [refused("b: argue(q) @5", table1), refused("b: why(q) @5", table1)]).
example("An answer concludes what was challenged",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip", "a: argue(goal since [o, p]) @3",
         "a: skip", "b: why(p) @5", "b: skip", "a: argue(q) @7"],
        [refused(table1)]).
example("An argument for a proposal rests on it",
        ["a: propose(o)", "a: skip", "b: why_propose(o) @1", "b: skip", "a: argue(goal since [p]) @3"],
        [refused(protocol_5)]).
example("A move has one speech act", ["a: propose(o) + skip"], [refused(definition5)]).
example("Only a skip ends the dialogue", ["a: skip", "b: skip", "a: propose(o)"], [not_ended]).
