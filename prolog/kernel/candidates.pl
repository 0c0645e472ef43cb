:- module(disputatio_candidates,
          [ universe_key/3,
            source/4,
            shapes/4,
            answering/3,
            limits/5,
            narrowed/5,
            pruned/2,
            pruned_together/2,
            pruned_after/3,
            candidate/4
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../language/compiled', [new_key/1]).
:- use_module(context, [game/2]).
:- use_module(memo, [memoized/3]).
:- use_module(narrowing, [narrow_by_limits/3, narrow_to_answer/3, narrow_to_reply/2]).
:- use_module(referee, [linked/4, read_locutions/4, target_locution/2]).
:- use_module(runs, [dialogue_theory/2]).
:- use_module(sorts, [well_sorted/2]).
:- use_module(universe, [fill/3]).

/** <module> The locutions that a listing tries

A shape is a locution with holes that could answer what is owed and reply to the target. Its fillings, less those
that a rule refuses for their content alone, are the same in every dialogue with that game, theory and vocabulary.
So they are worked out once, and remembered.

A Source is source(Context, Filling, Key, Targets), where Targets are the locutions of the move replied to.
*/

%!  universe_key(+Context, +Filling, -Key:integer) is det.
%!  source(+Context, +Filling, +Key, -Source) is det.
%
%   Key stands for the game, the theory and the Filling.

universe_key(Context, Filling, Key) :-
    game(Context, Game),
    Game:serial(Serial),
    ( dialogue_theory(Context, Theory) -> true ; Theory = none ),
    memoized(universe(Serial, Theory, Filling), Key, new_key(Key)).

source(Context, Filling, Key, source(Context, Filling, Key, Targets)) :-
    game(Context, Game),
    ( Game:uses(replies) -> findall(Target, target_locution(Context, Target), Targets) ; Targets = [] ).

%!  shapes(+Source, +Demands:list, ?Name, -Shapes:list) is nondet.
%
%   Shapes are for a move of one locution, and all have that Name and one arity.

shapes(source(Context, Filling, Key, Targets), Demands, Name, Shapes) :-
    game(Context, Game),
    (   % A theory may have too many replies to list, and one is enough to show that a player is not stuck.
        Filling == finite,
        dialogue_theory(Context, _)
    ->  shape(Game, Context, Demands, Name-Shape),
        Shapes = [Shape]
    ;   Demands == [],
        \+ links_by_state(Game, Targets, _)
    ->  memoized(shapes(Key, Targets), Runs, runs(Game, Context, [], Runs)),
        member(Name-Shapes, Runs)
    ;   runs(Game, Context, Demands, Runs),
        member(Name-Shapes, Runs)
    ).

shape(Game, Context, Demands, Name-Shape) :-
    answering(Demands, Context, [Shape]),
    narrow_to_reply(Context, Shape),
    Game:declared(Shape, Name-_, _).

runs(Game, Context, Demands, Runs) :-
    findall(Named, shape(Game, Context, Demands, Named), All),
    runs(All, Runs).

runs([], []).
runs([Name-Shape|Named], Runs) :-
    runs(Named, Later),
    (   Later = [Name-[Next|Shapes]|Others],
        same_functor(Shape, Next)
    ->  Runs = [Name-[Shape, Next|Shapes]|Others]
    ;   Runs = [Name-[Shape]|Later]
    ).

same_functor(One, Other) :-
    functor(One, Name, Arity),
    functor(Other, Name, Arity).

links_by_state(Game, Targets, Locution) :-
    member(Target, Targets),
    \+ \+ Game:links_by_state(Target, Locution),
    !.

%!  answering(+Demands:list, +Context, ?Locutions:list) is nondet.

answering([], _, _).
answering([Demand|Demands], Context, Locutions) :-
    member(Locution, Locutions),
    narrow_to_answer(Context, Demand, Locution),
    answering(Demands, Context, Locutions).

%!  limits(+Context, +Targets:list, +Shape, -Fillers:list, -Checks:list) is det.
%
%   Fillers and Checks are the keys of the rules that may apply here to a locution with the name of
%   Shape. Fillers can fill its holes, and Checks read the dialogue. Checks also has `link` if the
%   reply rules read the dialogue.

limits(Context, Targets, Shape, Fillers, Checks) :-
    game(Context, Game),
    same_functor(Shape, Any),
    ( links_by_state(Game, Targets, Any) -> Checks = [link|Others] ; Checks = Others ),
    (   \+ \+ Game:limited(Any)
    ->  findall(limit(Use, Reads, Key), Game:limit(Any, Context, Use, Reads, Key), Limits),
        sorted_limits(Limits, Fillers, Others)
    ;   Fillers = [],
        Others = []
    ).

sorted_limits([], [], []).
sorted_limits([limit(Use, Reads, Key)|Limits], Fillers, Checks) :-
    ( Use == fills -> Fillers = [Key|MoreFillers] ; Fillers = MoreFillers ),
    ( Reads == state -> Checks = [Key|MoreChecks] ; Checks = MoreChecks ),
    sorted_limits(Limits, MoreFillers, MoreChecks).

%!  narrowed(+Context, +Filling, +Fillers:list, ?Shape, -Sorts:list) is nondet.
%
%   Fill the holes of Shape as far as its sorts and the rules with the keys Fillers can. Sorts are what is left
%   for fill/3.

narrowed(Context, Filling, Fillers, Shape, Sorts) :-
    game(Context, Game),
    Game:declared(Shape, _, Declared),
    narrow_by_limits(Fillers, Context, Shape),
    (   % To try each value in turn would show the secret to a player who has made no guess.
        Filling == open,
        \+ \+ Game:secretly_limited(Shape)
    ->  \+ \+ well_sorted(Declared, Context),
        Sorts = []
    ;   Sorts = Declared,
        well_sorted(Sorts, Context),
        % The values that have just been chosen may let a rule fill the other holes.
        (   Fillers \== [],
            \+ ground(Shape),
            member(Sort-_, Sorts),
            memberchk(Sort, [player, one_of(_), integer(_, _), formulas])
        ->  narrow_by_limits(Fillers, Context, Shape)
        ;   true
        )
    ).

%!  pruned(+Context, +Shape) is semidet.
%
%   Shape has holes, and some rule refuses it however they are filled.

pruned(Context, Shape) :-
    \+ ground(Shape),
    game(Context, Game),
    copy_term(Shape, Any),
    Game:limit(Any, Context, prunes, _, Key),
    \+ narrow_by_limits([Key], Context, Shape),
    !.

%!  pruned_together(+Context, +Locutions:list) is semidet.
%
%   Some rule refuses these as one move, however their holes are filled. Only the first meets the stores as
%   they are now.

pruned_together(Context, Locutions) :-
    game(Context, Game),
    Game:joint_limit(Pattern, Locutions, Context, Reads, Goal),
    ( Reads == state -> Locutions = [Locution|_] ; member(Locution, Locutions) ),
    subsumes_term(Pattern, Locution),
    Pattern = Locution,
    \+ Goal,
    !.

%!  pruned_after(+Context, +First, +Second) is semidet.
%
%   Second needs an item that no store has, and First, however it is filled, adds nothing to any.

pruned_after(Context, First, Second) :-
    game(Context, Game),
    Game:needs_held(Pattern, Context, Lookup),
    subsumes_term(Pattern, Second),
    \+ ( Pattern = Second, Lookup ),
    same_functor(First, Any),
    \+ (   Game:source(rule(_), rule(_, effect(Any, _, Actions), _), _),
           member(Action, Actions),
           functor(Action, add, _)
       ),
    !.

%!  candidate(+Source, +Fillers, +Shapes:list, -Candidate) is nondet.
%
%   Candidate is Locution-Written, from one of Shapes. Fillers is as limits/5 gives it, or is `later` for a locution
%   that is not the first of its move.

candidate(Source, Fillers, Shapes, Candidate) :-
    Source = source(Context, Filling, Key, Targets),
    game(Context, Game),
    Shapes = [First|_],
    (   ( Fillers == later -> Keys = [] ; Keys = Fillers ),
        ( Keys \== [] -> true ; Game:declared(First, _, Sorts), memberchk(player-_, Sorts) )
    ->  member(Shape, Shapes),
        narrowed(Context, Filling, Keys, Shape, _),
        Settled = [Shape]
    ;   Settled = Shapes
    ),
    memoized(candidates(Key, Targets, Settled), Candidates, all_filled(Source, Settled, Candidates)),
    (   Candidates == many
    ->  member(One, Settled),
        \+ ( Fillers \== later, pruned(Context, One) ),
        filled(Source, One, Candidate)
    ;   member(Candidate, Candidates)
    ).

% Candidates is `many` if the list would be too long to remember. The filling `finite` only asks
% whether a player is stuck, for which one candidate is enough, so its limit is low.
all_filled(Source, Shapes, Candidates) :-
    ( arg(2, Source, finite) -> Most = 32 ; Most = 10_000 ),
    once(findnsols(Most, Candidate, ( member(Shape, Shapes), filled(Source, Shape, Candidate) ), Found)),
    ( length(Found, Most) -> Candidates = many ; Candidates = Found ).

filled(source(Context, Filling, _, Targets), Shape, Locution-Written) :-
    game(Context, Game),
    narrowed(Context, Filling, [], Shape, Sorts),
    same_functor(Shape, Any),
    ( ( Targets == [] ; links_by_state(Game, Targets, Any) ) -> Linked = true ; Linked = false ),
    fill(Sorts, Context, Filling),
    once(Game:declared(Shape, Written, _)),
    (   ground(Shape)
    ->  once(read_locutions([Written], Game, Context, [Locution])),
        \+ ( Game:content_limit(Locution, Key), Game:refusal(Locution, Context, Key, _) ),
        ( Linked == true -> true ; linked(Game, Context, Locution, _) )
    ;   Locution = Shape
    ).
