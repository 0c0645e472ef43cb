game(inquiry, "Black and Hunter's argument inquiry").
about("Two agents with private beliefs build arguments that neither could build alone. To find out whether \c
       a rule applies, either may open another inquiry inside the current one. Black and Hunter 2009, An \c
       inquiry dialogue system.").
purpose(inquiry).
note(inquiry,
     "The rules were checked against the paper's abstract and a reader's notes on its 2007 version, and not \c
      against its definitions. Warrant inquiry is left out, and with it the beliefs' preference levels.").

players([first, second]).
turns(strict, single).
store(commitments, each, set, public).
store(beliefs, each, set, private).
store(opened, shared, set, public).     % the rules that inquiries have been opened on
store(arguments, shared, set, public).
store(last, shared, set, internal).     % who made the last move at any level, and what it closed

parameter(first_beliefs, [], "The first agent's beliefs: statements, denials and conditionals.").
parameter(second_beliefs, [], "The second agent's beliefs.").
parameter(agenda, [], "The open questions of the enclosing inquiry. Leave it empty.").
announce([agenda]).
option(exhaustive, "The paper's strategy as a rule: nobody closes who could assert or open instead.").

locution(open(Topic), "Let us inquire into {Topic}.").
locution(assert(A:argument), "I can argue that {A}.").
locution(close(Topic), "I have nothing to add on {Topic}.").

initially(beliefs, [parameter(agenda, []), parameter(first_beliefs, Bs), member(B, Bs)],
          [add(first, beliefs, B)], "The first agent starts with its beliefs.").
initially(beliefs, [parameter(agenda, []), parameter(second_beliefs, Bs), member(B, Bs)],
          [add(second, beliefs, B)], "So does the second.").
entry(beliefs,
      [forall([parameter(agenda, []), holds(_, beliefs, B)],
              [claim(B, _), forall(mentions(B, Q), literal(Q))])],
      "A belief is a literal, or a rule from a conjunction of literals to a literal.").

turn(alternate, Who, [(holds(shared, last, by(Other)) -> next_player(Other, Who) ; same(Who, first))],
     "The agents take turns, through all the inquiries, and it is {Who}'s.").
effect(alternate, _, [remove(shared, last, _), add(shared, last, by(speaker))], "Each move passes the turn.").

% Opening

opening(open, [open(_)], "An inquiry starts by being opened.").
require(open, open(T),
        [move(1), parameter(agenda, Qs), any([[Qs = [], literal(T)], new_rule(Qs, T)])],
        "The first inquiry is into a literal. Any other is into one of {speaker}'s rules that concludes an \c
         open question, and has not been opened. {T} is neither.").
effect(open, open(Body -> P), [add(shared, opened, Body -> P)], "The rule is now known to both.").
note(open, "As in the 2007 version, the first topic is a literal.").
embed(nest, main, self(set(agenda, Qs)), [all(Q, question(Q), Qs)],
      "Opening a rule starts an inquiry inside the current one, which waits for it.").

% Asserting

require(assert, assert(A), [new_argument(A)],
        "{A} is not a new argument for an open question, from what {speaker} believes or has heard.").
effect(assert, assert(A), [add(shared, arguments, A)], "An argument is asserted only once.").
effect(assert, assert(A), [premise(A, B)], [add(speaker, B)], "It commits its speaker to its premises.").
note(assert,
     "An argument is a literal, or a rule's conclusion since [an argument for each condition, the rule]. In \c
      the paper it is the set of those beliefs. Here it may also use a rule that the other has opened: as \c
      no rule is opened twice, an argument could otherwise be missed where rules go in a circle.").

% Closing

require(close, close(T), [said(open(T))], "{T} is not the topic of the current inquiry.").
effect(close, close(T), [add(shared, last, closed(T))], "One close is an offer to stop.").
effect(close, close(T), [holds(shared, last, closed(T))], [end], "Two in a row end the inquiry.").
forbid(exhaustive, close(_), [any([new_argument(_), [all(Q, question(Q), Qs), new_rule(Qs, _)]])],
       "{speaker} still has something to assert or to open.").

outcome(found, As,
        [ended, said(open(T)), all(B, holds(_, commitments, B), Base), all(A, sound(Base, T, A), As)],
        "The outcome lists the arguments for the topic that can be built from the commitments.").

% Helpers

helper(question/1, "It is a literal of the current inquiry's topic: the paper's query store.").
question(Q) :- said(open(T)), mentions(T, Q).

mentions(T, Q) :- claim(T, Q) ; T = (Body -> _), conjuncts(Body, Qs), member(Q, Qs).
claim(T, P) :- T = (_ -> P) ; literal(T), P = T.
literal(P) :- atomic(P) ; P = ~Q, atomic(Q).

new_rule(Qs, (Body -> Q)) :-
    member(Q, Qs), holds(speaker, beliefs, Body -> Q), not(holds(shared, opened, Body -> Q)).
new_argument(A) :-
    all(B, any([holds(speaker, beliefs, B), holds(_, commitments, B), holds(shared, opened, B)]), Base),
    all(Found, [question(Q), sound(Base, Q, Found)], As), member(A, As), not(holds(shared, arguments, A)).

helper(sound/3, "The third argues for the second from the first, consistently, and for nothing in two ways.").
sound(Base, P, A) :-
    derives(Base, P, A),
    not([subargument(A, B), conclusion(B, Q), subargument(A, C), conclusion(C, R),
         any([negation(Q, R), [Q = R, B \= C]])]).

% Nothing that concludes P is used again on the way to P, so no argument goes in a circle.
derives(Base, P, P) :- member(P, Base).
derives(Base, P, A) :-
    member(Body -> P, Base), conjuncts(Body, Qs), all(B, [member(B, Base), not(claim(B, P))], Rest),
    derives_each(Rest, Qs, (Body -> P), Premises), A = (P since Premises by []).
derives_each(_, [], Rule, [Rule]).
derives_each(Base, [Q|Qs], Rule, [A|As]) :- derives(Base, Q, A), derives_each(Base, Qs, Rule, As).

% Meanings

commitments(commitments).
means(open(T), asks(T)).
means(assert(A), asserts(A)).
means(close(_), nothing).

% Examples

example("Together they find an argument",
        ["first: open(c)", "second: open(a -> c)", "first: assert(a)", "second: assert(c since [a, a -> c])",
         "first: close(a -> c)", "second: close(a -> c)", "first: close(c)", "second: close(c)"],
        [set(first_beliefs, [a]), set(second_beliefs, [a -> c]), outcome([c since [a, a -> c]]), ended]).
example("There is none", ["first: open(c)", "second: close(c)", "first: close(c)"], [outcome([])]).
example("Turns alternate", ["first: open(c)", "first: close(c)"], [refused(alternate)]).
example("The first agent begins", ["second: open(c)"], [refused(alternate)]).
example("Only a relevant rule is opened", ["first: open(c)", "second: open(a -> b)"],
        [set(second_beliefs, [a -> b]), refused(open)]).
example("Nobody asserts what only the other believes", ["first: open(c)", "second: assert(c)"],
        [set(first_beliefs, [c]), refused(assert)]).
example("The inner inquiry is closed first", ["first: open(c)", "second: open(a -> c)", "first: close(c)"],
        [set(second_beliefs, [a -> c]), refused(close)]).
example("Nothing is held back", ["first: open(c)", "second: close(c)"],
        [option(exhaustive), set(second_beliefs, [c]), refused(exhaustive)]).
example("An inquiry is opened first, on a literal", [],
        [allowed("first: open(~a)"), refused("first: close(c)", open), refused("first: open(~~c)", open)]).
example("A belief is no disjunction", [], [set(first_beliefs, [(a | b)]), refused(beliefs)]).
example("Nor is a rule's condition", [], [set(second_beliefs, [(a | b) -> c]), refused(beliefs)]).
example("An inquiry with an agenda is a nested one, and loads no beliefs", [],
        [set(agenda, [c]), set(first_beliefs, [a]), set(second_beliefs, [b]), lacks(first, beliefs, a),
         lacks(second, beliefs, b)]).
example("Only a rule for the open question is opened, and none is asserted", ["first: open(c)"],
        [set(second_beliefs, [a -> b]), no_outcome, refused("second: open(a)", open),
         refused("second: assert(a -> b)", assert)]).
example("A rule is opened once", ["first: open(c)", "second: open(a -> c)", "first: assert(a)"],
        [set(first_beliefs, [a]), set(second_beliefs, [a -> c]), holds(shared, opened, a -> c),
         holds(shared, arguments, a), holds(first, commitments, a), refused("second: open(a -> c)", open)]).
example("A rule that the other has opened may be used",
        ["first: open(c)", "second: open(a -> c)", "first: assert(c since [a, a -> c])"],
        [set(first_beliefs, [a]), set(second_beliefs, [a -> c])]).
example("An agent with nothing left to say may close",
        ["first: open(c)", "second: assert(c)", "first: close(c)"],
        [option(exhaustive), set(second_beliefs, [c])]).
example("One with a rule to open may not", ["first: open(c)", "second: close(c)"],
        [option(exhaustive), set(second_beliefs, [a -> c]), refused(exhaustive)]).
example("An argument is consistent", ["first: open(c)", "second: assert(c since [a, ~a, a & ~a -> c])"],
        [set(second_beliefs, [a, ~a, a & ~a -> c]), refused(assert)]).
example("An argument reaches each conclusion in one way",
        ["first: open(c)", "second: assert(c since [a, d since [a since [b, b -> a], a -> d], a & d -> c])"],
        [set(second_beliefs, [a, b, b -> a, a -> d, a & d -> c]), refused(assert)]).
example("A circle of rules gives no argument", ["first: open(c)", "second: assert(c)"],
        [set(second_beliefs, [a -> c, c -> a]), refused(assert)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(beliefs, nth(3, drop(parameter(agenda, []))),
              "A nested inquiry has the beliefs that were checked at the start. It saves checking them \c
               again.").
