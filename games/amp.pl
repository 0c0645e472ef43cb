game(amp, "Amgoud, Maudet and Parsons's protocol").
about("DC for agents: two players assert, accept, question and challenge, and nothing is retracted. It \c
       follows the outline in McBurney and Parsons, Agent Communications for Chance Discovery, section 4.1. \c
       We added the rules whose ids begin with 'decided', to fill the outline's gaps.").
purpose(persuasion).

players([white, black]).
turns(strict, single).
store(commitments, each, set, public).

locution(assert(A:content), "I assert {A}.").
locution(accept(A:content), "I accept {A}.").
locution(question(P), "Is it the case that {P}?").
locution(challenge(P), "Why {P}?").

% What the outline gives

basic(outline_form, [turn, locution, length], "As in DC, the players take turns, with one locution each.").

require(outline_content, assert(A), [argument(A)], "{A} is neither a statement nor an argument.").
note(outline_content,
     "Assert and accept take a statement, or the statements of an argument. We write those as its premises: \c
      p since [q, r].").

effect(outline_commitment, assert(A), [stated(A, P)], [add(speaker, P)],
       "An assertion commits its speaker to the statement, or to the argument's conclusion and premises.").

note(outline_retraction, "No move takes a commitment back.").

% What we had to decide

effect(decided_acceptance, accept(A), [stated(A, P)], [add(speaker, P)],
       "An acceptance commits its speaker as an assertion would.").
require(decided_acceptance, accept(A), [acceptable(A)], "{hearer} has not put {A} forward.").

demand(decided_assertion, assert(A),
       [accept(A), accept(P) if stated(A, P), challenge(P) if stated(A, P),
        assert(Denial) if [stated(A, P), negation(P, Denial)],
        assert(~follows(C, Ps)) if defeats(~follows(C, Ps), A)],
       "The assertion of {A} must be accepted or undercut, or one of its statements accepted, challenged or \c
        denied.").

forbid(decided_repetition, assert(P), [holds(speaker, P), not(previous(question(_)))],
       "{speaker} is already committed to {P}.").
note(decided_repetition,
     "It stops two players from contradicting each other for ever. An answer to a question may repeat.").

demand(decided_question, question(P), [assert(P), assert(~P), question(Q) if Q \= P],
       "The question whether {P} must be answered, or met with another question.").

require(decided_challenge, challenge(P), [holds(hearer, P), not(holds(speaker, P))],
        "Only a commitment of {hearer}'s that {speaker} does not share can be challenged.").
demand(decided_challenge, challenge(P), [assert(P since _)],
       "The challenge to {P} must be met with an argument for it.").

note(decided_termination,
     "The outline gives no rule for ending, and DC has none. Play amp+withdraw for a game that players \c
      can leave.").

helper(stated/2, "The second is the statement itself, or the conclusion or a premise of the argument.").
stated(A, P) :- conclusion(A, P) ; premise(A, P).

helper(acceptable/1, "The hearer is committed to the statement, or has asserted the argument.").
acceptable(A) :- holds(hearer, A) ; said(hearer, assert(A)).

% Meanings

commitments(commitments).
means(assert(A), asserts(A)).
means(accept(A), concedes(A)).
means(question(P), asks(P)).
means(challenge(P), challenges(P)).

% Examples

example("Persuasion",
        ["white: assert(p)", "black: challenge(p)", "white: assert(p since [q, q -> p])",
         "black: accept(p since [q, q -> p])"],
        [holds(white, q), holds(black, p), holds(black, q -> p)]).
example("Information seeking", ["white: question(p)", "black: assert(~p)", "white: accept(~p)"],
        [holds(white, ~p)]).
example("There is no retraction", ["white: assert(p)", "black: withdraw(p)"], [refused(outline_form)]).
example("A list is not an argument", ["white: assert([p, q])"], [refused(outline_content)]).
example("Only what was put forward is accepted", ["white: accept(p)"], [refused(decided_acceptance)]).
example("An assertion is answered", ["white: assert(p)", "black: assert(q)"], [refused(decided_assertion)]).
example("Contradiction is not argument", ["white: assert(p)", "black: assert(~p)", "white: assert(p)"],
        [refused(decided_repetition)]).
example("A question is answered", ["white: question(p)", "black: assert(q)"], [refused(decided_question)]).
example("A challenge takes an argument", ["white: assert(p)", "black: challenge(p)", "white: assert(q)"],
        [refused(decided_challenge)]).
example("An argument's conclusion may be accepted, or its step undercut",
        ["white: assert(p since [q, q -> p])"],
        [allowed("black: accept(p)"), allowed("black: assert(~follows(p, [q, q -> p]))")]).
example("A reply is about the latest assertion",
        ["white: assert(p since [q])", "black: accept(p)", "white: assert(r)"],
        [refused("black: accept(q)", decided_assertion), refused("black: challenge(q)", decided_assertion),
         refused("black: assert(~follows(p, [q]))", decided_assertion)]).
example("An answer may repeat a commitment",
        ["white: assert(p)", "black: accept(p)", "white: question(p)", "black: assert(p)"]).
example("A question is answered, or met with another", ["white: question(p)"],
        [allowed("black: assert(p)"), allowed("black: question(q)"),
         refused("black: question(p)", decided_question)]).
example("Only what the other holds is challenged", ["white: challenge(p)"], [refused(decided_challenge)]).
example("What both hold is not challenged", ["white: assert(p)", "black: accept(p)", "white: challenge(p)"],
        [refused(decided_challenge)]).
