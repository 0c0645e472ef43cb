:- module(disputatio_narrowing,
          [ narrow_to_answer/3,
            narrow_to_reply/2,
            narrow_by_limits/2,
            distinct_templates/2,
            possible/1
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

A rule's conditions are a list of step(Goal, How), and a check just calls each Goal. Here How says what a
step can do about holes. Steps that find content fill them. Steps that cannot tell yet wait, and in the end
are taken to pass. So every legal locution is an instance of some result, and the referee has the last word
on each result that has no holes.

How is prim(Ready, Loose), any(Branches), none(Outer, Steps), whole(Outer) or helper(Head, Plan, Steps).
Outer holds the variables that the step shares with those before it.
*/

%!  narrow_to_answer(+Context, +Demand, ?Locution) is nondet.
%!  narrow_to_reply(+Context, ?Locution) is nondet.

narrow_to_answer(Context, demand(_, Key, Values), Locution) :-
    game(Context, Game),
    Game:answer_plan(Key, Values, Locution, Context, Rule, Steps),
    narrow(Context, Rule, Locution, possible(Steps)).

narrow_to_reply(Context, Locution) :-
    game(Context, Game),
    (   Game:uses(replies)
    ->  target_locution(Context, Target),
        Game:link_plan(Target, Locution, Context, Rule, Steps),
        narrow(Context, Rule, Locution, possible(Steps))
    ;   true
    ).

%!  narrow_by_limits(+Context, ?Locution) is nondet.
%
%   Apply the forbid and require rules. What one of them fills in may let an earlier one decide.

narrow_by_limits(Context, Locution) :-
    (   ground(Locution)
    ->  true
    ;   game(Context, Game),
        findall(Key, Game:limit_pattern(Locution, Context, Key), Keys),
        copy_term(Locution, Before),
        limits(Keys, Game, Context, Locution),
        ( Locution =@= Before -> true ; limits(Keys, Game, Context, Locution) )
    ).

limits([], _, _, _).
limits([Key|Keys], Game, Context, Locution) :-
    (   \+ ground(Locution),
        Game:limit_plan(Key, Pattern, Context, Rule, Steps),
        subsumes_term(Pattern, Locution)
    ->  Pattern = Locution,
        narrow(Context, Rule, Locution, refuted(Steps, Locution))
    ;   true
    ),
    limits(Keys, Game, Context, Locution).

% To fill a hole, a rule may go through all that the dialogue and its theory hold, so its allowance grows with that.
narrow(Context, Rule, Locution, Goal) :-
    limit(rule_inferences, Least),
    limit(listing_inferences, Each),
    state_nodes(Context, Nodes),
    ( dialogue_theory(Context, Theory) -> theory_nodes(Theory, More) ; More = 0 ),
    Most is max(Least, Each * (Nodes + More)),
    catch(bounded(Rule, Most, findall(Locution, ( Goal, acyclic_term(Locution) ), Found)),
          undecided,
          Found = [Locution]),
    (   Found = [Only]
    ->  Locution = Only
    ;   keyed(Found, 1, Keyed),
        sort(1, @<, Keyed, Sorted),
        member(_-(_-Locution), Sorted)
    ).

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

%!  possible(+Steps:list) is nondet.
%
%   The steps can all hold.

possible(Steps) :-
    advance(Steps, [], Waiting, []),
    settle(Waiting).

advance([], _) --> [].
advance([Step|Steps], Calls) -->
    { Step = step(Goal, How) },
    (   { ready(How, Goal, Runnable) }
    ->  { call(Runnable) }
    ;   { How = any(Branches) }
    ->  { member(Branch, Branches) },
        advance(Branch, Calls)
    ;   { How = helper(Head, Plan, Body), worth_unfolding(Head, Calls) }
    ->  { copy_term(Head, Call), call(Plan) },
        advance(Body, [Call|Calls])
    ;   [Step]
    ),
    advance(Steps, Calls).

ready(prim(Ready, Loose), _, Loose) :-
    call(Ready).
ready(none(Outer, _), Goal, Goal) :-
    ground(Outer).
ready(whole(Outer), Goal, Goal) :-
    ground(Outer).
ready(helper(Head, _, _), Goal, once(Goal)) :-
    ground(Head).

% A recursion that only builds more holes would never end.
worth_unfolding(Head, Calls) :-
    length(Calls, Depth),
    Depth < 32,
    \+ ( member(Call, Calls), Call =@= Head ).

settle(Waiting) :-
    (   select(step(Goal, How), Waiting, Others),
        ready(How, Goal, Runnable)
    ->  call(Runnable),
        settle(Others)
    ;   select(step(_, none(Outer, Steps)), Waiting, Others)
    ->  refuted(Steps, Outer),
        settle(Others)
    ;   true
    ).

% The steps need not all hold. The variables of Open are holes, and any others are the rule's own.
refuted([step(Goal, How)|Steps], Open) :-
    term_variables(Open, Holes),
    (   decidable(How, Goal, Holes, Runnable)
    ->  term_variables(Holes-Runnable, Variables),
        append(Holes, Own, Variables),
        findall(Own, ( seal(Holes, 1), Runnable ), Certain),
        refute_each(Certain, Holes, Own, Steps, Open)
    ;   How = none(_, Inner)
    ->  ( possible(Inner) ; refuted(Steps, Open) )
    ;   How = any(Branches)
    ->  refute_branches(Branches, Steps, Open)
    ;   true
    ).

decidable(How, Goal, Holes, Runnable) :-
    (   ready(How, Goal, Runnable)
    ->  true
    ;   How = helper(Head, _, _),
        term_variables(Head, Variables),
        \+ ( member(Variable, Variables), member(Hole, Holes), Variable == Hole ),
        Runnable = Goal
    ).

% What holds with a unique constant in each hole holds however the holes are filled.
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
