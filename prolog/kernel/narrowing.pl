:- module(disputatio_narrowing,
          [ narrow_to_answer/3,
            narrow_to_reply/2,
            narrow_by_limits/3,
            narrow/4,
            met_for_each/4,
            distinct_templates/2,
            possible_call/3,
            possible_goal/2,
            loosened/5
          ]).
:- use_module(library(lists), [append/3, member/2, nth1/3, select/3]).
:- use_module('../limits', [limit/2]).
:- use_module(bounded, [bounded/3]).
:- use_module(context, [game/2]).
:- use_module(referee, [target_locution/2]).
:- use_module(runs, [dialogue_theory/2]).
:- use_module(state, [state_nodes/2]).
:- autoload('../aspic/tables', [theory_nodes/2]).

/** <module> Running the compiled rules on a locution that has holes

A rule's conditions are a list of step(Goal, How). Checking a move just calls each Goal. Narrowing
runs them on a locution with holes, and How says what a step can do about those. Steps that find
content fill holes. Steps that cannot be decided yet wait, and if they still cannot at the end they
are taken to pass. So every legal locution is an instance of some result, but a result without holes
must still be checked by the rules.

How is prim(Ready, Loose), any(Branches), none(Outer, Steps), whole(Outer) or helper(Head, Game, Context).
A helper's How may be wrapped in clauses(How, Branches), with the steps of some of its clauses.
Outer holds the variables that the step shares with those before it.
*/

:- meta_predicate
    narrow(+, +, ?, 0),
    met_for_each(?, 0, ?, 0).

%!  narrow_to_answer(+Context, +Demand, ?Locution) is nondet.
%!  narrow_to_reply(+Context, ?Locution) is nondet.

narrow_to_answer(Context, demand(_, Key, Values), Locution) :-
    game(Context, Game),
    Game:possible_answer(Key, Values, Locution, Context).

narrow_to_reply(Context, Locution) :-
    game(Context, Game),
    (   Game:uses(replies)
    ->  target_locution(Context, Target),
        Game:possible_link(Target, Locution, Context)
    ;   true
    ).

%!  narrow_by_limits(+Keys:list, +Context, ?Locution) is nondet.
%
%   Apply these forbid and require rules. What one of them fills in may let an earlier one decide.

narrow_by_limits(Keys, Context, Locution) :-
    (   ( Keys == [] ; ground(Locution) )
    ->  true
    ;   game(Context, Game),
        copy_term(Locution, Before),
        limits(Keys, Game, Context, Locution),
        ( Locution =@= Before -> true ; limits(Keys, Game, Context, Locution) )
    ).

limits([], _, _, _).
limits([Key|Keys], Game, Context, Locution) :-
    (   ground(Locution)
    ->  true
    ;   Game:limit_plan(Key, Pattern, Context, Rule, Goal),
        subsumes_term(Pattern, Locution)
    ->  Pattern = Locution,
        narrow(Context, Rule, Locution, Goal),
        limits(Keys, Game, Context, Locution)
    ;   limits(Keys, Game, Context, Locution)
    ).

%!  narrow(+Context, +Rule, ?Locution, :Goal) is nondet.
%
%   Locution is each distinct result of Goal, in order. To fill a hole, a rule may go through all that the
%   dialogue and its theory hold, so its allowance grows with that.

narrow(Context, Rule, Locution, Goal) :-
    limit(rule_inferences, Least),
    limit(listing_inferences, Each),
    state_nodes(Context, Nodes),
    ( dialogue_theory(Context, Theory) -> theory_nodes(Theory, More) ; More = 0 ),
    Most is max(Least, Each * (Nodes + More)),
    catch(bounded(Rule, Most, findall(Locution, finite_result(Goal, Locution), Found)), undecided, Found = [Locution]),
    (   Found = [Only]
    ->  Locution = Only
    ;   ground(Found)
    ->  sort(Found, Sorted),
        member(Locution, Sorted)
    ;   keyed(Found, 1, Keyed),
        sort(1, @<, Keyed, Sorted),
        member(_-(_-Locution), Sorted)
    ).

finite_result(Goal, Locution) :-
    call(Goal),
    acyclic_term(Locution).

%!  met_for_each(?Values, :If, ?Open, :Then) is nondet.
%
%   Then holds for each solution of If, and all of them fill the same holes in Open.

met_for_each(Values, If, Open, Then) :-
    findall(Values, If, Found),
    met_for_all(Found, Open-Values-Then).

met_for_all([], _).
met_for_all([Values|More], Rule) :-
    Rule = Open-_-_,
    ( More == [] -> Rule = _-Values-Then ; copy_term(Rule, Open-Values-Then) ),
    call(Then),
    met_for_all(More, Rule).

%!  distinct_templates(+Templates:list, -Distinct:list) is det.
%
%   Keep the first of those that differ only in the names of their holes.

distinct_templates(Templates, Distinct) :-
    keyed(Templates, 1, Keyed),
    sort(1, @<, Keyed, Unique),
    sort([2, 1], @<, Unique, Ordered),
    findall(Template, member(_-(_-Template), Ordered), Distinct).

keyed([], _, []).
keyed([Template|Templates], Index, [Key-(Index-Template)|Keyed]) :-
    copy_term(Template, Key),
    numbervars(Key, 0, _),
    Next is Index + 1,
    keyed(Templates, Next, Keyed).

%!  possible_call(+Game, ?Head, ?Context) is nondet.
%!  possible_goal(+Steps:list, -Goal) is det.
%
%   The helper can hold, and Goal finds out if the steps all can.

possible_call(Game, Head, Context) :-
    Game:loose_helper(Head, Context, [], Waiting, []),
    settle(Waiting).

possible(Steps) :-
    possible_goal(Steps, Goal),
    call(Goal).

possible_goal(Steps, ( Goal, disputatio_narrowing:settle(Waiting) )) :-
    loosened(Steps, [], Waiting, [], Goal).

%!  loosened(+Steps:list, ?Calls:list, ?Waiting:list, ?Tail:list, -Goal) is det.
%
%   Goal runs each step that is ready, and puts the others in Waiting. Calls are the helpers that it is inside.

loosened([], _, Waiting, Tail, Waiting = Tail).
loosened([step(Plain, How)|Steps], Calls, Waiting, Tail, ( Goal, More )) :-
    loosened_step(How, Plain, Calls, Waiting, Rest, Goal),
    loosened(Steps, Calls, Rest, Tail, More).

loosened_step(How, Plain, Calls, Waiting, Rest, Goal) :-
    Waits = ( Waiting = [step(Plain, How)|Rest] ),
    (   How = prim(true, Loose)
    ->  Goal = Loose,
        Rest = Waiting
    ;   How = any(Branches)
    ->  loosened_branches(Branches, Calls, Waiting, Rest, Goal)
    ;   readiness(How, Plain, Ready, Runnable),
        Goal = ( Ready -> Runnable, Waiting = Rest ; Otherwise ),
        (   How = helper(Head, Game, Context)
        ->  Otherwise = (   disputatio_narrowing:worth_unfolding(Head, Calls, Deeper)
                        ->  Game:loose_helper(Head, Context, Deeper, Waiting, Rest)
                        ;   Waits
                        )
        ;   Otherwise = Waits
        )
    ).

loosened_branches([], _, _, _, fail).
loosened_branches([Branch|Branches], Calls, Waiting, Rest, ( Goal ; More )) :-
    loosened(Branch, Calls, Waiting, Rest, Goal),
    loosened_branches(Branches, Calls, Waiting, Rest, More).

readiness(prim(Ready, Loose), _, Ready, Loose).
readiness(none(Outer, _), Goal, ground(Outer), Goal).
readiness(whole(Outer), Goal, ground(Outer), Goal).
readiness(helper(Head, _, _), Goal, ground(Head), once(Goal)).

ready(How, Goal, Runnable) :-
    readiness(How, Goal, Ready, Runnable),
    call(Ready).

% A recursion that only builds more holes would never end.
worth_unfolding(Head, Calls, [Copy|Calls]) :-
    length(Calls, Depth),
    Depth < 32,
    \+ ( member(Call, Calls), Call =@= Head ),
    copy_term(Head, Copy).

settle(Waiting) :-
    (   Waiting == []
    ->  true
    ;   select(step(Goal, How), Waiting, Others),
        ready(How, Goal, Runnable)
    ->  call(Runnable),
        settle(Others)
    ;   select(step(_, none(Outer, Steps)), Waiting, Others)
    ->  refuted(Steps, Outer),
        settle(Others)
    ;   true
    ).

% Fill the holes in Open in each way that may make one of the steps fail. Any variable that is not
% in Open is the rule's own.
refuted([step(Goal, How)|Steps], Open) :-
    term_variables(Open, Holes),
    (   decidable(How, Goal, Holes, Runnable)
    ->  term_variables(Holes-Runnable, Variables),
        append(Holes, Own, Variables),
        findall(Own, ( seal(Holes, 1), Runnable ), Certain),
        refute_each(Certain, Holes, Own, Steps, Open)
    ;   How = none(_, Inner)
    ->  ( possible(Inner) ; refuted(Steps, Open) )
    ;   ( How = any(Branches) ; How = clauses(_, Branches) )
    ->  refute_branches(Branches, Steps, Open)
    ;   % Any items can be joined, so what they make is just one more hole.
        Goal = disputatio_vocabulary:grouped(Connective, Items, Joined),
        subsumes_term([_|_], Items),
        var(Joined),
        \+ ( member(Hole, Holes), Hole == Joined )
    ->  refuted(Steps, Open-Joined),
        ( ground(Joined) -> ungrouped(Connective, Joined, Items) ; true )
    ;   true
    ).

ungrouped(_, Formula, [Formula]).
ungrouped(Connective, Formula, [First|Others]) :-
    Formula =.. [Connective, First, Rest],
    ungrouped(Connective, Rest, Others).

decidable(How, Goal, Holes, Runnable) :-
    (   ready(How, Goal, Runnable)
    ->  true
    ;   How = clauses(Helper, _)
    ->  decidable(Helper, Goal, Holes, Runnable)
    ;   How = helper(Head, _, _),
        term_variables(Head, Variables),
        \+ ( member(Variable, Variables), member(Hole, Holes), Variable == Hole ),
        Runnable = Goal
    ).

% Put a unique constant in each hole. What holds then holds however the holes are filled.
seal([], _).
seal(['$hole'(Index)|Holes], Index) :-
    Next is Index + 1,
    seal(Holes, Next).

unsealed(Sealed, Holes, Term) :-
    (   \+ compound(Sealed)
    ->  Term = Sealed
    ;   Sealed = '$hole'(Index),
        integer(Index)
    ->  ignore(nth1(Index, Holes, Term))
    ;   Sealed =.. [Name|Arguments],
        unsealed_all(Arguments, Holes, Terms),
        Term =.. [Name|Terms]
    ).

unsealed_all([], _, []).
unsealed_all([Sealed|More], Holes, [Term|Terms]) :-
    unsealed(Sealed, Holes, Term),
    unsealed_all(More, Holes, Terms).

refute_each([], _, _, _, _).
refute_each([Sealed|More], Holes, Own, Steps, Open) :-
    unsealed_all(Sealed, Holes, Values),
    copy_term(Open-Own-Steps, Open-Values-Instance),
    refuted(Instance, Open),
    refute_each(More, Holes, Own, Steps, Open).

refute_branches([], _, _).
refute_branches([Branch|Branches], Steps, Open) :-
    append(Branch, Steps, Joined),
    copy_term(Open-Joined, Open-Instance),
    refuted(Instance, Open),
    refute_branches(Branches, Steps, Open).
