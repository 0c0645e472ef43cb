:- module(disputatio_plans,
          [ plan_helper/4,
            plan_limit/7,
            plan_filling/6,
            opening_test/3,
            reads_state/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [sub_var/2]).
:- use_module('../kernel/narrowing', [loosened/5, possible_goal/2]).
:- use_module(compiled, [define/2, new_key/1]).
:- use_module(conditions, [steps_goal/2]).
:- use_module(scope, [shared_variables/3]).

/** <module> Compiling a rule's steps a second time, for listing

The steps that check a move also give the clauses that fill a locution's holes, and that say which rules a
listing can leave out in a position. A limit is a `forbid` or `require` rule.
*/

%!  plan_helper(+Game, +Head, ?Context, +Steps:list) is det.

plan_helper(Game, Head, Context, Steps) :-
    loosened(Steps, Calls, Waiting, Tail, Loose),
    define(Game, (loose_helper(Head, Context, Calls, Waiting, Tail) :- Loose)),
    ( can_fill(Steps) -> define(Game, helper_steps(Head, Context, Steps)) ; true ),
    functor(Head, Name, Arity),
    steps_goal(Steps, Goal),
    findall(Read, reads(Goal, Context, Read), Found),
    sort(Found, Reads),
    forall(member(Read, Reads), define(Game, helper_reads(Name, Arity, Read))).

%!  plan_filling(+Game, +Head, ?Locution, ?Context, +Rule, +Steps:list) is det.
%
%   Define Head to fill the holes of Locution in each way in which Steps may hold.

plan_filling(Game, Head, Locution, Context, Rule, Steps) :-
    (   Steps == []
    ->  define(Game, Head)
    ;   possible_goal(Steps, Goal),
        as_clause(Game, Head, Goal, Search),
        define(Game, (Head :- disputatio_narrowing:narrow(Context, Rule, Locution, Search)))
    ).

as_clause(Game, Shared, Goal, Game:loose(Key, Variables)) :-
    new_key(Key),
    term_variables(Shared, Variables),
    define(Game, (loose(Key, Variables) :- Goal)).

%!  plan_limit(+Game, +Key, ?Locution, ?Context, +Rule, +Guard:list, +Steps:list) is det.
%
%   The rule refuses Locution where Guard and Steps hold.

plan_limit(Game, Key, Locution, Context, Rule, Guard, Steps) :-
    append(Guard, Steps, All),
    ( reads_state(Game, Context, All) -> Reads = state ; Reads = content ),
    ( can_fill(Steps) -> Use = fills ; Use = prunes ),
    ( Reads == state -> define(Game, limited(Locution)) ; define(Game, content_limit(Locution, Key)) ),
    (   var(Locution),
        \+ sub_var(Locution, Steps)
    ->  define(Game, closing(Key))
    ;   ( Reads-Use == content-fills -> define(Game, limited(Locution)) ; true ),
        steps_goal(Guard, Switch),
        precondition(Steps, Context, Needed),
        define(Game, (limit(Locution, Context, Use, Reads, Key) :- Switch, \+ \+ Needed)),
        refutation(Steps, Game, Locution, Context, Goal),
        define(Game, limit_plan(Key, Locution, Context, Rule, Goal))
    ),
    plan_joint_limit(Game, Locution, Context, Rule, Guard, Steps),
    (   Steps = [step(_, none(_, Asked))],
        first_lookup(Asked, Lookup)
    ->  steps_goal(Guard, On),
        define(Game, (needs_held(Locution, Context, Lookup) :- On))
    ;   true
    ).

% The steps start by looking in the public store of the speaker or the hearer.
first_lookup([step(Who, _), step(Holds, _)|_], ( Who, Holds )) :-
    ( Who = disputatio_vocabulary:speaker(_, _) ; Who = disputatio_vocabulary:hearer(_, _) ),
    subsumes_term(disputatio_vocabulary:holds(_, _, _, store(_, _, public), _), Holds).

% A rule that asks what else the move says can be tried on a template once all its locutions are chosen.
plan_joint_limit(Game, Locution, Context, Rule, Guard, Steps) :-
    maplist(within_move(Context, Locutions), Steps, Within),
    (   Within == Steps
    ->  true
    ;   ( reads_state(Game, Context, Within) -> Reads = state ; Reads = content ),
        steps_goal(Guard, Switch),
        Goal = disputatio_narrowing:narrow(Context, Rule, Locutions, refuted(Within, Locutions)),
        define(Game, (joint_limit(Locution, Locutions, Context, Reads, Goal) :- Switch))
    ).

within_move(Context, Locutions, Step, Within) :-
    (   Step = step(disputatio_vocabulary:says(Where, Said), _),
        Where == Context
    ->  Within = step(lists:member(Said, Locutions), prim(true, lists:member(Said, Locutions)))
    ;   Within = Step
    ).

% Only negated conditions, such as those that a `require` rule asks for, can fill a hole.
can_fill(Steps) :-
    member(step(_, How), Steps),
    ( How = none(_, _) ; How = any(Branches), member(Branch, Branches), can_fill(Branch) ),
    !.

% Look-ups that must find something, whatever the locution, if the steps are to hold.
precondition([], _, true).
precondition([step(Goal, _)|Steps], Context, Needed) :-
    (   Goal = disputatio_vocabulary:Plain,
        needed(Plain, Where, Test),
        Where == Context
    ->  Needed = (disputatio_vocabulary:Test, More)
    ;   Needed = More
    ),
    precondition(Steps, Context, More).

needed(speaker(C, P), C, speaker(C, P)).
needed(seat(C, Index, P), C, seat(C, Index, P)).
needed(previous(C, P, L), C, \+ \+ previous(C, P, L)).
needed(target_said(C, P, L), C, \+ \+ target_said(C, P, L)).
needed(target_answered(_, C, P, L), C, \+ \+ target_answered(any, C, P, L)).
needed(holds(_, C, P, Store, X), C, anyone_holds(C, P, Store, X)) :-
    subsumes_term(store(_, _, public), Store).

%!  opening_test(+Steps:list, ?Context, -Test) is det.
%
%   Test is cheap, and fails if the first of Steps that can fail does. Most rules fail there.

opening_test(Steps, Context, Test) :-
    (   Steps = [step(disputatio_vocabulary:Goal, _)|Others],
        ( Goal = says(Where, _) -> Needed = (\+ \+ Goal) ; needed(Goal, Where, Needed) ),
        Where == Context
    ->  (   Goal = speaker(_, _)
        ->  opening_test(Others, Context, Next),
            Test = ( disputatio_vocabulary:Goal, Next )
        ;   Test = disputatio_vocabulary:Needed
        )
    ;   Steps = [step(_, helper(Call, Game, Where))|_],
        Where == Context,
        functor(Call, Name, Arity),
        functor(Head, Name, Arity),
        once(findnsols(2, Head-Own-Body, clause(Game:helper(Head, Own), Body), Clauses)),
        Clauses = [Head-Context-Body],
        subsumes_term(Head, Call),
        Head = Call,
        body_test(Body, Context, Found)
    ->  Test = (\+ \+ Found)
    ;   Test = true
    ).

% As opening_test/3, for the compiled body of a helper. Fails if there is no such test.
body_test((First, Rest), Context, Test) :-
    (   First = disputatio_vocabulary:move_in_run(Context, Count),
        ( Rest = (Second, _) -> true ; Second = Rest ),
        Second = disputatio_vocabulary:compared(_, Left, Bound),
        Left == content(Count),
        integer(Bound)
    ->  Test = (First, Second)
    ;   body_test(First, Context, Test)
    ).
body_test((Left ; Right), Context, (One ; Other)) :-
    body_test(Left, Context, One),
    body_test(Right, Context, Other).
body_test(disputatio_vocabulary:Goal, Context, Test) :-
    Goal \= speaker(_, _),
    opening_test([step(disputatio_vocabulary:Goal, _)], Context, Test),
    Test \== true.

% Goal fills the locution's holes so that the rule may not refuse it. The usual `require` rule,
% whose own conditions say nothing of the locution, is compiled. Any other is interpreted by
% refuted/2.
refutation(Steps, Game, Locution, Context, Goal) :-
    (   append(If, [step(Denial, none(Outer, Then))], Steps),
        term_variables(Locution, Holes),
        shared_variables(If, Holes, [])
    ->  steps_goal(If, Test),
        possible_goal(Then, Possible),
        term_variables(Context-Denial, [_|Used]),
        shared_variables(If, Used, Found),
        as_clause(Game, Context-Locution-Found, ( ground(Outer) -> \+ Denial ; Possible ), Asked),
        (   If == []
        ->  Goal = Asked
        ;   as_clause(Game, Context-Found, Test, Given),
            Goal = disputatio_narrowing:met_for_each(Found, Given, Context-Locution, Asked)
        )
    ;   maplist(unfolded, Steps, Unfolded),
        Goal = disputatio_narrowing:refuted(Unfolded, Locution)
    ).

% A helper that denies something may hold however the holes are filled. Its own helpers stay shut, so this ends.
unfolded(step(Goal, How), step(Goal, Unfolded)) :-
    (   How = helper(Call, Game, Context),
        functor(Call, Name, Arity),
        functor(Head, Name, Arity),
        findall(Head-Own-Steps, Game:helper_steps(Head, Own, Steps), [First|Others])
    ->  maplist(clause_branch(Call, Context), [First|Others], Branches),
        Unfolded = clauses(How, Branches)
    ;   Unfolded = How
    ).

clause_branch(Call, Context, Head-Context-Steps, [step(Match, prim(true, Match))|Steps]) :-
    Match = unify_with_occurs_check(Call, Head).

%!  reads_state(+Game, ?Context, +Steps:list) is semidet.
%
%   Whether the steps hold may depend on more than their contents, the game and the theory.

reads_state(Game, Context, Steps) :-
    steps_goal(Steps, Goal),
    trie_new(Visited),
    reads(Goal, Context, Read),
    leads_to_state(Read, Game, Visited),
    !.

leads_to_state(state, _, _).
leads_to_state(helper(Name, Arity), Game, Visited) :-
    trie_insert(Visited, Name/Arity),
    Game:helper_reads(Name, Arity, Read),
    leads_to_state(Read, Game, Visited).

% Read is `state`, helper(Name, Arity), or `logic` for the game's inference forms and the theory.
reads(Goal, Context, Read) :-
    (   ( Goal = (Left, Right) ; Goal = (Left ; Right) ; Goal = (Left -> Right) )
    ->  ( reads(Left, Context, Read) ; reads(Right, Context, Read) )
    ;   ( Goal = (\+ Inner) ; Goal = once(Inner) ; Goal = _:Inner ; Goal = collect(_, Inner, _) )
    ->  reads(Inner, Context, Read)
    ;   Goal = helper(Call, _)
    ->  functor(Call, Name, Arity),
        Read = helper(Name, Arity)
    ;   sub_var(Context, Goal)
    ->  functor(Goal, Name, _),
        (   memberchk(Name, [immediate_consequence, immediately_inconsistent, defeater, attacker, contrary])
        ->  Read = logic
        ;   Read = state
        )
    ).
