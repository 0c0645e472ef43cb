game(liberal, "Prakken's liberal dialogues").
about("Persuasion in which every move attacks or surrenders to an earlier one, and either player may speak \c
       at any time. Prakken 2005, section 3.").
purpose(persuasion).

players(["P", "O"]).
turns(liberal, single).
store(commitments, each, set, public).

locution(claim(P), "{P}.").
locution(why(P), "Why {P}?").
locution(argue(A:argument), "{A}.").
locution(concede(P), "I concede {P}.").
locution(retract(P), "I retract {P}.").

% Table 1: what replies to what

root(table1, _, [move(1)], "The first move replies to nothing.").

attack(table1, why(P), claim(P), "A claim is attacked by asking why.").
surrender(table1, concede(P), claim(P), "A claim can be conceded.").

attack(table1, argue(A), why(P), [conclusion(A, P)], "A challenge is attacked by an argument for {P}.").
surrender(table1, retract(P), why(P), "What is challenged can be retracted.").

attack(table1, why(P), argue(A), [premise(A, P)], "An argument is attacked by challenging a premise.").
attack(table1, argue(B), argue(A), [defeats(B, A)], "An argument is attacked by one that defeats it.").
surrender(table1, concede(P), argue(A), [conclusion(A, P)], "An argument's conclusion can be conceded.").
partial_surrender(table1, concede(P), argue(A), [premise(A, P)], "An argument's premise can be conceded.").
note(table1, "By Definition 12, conceding a premise leaves the argument open to attack.").

% Section 3.2: commitments

effect(commitment_claim, claim(P), [add(speaker, P)], "A claim commits its speaker to {P}.").
effect(commitment_concede, concede(P), [add(speaker, P)], "A concession commits its speaker to {P}.").
effect(commitment_retract, retract(P), [remove(speaker, P)], "A retraction ends the commitment to {P}.").
effect(commitment_argue, argue(A), [any([conclusion(A, P), premise(A, P)])], [add(speaker, P)],
       "An argument commits its speaker to its conclusion and its premises.").

% Sections 1 and 6.1: stricter protocols

option(unique_move, "The turn passes after every move.").
turn(unique_move, Player, [previous(Other, _), next_player(Other, Player)],
     "The turn passes after every move.").

option(unique_reply, "A move gets one reply, so nobody can go back and try another.").
forbid(unique_reply, _, [answered(_)], "That move has already had its one reply.").

% Protocol rules

turn(r1, "P", [move(1)], "The proponent makes the first move.").
turn(r1, "O", [move(2)], "The opponent makes the second move.").

basic(r2, [reply, locution], "Every move after the first is a reply to its target, by Table 1.").

forbid(r3, _, [target(speaker, _)], "{speaker} cannot reply to a move of their own.").

forbid(r4, Act, [answered(Act)], "That move has already had the reply {Act}.").
note(r4, "It compares speech acts, whoever made them.").

forbid(r5, why(P), [answered(concede(P))], "{P} has been conceded there, so it cannot be challenged.").
forbid(r5, argue(_), [answered(retract(P))], "{P} has been retracted there, so it cannot be argued for.").
forbid(r5, argue(A), [answered(concede(P)), conclusion(A, Q), contrary(Q, P)],
       "{P} has been conceded there, so {Q} cannot be argued against it.").
note(r5, "It blocks only the attacks that are counterparts of the surrender.").

opening(r6, [claim(_), argue(_)], "A dialogue opens with a claim or an argument.").

forbid(r7, concede(P),
       [target(_, argue(A)), conclusion(A, P), target(N), replies_to(N, M), played(M, _, why(_))],
       "Move {N} answers a challenge, so {P} must be conceded where it was first put forward.").

% Section 7.1: respecting commitments

option(r9, "Each player's commitments must stay consistent.").
ensure(r9, [consistent(speaker)], "That would make {speaker}'s commitments inconsistent.").

option(r10, "Players cannot challenge what follows from their own commitments.").
forbid(r10, why(P), [entails(speaker, P)], "{P} follows from {speaker}'s own commitments.").

option(still_committed, "Players argue for a challenged statement only while they are committed to it.").
forbid(still_committed, argue(_), [target(_, why(P)), not(holds(speaker, P))],
       "{speaker} is no longer committed to {P}.").

option(final_retraction, "Players never commit themselves again to what they have retracted.").
forbid(final_retraction, concede(P), [said(speaker, retract(P))], "{speaker} has retracted {P} for good.").
forbid(final_retraction, argue(A), [any([conclusion(A, P), premise(A, P)]), said(speaker, retract(P))],
       "{speaker} has retracted {P} for good.").

% Section 7.2: retraction

option(defend_first, "A statement is retracted only after an argument for it has been attacked.").
forbid(defend_first, retract(P), [target(_, why(P)), target(N), not(defence_attacked(N))],
       "{P} cannot be retracted until an argument for it has answered that challenge and been attacked.").

helper(defence_attacked/1, "An argument has answered this challenge, and has been attacked.").
defence_attacked(N) :- reply(N, _, argue(_), M), (reply(M, _, why(_), _) ; reply(M, _, argue(_), _)).

% Section 7.3: circles

option(no_circles, "No argument takes as a premise what it is there to defend.").
forbid(no_circles, argue(A), [subargument(A, B), B = (P since _), premise(B, P)],
       "That argument for {P} has {P} as a premise.").
forbid(no_circles, argue(A), [target(N), premise(A, P), at_stake(N, P)],
       "{P} is in dispute in this line, so it cannot be a premise here.").
note(no_circles,
     "The paper names two kinds of circle, in support and in counterattack, and gives no rule. This one \c
      bars both. It looks only at the line replied to, so it works with alternative replies.").

helper(at_stake/2, "This attack, or one by the same player above it in its line, threatens the statement.").
at_stake(N, P) :- replies_to(N, M), played(N, _, Attack), played(M, _, Act), threatens(Attack, Act, P).
at_stake(N, P) :- replies_to(N, M), replies_to(M, Above), at_stake(Above, P).

helper(threatens/3, "The attack hits the claim, or a part of the argument that concludes the statement.").
threatens(why(P), claim(P), P).
threatens(why(Q), argue(A), P) :- subargument(A, B), conclusion(B, P), premise(B, Q).
threatens(argue(C), argue(A), P) :- subargument(A, B), conclusion(B, P), defeats(C, B).

option(no_repetition, "No line goes on for ever by repeating an argument.").
forbid(no_repetition, argue(A), [same(speaker, "P"), in_line(speaker, argue(A))],
       "The proponent has already used {A} in this line.").
forbid(no_repetition, argue(A), [same(speaker, "O"), target(N), questioned(N, A)],
       "The opponent has already used {A} in this line, and it has only been questioned since.").
note(no_repetition,
     "It is not in the paper. As in the grounded game, the opponent may repeat an argument after a \c
      counterargument, since a tie is no win for the proponent.").

helper(questioned/2, "Challenges and their answers lead from the argument down to this move.").
questioned(N, A) :- played(N, _, why(_)), replies_to(N, M), played(M, _, argue(A)).
questioned(N, A) :- played(N, _, why(_)), replies_to(N, M), replies_to(M, Above), questioned(Above, A).

% Section 4: ending and outcome

option(surrender_ends, "The dialogue ends if the opponent concedes the topic or the proponent retracts it.").
ends(surrender_ends, [any([gives_in("O"), gives_in("P")])], "Giving in on the topic ends the dialogue.").
wins(surrender_ends, "P", [gives_in("O")], "The proponent wins if the opponent concedes the topic.").
wins(surrender_ends, "O", [gives_in("P")], "The opponent wins if the proponent retracts the topic.").

helper(gives_in/1, "The player has just conceded the topic, as opponent, or retracted it, as proponent.").
gives_in(Who) :- same(Who, "O"), speaker(Who), says(concede(P)), topic(P).
gives_in(Who) :- same(Who, "P"), speaker(Who), says(retract(P)), topic(P).

helper(topic/1, "The first move claims it, or argues for it.").
topic(P) :- said(_, claim(P)).
topic(P) :- said(_, argue(A), N), not(replies_to(N, _)), conclusion(A, P).

ends(definition7, [stuck], "The dialogue ends when no move is legal.").
note(definition7, "So without surrender_ends it may go on after the topic is conceded or retracted.").

wins(definition14, "P", [status(first, in)], "The proponent is winning while the first move is in.").
wins(definition14, "O", [status(first, out)], "The opponent is winning while the first move is out.").

% Meanings

commitments(commitments).
means(claim(P), asserts(P)).
means(why(P), challenges(P)).
means(argue(A), asserts(A)).
means(concede(P), concedes(P)).
means(retract(P), retracts(P)).

% Examples

example("Paul and Olga",
        ["P: claim(safe)", "O: why(safe) @1", "P: argue(safe since [airbag] by r1) @2",
         "O: concede(airbag) @3", "O: argue(~safe since [reports] by r2) @3", "P: concede(reports) @5",
         "P: argue(~r2 since [unreliable]) @5", "O: argue(~safe since [fast]) @3"],
        [status(5, out), status(3, out), winner("O"), holds("O", airbag), holds("P", ~r2)]).
example("Retracting the claim loses",
        ["P: claim(p)", "O: why(p) @1", "P: retract(p) @2"], [winner("O"), lacks("P", p)]).
example("Conceding the claim ends it", ["P: claim(p)", "O: concede(p) @1"], [winner("P"), ended]).
example("The opponent speaks second", ["P: claim(p)", "P: why(p) @1"], [refused(r1), refused(r3)]).
example("A reply fits its target", ["P: claim(p)", "O: why(q) @1"], [refused(r2)]).
example("A reply is not repeated", ["P: claim(p)", "O: why(p) @1", "O: why(p) @1"], [refused(r4)]).
example("A surrender is not revoked",
        ["P: argue(p since [q])", "O: concede(q) @1", "O: why(q) @1"], [refused(r5)]).
example("Nobody opens with a question", ["P: why(p)"], [refused(r6)]).
example("A statement is conceded where it was introduced",
        ["P: argue(p since [q])", "O: why(q) @1", "P: argue(q since [r]) @2", "O: concede(q) @3"],
        [refused(r7)]).
example("Commitments stay consistent", ["P: argue(p since [q, q -> ~p])"], [option(r9), refused(r9)]).
example("One's own commitments are not challenged",
        ["P: argue(p since [q & r, q])", "O: concede(q & r) @1", "O: why(q) @1"],
        [option(r10), refused(r10)]).
example("One move a turn", ["P: argue(p since [q, r])", "O: why(q) @1", "O: why(r) @1"],
        [option(unique_move), refused(unique_move)]).
example("No second try", ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2", "P: retract(p) @2"],
        [option(unique_reply), refused(unique_reply)]).
example("What is retracted in one line is not argued for in another",
        ["P: argue(p since [s])", "O: why(s) @1", "O: argue(~p since [q]) @1", "P: argue(~q since [s]) @3",
         "P: retract(s) @2", "O: why(s) @4", "P: argue(s since [t]) @6"],
        [option(still_committed), refused(still_committed)]).
example("What is retracted is not used again",
        ["P: argue(p since [s])", "O: why(s) @1", "P: retract(s) @2", "O: argue(~p since [q]) @1",
         "P: argue(~q since [s]) @4"],
        [option(final_retraction), refused(final_retraction)]).
example("What is retracted is not conceded",
        ["P: argue(p since [s])", "O: why(s) @1", "P: retract(s) @2", "O: argue(~p since [s]) @1",
         "P: concede(s) @4"],
        [option(final_retraction), refused(final_retraction)]).
example("No retreat without a fight", ["P: claim(p)", "O: why(p) @1", "P: retract(p) @2"],
        [option(defend_first), refused(defend_first)]).
example("Retreat after a fight",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2", "O: why(q) @3", "P: retract(p) @2"],
        [option(defend_first), winner("O")]).
example("An argument does not rest on its conclusion", ["P: argue(p since [q since [p]])"],
        [option(no_circles), refused(no_circles)]).
example("A premise is not supported by what it supports",
        ["P: argue(p since [q])", "O: why(q) @1", "P: argue(q since [p]) @2"],
        [option(no_circles), refused(no_circles)]).
example("A counterattack does not rest on what it defends",
        ["P: argue(p since [q])", "O: argue(~q since [r]) @1", "P: argue(~r since [p]) @2"],
        [option(no_circles), refused(no_circles)]).
example("Stubbornness does not win", ["P: argue(c)", "O: argue(~c) @1", "P: argue(c) @2"],
        [option(no_repetition), refused(no_repetition), winner("O")]).
example("Saying it again is no answer",
        ["P: argue(c)", "O: argue(~c) @1", "P: why(~c) @2", "O: argue(~c) @3"],
        [option(no_repetition), refused(no_repetition)]).
example("Conceding the topic ends the dialogue, wherever it is conceded",
        ["P: argue(p since [q])", "O: why(q) @1", "O: argue(~p) @1", "P: argue(p since [r]) @3",
         "O: concede(p) @4"],
        [option(surrender_ends), status(1, out), ended, winner("P")]).
example("Retracting the topic ends the dialogue",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2", "P: retract(p) @2"],
        [option(surrender_ends), ended, winner("O")]).
example("The proponent opens, and nobody is winning yet", [], [to_move(["P"]), no_winner]).
example("A claim commits its speaker", ["P: claim(p)"], [holds_only("P", [p])]).
example("A reply to an argument must bear on it", ["P: argue(p since [q])"],
        [refused("O: why(r) @1", r2), refused("O: argue(r) @1", r2), refused("O: concede(r) @1", r2)]).
example("An answer must conclude what was challenged",
        ["P: claim(p)", "O: why(p) @1", "P: argue(q since [r]) @2"], [refused(r2)]).
example("What is retracted is not argued for",
        ["P: claim(p)", "O: why(p) @1", "P: retract(p) @2", "P: argue(p) @2"], [refused(r5)]).
example("A conceded premise is not denied, though another may be",
        ["P: argue(p since [q, r])", "O: concede(q) @1"],
        [refused("O: argue(~q) @1", r5), allowed("O: argue(~r) @1")]).
example("What follows only from the other's commitments may be challenged", ["P: claim(p)", "O: why(p) @1"],
        [option(r10)]).
example("A player who is still committed may argue",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2"], [option(still_committed)]).
example("A retraction binds its speaker only, and only for that statement",
        ["P: argue(p since [q, r])", "O: why(q) @1", "P: retract(q) @2", "O: why(r) @1"],
        [option(final_retraction), allowed("O: concede(q) @1"), allowed("O: concede(r) @1")]).
example("What is retracted is no premise either",
        ["P: argue(p since [q, r])", "O: why(q) @1", "P: retract(q) @2", "O: why(r) @1"],
        [option(final_retraction), refused("P: argue(r since [q]) @4", final_retraction),
         allowed("P: argue(r since [s]) @4")]).
example("A defence that nobody has attacked is not given up",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2", "P: retract(p) @2"],
        [option(defend_first), refused(defend_first)]).
example("A counterargument frees the retraction",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2", "O: argue(~q) @3", "P: retract(p) @2"],
        [option(defend_first)]).
example("A claim is not its own defence", ["P: claim(p)", "O: why(p) @1", "P: argue(p) @2"],
        [option(no_circles), refused(no_circles)]).
example("One premise may support another",
        ["P: argue(p since [q, r])", "O: why(q) @1", "P: argue(q since [r]) @2"], [option(no_circles)]).
example("An undercutter puts no premise in dispute",
        ["P: argue(p since [q])", "O: argue(~follows(p, [q]) since [r]) @1", "P: argue(~r since [q]) @2"],
        [option(no_circles)]).
example("What is in dispute further up the line is no premise",
        ["P: argue(p since [q])", "O: argue(~q since [r]) @1", "P: argue(~r since [s]) @2", "O: why(s) @3",
         "P: argue(s since [q]) @4"],
        [option(no_circles), refused(no_circles)]).
example("The opponent may repeat after a counterargument",
        ["P: argue(p since [q])", "O: argue(~p since [r]) @1", "P: argue(p since [s]) @2",
         "O: argue(~p since [r]) @3"],
        [option(no_repetition)]).
example("But not after challenges alone",
        ["P: argue(p)", "O: argue(~p since [q]) @1", "P: why(q) @2", "O: argue(q since [~p]) @3",
         "P: why(~p) @4"],
        [option(no_repetition), refused("O: argue(~p since [q]) @5", no_repetition),
         allowed("O: argue(~p since [r]) @5")]).
example("The topic of an argument is its conclusion",
        ["P: argue(p since [q])", "O: concede(q) @1", "O: concede(p) @1"], [option(surrender_ends), ended]).
example("Retracting the topic loses, even while it is defended",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [p]) @2", "O: why(p) @3",
         "P: argue(p since [q]) @2", "P: retract(p) @4"],
        [option(surrender_ends), status(1, in), winner("O")]).
example("Retracting anything else ends nothing",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2", "O: why(q) @3",
         "P: argue(q since [r]) @4", "P: retract(q) @4"],
        [option(surrender_ends), not_ended]).
example("Nor does the proponent's conceding the topic",
        ["P: argue(p)", "O: argue(~p since [p]) @1", "P: concede(p) @2"],
        [option(surrender_ends), not_ended]).
example("Nor does the opponent's retracting it",
        ["P: argue(p)", "O: argue(~p since [p]) @1", "P: why(p) @2", "O: retract(p) @3"],
        [option(surrender_ends), not_ended]).
example("What is retracted is not concluded again",
        ["P: argue(p since [q])", "O: why(q) @1", "P: retract(q) @2", "O: argue(~q since [r]) @1",
         "P: argue(q since [s]) @4"],
        [option(final_retraction), refused(final_retraction)]).
example("Nobody has given in at the start", [], [option(surrender_ends), no_winner]).
example("Only the line above counts as in dispute",
        ["P: argue(p since [q])", "O: argue(~follows(p, [q]) since [r]) @1", "P: argue(~r since [q]) @2",
         "O: argue(~q) @3"],
        [option(no_circles)]).
example("A counterargument lower down frees the repetition too",
        ["P: argue(p)", "O: argue(~p since [q]) @1", "P: why(q) @2", "O: argue(q since [r]) @3",
         "P: argue(~r since [~~p]) @4", "O: argue(~p since [q]) @5"],
        [option(no_repetition)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(defend_first, drop(target(_, why(P))),
              "By Table 1 a retraction replies only to its challenge. This keeps the rule's message from \c
               other replies.").
no_difference(no_repetition, drop(same(speaker, 'O')),
              "The fact before bars the proponent from any repetition. The message names the opponent.").
