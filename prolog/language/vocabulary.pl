:- module(disputatio_vocabulary,
          [ condition/6,
            shorthand/3,
            long_form/3,
            replaceable/1,
            settled/1,
            loose/3,
            action/3
          ]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../kernel/bounded', [storable/1]).
:- use_module('../kernel/context', [speaker/2, number/2]).
:- use_module('../kernel/duties', [barred_reply/4, owes/3]).
:- use_module('../kernel/history', [ago/4, move_in_run/2, played/4, previous/3, said/5, says/2]).
:- use_module('../kernel/parts', [active_part/2]).
:- use_module('../kernel/players', [hearer/2, next_player/3, player/2, player_count/2, role/3, seat/3]).
:- use_module('../kernel/referee', [irrelevant/2]).
:- use_module('../kernel/replies', [in_line/3, relevant/3, replies_to/3, reply/6, status/3, surrendered/2]).
:- use_module('../kernel/results', [standing_payoff/3, standing_result/3]).
:- use_module('../kernel/runs', [dialogue_theory/2, ended_by/2, option/2, parameter/3]).
:- use_module('../kernel/stores',
              [ anyone_holds/4, ever_held/4, held/5, holds/5, holds_all/4, holds_conjuncts/4, holds_joined/5,
                indexed/3, item_count/4, store_end/5
              ]).
:- use_module('../kernel/theory',
              [contrary/3, defeater/3, possible_conclusion/2, possible_defeater/3, unlicensed/3]).
:- use_module('../logic/numbers', [calculated/2, compared/3, numeric/2]).
:- use_module('../logic/structure',
              [ conclusion/2, conjunct/2, conjunction/2, contradictory/2, disjunct/2, disjunction/2,
                is_argument/1, is_formula/1, negation/2, premise/2, subargument/2
              ]).
:- use_module(evaluation).
:- use_module(primitives).

/** <module> Every condition and action that a rule can use

A compiled rule calls goals of this module and nothing else. Each argument of a Spec says how it is read:

  | owner(P), store(S) | a player or `shared`, and a store; ordered(S) is a stack or a queue  |
  | who(P)             | a player, whom the goal can find; known(P) is one that it is given   |
  | in(X), out(X)      | content that must be bound, and content that the goal can bind       |
  | exact(X), given(X) | as out and in, but a ~ is just that, and not "the negation of"       |
  | items(Xs), list(Xs) | a list whose items the goal can bind, and one that must be bound    |
  | holder(X, S)       | a list, or else a player, whose default store is S                   |
  | sum(E)             | arithmetic on numbers and bound variables                            |
  | locution(L)        | a locution of the game                                               |
  | name(Kind, N)      | the name of a role, parameter, option or part                        |
  | one_of(Xs, X)      | one of the words Xs, or a variable                                   |
*/

%!  condition(?Spec, ?Context, ?Order, ?Goal, ?Cost, ?Words) is nondet.
%
%   Cost is `lookup`, or `search` for a goal that must run within bounds. Order is for ordered/4. In Words,
%   {N} stands for argument N.

% Stores
condition(holds(owner(P), store(S), out(X)), C, O, holds(O, C, P, S, X), lookup, "{3} is in {1}'s {2}").
condition(holds_all(owner(P), store(S), items(Xs)), C, _, holds_all(C, P, S, Xs), search, "all of {3} are in {1}'s {2}").
condition(holds_joined(owner(P), store(S), items(Xs), out(F)), C, _, holds_joined(C, P, S, Xs, F), search, "{4} joins {3}, which are in {1}'s {2} singly or so joined").
condition(holds_conjuncts(owner(P), store(S), in(F)), C, _, holds_conjuncts(C, P, S, F), search, "{3} is in {1}'s {2}, whole or in conjuncts").
condition(top(owner(P), ordered(S), out(X)), C, _, store_end(newest, C, P, S, X), lookup, "{3} is the newest in {1}'s {2}").
condition(bottom(owner(P), ordered(S), out(X)), C, _, store_end(oldest, C, P, S, X), lookup, "{3} is the oldest in {1}'s {2}").
condition(size(owner(P), store(S), exact(N)), C, _, item_count(C, P, S, N), search, "{1}'s {2} has {3} items").
condition(held(owner(P), store(S), out(X), given(N)), C, _, held(C, P, S, X, N), lookup, "{3} was in {1}'s {2} after move {4}").
condition(ever_held(owner(P), store(S), out(X)), C, _, ever_held(C, P, S, X), lookup, "{3} is or has been in {1}'s {2}").
condition(just_added(owner(P), store(S), out(X)), C, _, changed(added, C, P, S, X), search, "this move has put {3} in {1}'s {2}").
condition(just_removed(owner(P), store(S), out(X)), C, _, changed(removed, C, P, S, X), search, "this move has taken {3} out of {1}'s {2}").
condition(older(owner(P), store(S), out(X), in(Y)), C, _, older(C, P, S, X, Y), search, "{3} came before {4} in {1}'s {2}").
% History
condition(previous(who(P), locution(L)), C, _, previous(C, P, L), lookup, "{1} said {2} in the last move").
condition(ago(given(N), who(P), locution(L)), C, _, ago(C, N, P, L), lookup, "{2} said {3} {1} moves ago").
condition(said(who(P), locution(L), exact(N)), C, O, said(O, C, P, L, N), lookup, "{1} has said {2}, in move {3}").
condition(played(given(N), who(P), locution(L)), C, _, played(C, N, P, L), lookup, "{2} said {3} in move {1}").
condition(says(locution(L)), C, _, says(C, L), lookup, "this move says {1}").
condition(move(exact(N)), C, _, move_in_run(C, N), lookup, "this is move {1} of the game").
condition(current(exact(N)), C, _, number(C, N), lookup, "this move's number is {1}").
% Players
condition(speaker(who(P)), C, _, speaker(C, P), lookup, "the speaker is {1}").
condition(hearer(who(P)), C, _, hearer(C, P), lookup, "{1} is a hearer").
condition(player(who(P)), C, _, player(C, P), lookup, "{1} is a player").
condition(same(who(P), known(Q)), _, _, P = Q, lookup, "{1} is {2}").
condition(role(who(P), name(role, R)), C, _, role(C, P, R), lookup, "{1} has the role {2}").
condition(next_player(known(P), who(Q)), C, _, next_player(C, P, Q), lookup, "{2} sits after {1}").
condition(player_count(exact(N)), C, _, player_count(C, N), lookup, "there are {1} players").
% Replies
condition(owes(who(P), name(demand_later, Id)), C, _, owes(C, P, Id), lookup, "{1} still owes a reply by rule {2}").
condition(target(exact(N)), C, _, target_number(C, N), lookup, "this move replies to move {1}").
condition(target(who(P), locution(L)), C, _, target_said(C, P, L), lookup, "this move replies to {1}'s {2}").
condition(answered(who(P), locution(L)), C, O, target_answered(O, C, P, L), lookup, "{1} has already given the target the reply {2}").
condition(reply(given(T), who(P), locution(L), exact(N)), C, O, reply(O, C, T, P, L, N), lookup, "{2} replied to move {1} with {3}, in move {4}").
condition(replies_to(given(N), exact(T)), C, _, replies_to(C, N, T), lookup, "move {1} replies to move {2}").
condition(in_line(who(P), locution(L)), C, _, in_line(C, P, L), lookup, "{1} said {2} earlier in this line of replies").
condition(status(given(N), one_of([in, out], S)), C, _, status(C, N, S), lookup, "move {1} is {2}").
condition(surrendered(given(N)), C, _, surrendered(C, N), lookup, "move {1} is surrendered").
condition(relevant(given(N)), C, _, relevant(strong, C, N), lookup, "an attack on move {1} would be relevant").
condition(weakly_relevant(given(N)), C, _, relevant(weak, C, N), lookup, "an attack on move {1} would be weakly relevant").
% Formulas
condition(exact(X) = exact(Y), _, _, unify_with_occurs_check(X, Y), lookup, "{1} is {2}").
condition(given(X) \= exact(Y), _, _, X \= Y, lookup, "{1} is not {2}").
condition(negation(exact(X), exact(Y)), _, _, negation(X, Y), lookup, "{2} is the negation of {1}").
condition(atomic(in(X)), _, _, atomic_statement(X), lookup, "{1} is an atomic statement").
condition(formula(in(X)), _, _, is_formula(X), search, "{1} is a formula").
condition(conjunct(out(X), in(F)), _, _, conjunct(X, F), search, "{1} is {2} or a conjunct of it").
condition(disjunct(out(X), in(F)), _, _, disjunct(X, F), search, "{1} is {2} or a disjunct of it").
condition(conjunction(out(F), items(Xs)), _, _, conjunction(F, Xs), search, "{1} is the conjunction of {2}").
condition(disjunction(out(F), items(Xs)), _, _, disjunction(F, Xs), search, "{1} is the disjunction of {2}").
condition(conjoined(items(Xs), out(F)), _, _, grouped(&, Xs, F), search, "{2} is {1} joined by &").
condition(disjoined(items(Xs), out(F)), _, _, grouped('|', Xs, F), search, "{2} is {1} joined by |").
condition(conjuncts(in(F), out(Xs)), _, _, flattened(&, F, Xs), search, "the conjuncts of {1} are {2}").
condition(disjuncts(in(F), out(Xs)), _, _, flattened('|', F, Xs), search, "the disjuncts of {1} are {2}").
condition(occurs(out(X), in(F)), _, _, sub_term(X, F), search, "{1} occurs in {2}").
condition(substitute(in(X), in(Y), in(F), out(G)), _, _, substitute(X, Y, F, G), search, "{4} is {3} with {2} for {1}").
condition(instance(in(F), in(G)), _, _, substitution_instance(F, G), search, "{1} is a substitution instance of {2}").
condition(parts(in(F), exact(N), exact(Xs)), _, _, parts(F, N, Xs), search, "{1} is {2} applied to {3}").
% Logic
condition(immediate_consequence(out(Xs), out(F)), C, _, immediate_consequence(C, Xs, F), search, "{2} is an immediate consequence of {1}").
condition(immediately_inconsistent(out(Xs)), C, _, immediately_inconsistent(C, Xs), search, "{1} are immediately inconsistent").
condition(consistent(owner(P), store(S)), C, _, consistent_store(C, P, S), search, "what is in {1}'s {2} is consistent").
condition(entails(owner(P), store(S), in(F)), C, _, store_entails(C, P, S, F), search, "what is in {1}'s {2} entails {3}").
condition(consistent(holder(X, S)), C, _, consistent_holding(C, X, S), search, "{1} is consistent").
condition(entails(holder(X, S), in(F)), C, _, holding_entails(C, X, S, F), search, "{1} entails {2}").
condition(follows(list(Xs), in(F)), _, _, follows(Xs, F), search, "{2} follows from {1}").
% Arguments
condition(argument(in(A)), _, _, is_argument(A), search, "{1} is an argument").
condition(conclusion(in(A), out(F)), _, _, conclusion(A, F), lookup, "{2} is the conclusion of {1}").
condition(premise(in(A), out(F)), _, _, premise(A, F), search, "{2} is a premise of {1}").
condition(subargument(in(A), out(B)), _, _, subargument(A, B), search, "{2} is {1} or a part of it").
condition(defeats(out(A), in(B)), C, _, defeater(C, A, B), lookup, "{1} defeats {2}").
condition(contrary(in(F), in(G)), C, _, contrary(C, F, G), lookup, "{1} contradicts {2}").
% The theory
condition(has_theory, C, _, dialogue_theory(C, _), lookup, "the dialogue has a theory").
condition(theory_argument(out(A)), C, _, argument_for(C, _, A), search, "{1} is one of the theory's arguments").
condition(argument_for(out(F), out(A)), C, _, argument_for(C, F, A), search, "the theory has the argument {2} for {1}").
condition(attacks(out(A), in(B)), C, _, attacker(C, A, B), search, "{1} attacks {2}").
condition(argument_label(out(A), one_of([in, out, undecided], L)), C, _, argument_label(C, A, L), search, "the theory labels the argument {1} {2}").
condition(conclusion_label(out(F), one_of([in, out, undecided], L)), C, _, conclusion_label(C, F, L), search, "the theory labels the conclusion {1} {2}").
% Lists and numbers
condition(member(out(X), items(Xs)), _, _, member(X, Xs), search, "{1} is one of {2}").
condition(append(items(Xs), items(Ys), out(Zs)), _, _, append(Xs, Ys, Zs), search, "{3} is {1} followed by {2}").
condition(permutation(items(Xs), out(Ys)), _, _, reordered(Xs, Ys), search, "{2} is {1} in some order").
condition(length(items(Xs), exact(N)), _, _, list_length(Xs, N), search, "{1} has {2} items").
condition(select(out(X), items(Xs), out(Ys)), _, _, select(X, Xs, Ys), search, "{3} is {2} without one {1}").
condition(subset(out(Xs), list(Ys)), _, _, sublist(Xs, Ys), search, "all of {1} are among {2}").
condition(integer(given(N)), _, _, integer(N), lookup, "{1} is a whole number").
condition(number(given(N)), _, _, numeric(N, _), lookup, "{1} is a number").
condition(between(sum(L), sum(H), exact(N)), _, _, in_range(L, H, N), search, "{3} is a whole number from {1} to {2}").
condition(exact(N) is sum(E), _, _, calculated(N, E), search, "{1} is {2}").
condition(sum(X) < sum(Y), _, _, compared([<], X, Y), search, "{1} is less than {2}").
condition(sum(X) =< sum(Y), _, _, compared([<, =], X, Y), search, "{1} is at most {2}").
condition(sum(X) > sum(Y), _, _, compared([>], X, Y), search, "{1} is more than {2}").
condition(sum(X) >= sum(Y), _, _, compared([>, =], X, Y), search, "{1} is at least {2}").
condition(sum(X) =:= sum(Y), _, _, compared([=], X, Y), search, "{1} equals {2}").
condition(sum(X) =\= sum(Y), _, _, compared([<, >], X, Y), search, "{1} is a number other than {2}").
% Settings and results
condition(parameter(name(parameter, N), out(X)), C, _, parameter(C, N, X), lookup, "the parameter {1} is {2}").
condition(option(name(option, N)), C, _, option(C, N), lookup, "the option {1} is on").
condition(active(name(part, N)), C, _, active_part(C, N), lookup, "{1} is being played").
condition(ended, C, _, ended_by(C, _), lookup, "the game has ended").
condition(winner(who(P)), C, _, standing_result(C, winner, P), search, "{1} is the winner").
condition(outcome(out(X)), C, _, standing_result(C, outcome, X), search, "the outcome is {1}").
condition(payoff(who(P), exact(N)), C, _, standing_payoff(C, P, N), search, "{1}'s payoff is {2}").

%!  shorthand(?Short, ?Store, ?Long) is nondet.
%
%   A condition or action with something left out. Store is the game's first store that each player has.

shorthand(holds(P, X), S, holds(P, S, X)).
shorthand(holds_all(P, Xs), S, holds_all(P, S, Xs)).
shorthand(holds_joined(P, Xs, F), S, holds_joined(P, S, Xs, F)).
shorthand(holds_conjuncts(P, F), S, holds_conjuncts(P, S, F)).
shorthand(ever_held(P, X), S, ever_held(P, S, X)).
shorthand(just_added(P, X), S, just_added(P, S, X)).
shorthand(just_removed(P, X), S, just_removed(P, S, X)).
shorthand(consistent(P), S, consistent(P, S)).
shorthand(entails(P, F), S, entails(P, S, F)).
shorthand(add(P, X), S, add(P, S, X)).
shorthand(remove(P, X), S, remove(P, S, X)).
shorthand(previous(L), _, previous(_, L)).
shorthand(said(L), _, said(_, L, _)).
shorthand(said(P, L), _, said(P, L, _)).
shorthand(answered(L), _, answered(_, L)).
shorthand(in_line(L), _, in_line(_, L)).

%!  long_form(+Written, +Store, -Long) is det.
%
%   Long is Written with nothing left out. What may be a list, as in consistent(Ps), names no store.

long_form(Written, Store, Long) :-
    (   shorthand(Written, Store, Expanded),
        \+ ( ( Written = consistent(Holder) ; Written = entails(Holder, _) ), \+ atom(Holder) )
    ->  Long = Expanded
    ;   Long = Written
    ).

%!  replaceable(?Indicator) is nondet.
%
%   A game's own helper may take the place of these conditions, as it may of Prolog's library.

replaceable(argument_for/2).
replaceable(argument_label/2).
replaceable(attacks/2).
replaceable(between/3).
replaceable(conclusion_label/2).
replaceable(has_theory/0).
replaceable(number/1).
replaceable(owes/2).
replaceable(payoff/2).
replaceable(select/3).
replaceable(subset/2).
replaceable(theory_argument/1).

%!  settled(+Name) is semidet.
%
%   Later moves do not change whether this condition held of a move.

settled(Name) :-
    (   memberchk(Name, [ previous, ago, played, says, move, current, speaker, hearer, same, target, replies_to,
                          in_line, option, defeats, contrary, immediate_consequence, immediately_inconsistent,
                          has_theory, theory_argument, argument_for, attacks, argument_label, conclusion_label
                        ])
    ->  true
    ;   % The others need no context, and so read nothing of the dialogue.
        once(( condition(Spec, Context, _, Goal, _, _), functor(Spec, Name, _) )),
        \+ ( arg(_, Goal, Argument), Argument == Context )
    ).

%!  loose(+Goal, -Ready, -Loose) is semidet.
%
%   Once Ready holds, Loose can stand for Goal where there are holes. Any other goal waits until its
%   arguments can be used.

loose(conclusion(A, F), true, possible_conclusion(A, F)).
loose(defeater(C, A, B), ground(B), possible_defeater(C, A, B)).
loose(attacker(C, A, B), ground(B), possible_attacker(C, A, B)).
loose(sublist(Xs, Ys), ( is_list(Xs), ground(Ys) ), sublist(Xs, Ys)).
loose(in_range(L, H, N), disputatio_primitives:short_range(L, H, N), in_range(L, H, N)).
loose(reordered(Xs, Ys), disputatio_primitives:few_orders(Xs, Ys), reordered(Xs, Ys)).
loose(conjunction(F, Xs), ( is_list(Xs), once(( ground(F) ; ground(Xs) ; Xs \= [_, _, _|_] )) ), conjunction(F, Xs)).
loose(holds_conjuncts(C, P, S, F), nonvar(F), holds_conjuncts(C, P, S, F)).
loose(X \= Y, ?=(X, Y), X \= Y).

%!  action(?Spec, ?Action, ?Words) is nondet.
%
%   Action is Whom-Change, for runs.pl. whom(P) is a player, `everyone` or `shared`. new(X) is content
%   that is stored, and old(X) content that is looked for, in which `_` matches anything.

action(add(whom(P), store(S), new(X)), P-add(S, X), "add {3} to {1}'s {2}").
action(remove(whom(P), store(S), old(X)), P-remove(S, X), "remove {3} from {1}'s {2}").
action(pop(whom(P), ordered(S)), P-pop(S), "take the next item off {1}'s {2}").
action(assign(whom(P), name(role, R)), P-assign(R), "give {1} the role {2}").
action(unassign(whom(P), name(role, R)), P-unassign(R), "take the role {2} from {1}").
action(end, shared-end, "end the game").
