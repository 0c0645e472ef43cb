:- module(disputatio_classes,
          [ class/3,
            class_way/4
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(budgets, [new_budget/3, spend/3]).
:- use_module(orderings, [joined_strength/4, no_strength/1, step_strength/4, strength_cost/3]).
:- use_module(tables, [derived_table/4, group/3, id_step/3, known_id/2, put_groups/3, with_table/2]).

/** <module> Arguments under the weakest link, listed by kind

Under the weakest link, an argument's strength depends on all of its parts. class(Id, Strength)
stands for every argument with that conclusion and strength. There are finitely many classes, even
where rules are cyclic.
*/

%!  class(+Theory, +Id, -Class) is nondet.

class(Theory, Id, Class) :-
    derived_table(Theory, classes, put_classes(Theory), Table),
    trie_lookup(Table, classes(Id), Classes),
    member(Class, Classes).

%!  class_way(+Theory, +Class, -Step, -Children:list) is nondet.
%
%   Step, applied to arguments of the classes Children, gives one of Class.

class_way(Theory, Class, Step, Children) :-
    derived_table(Theory, classes, put_classes(Theory), Table),
    trie_lookup(Table, ways(Class), Ways),
    member(Step-Children, Ways).

put_classes(Theory, Table) :-
    findall(Id-Step, ( known_id(Theory, Id), id_step(Theory, Id, Step) ), All),
    length(All, StepCount),
    new_budget(argument_classes, too_many_classes, Budget),
    % The limit is on the ways beyond one for each step.
    spend(Budget, unknown, -StepCount),
    with_table(Scratch, all_ways(All, search(Theory, Scratch, Budget), Classes, Ways)),
    put_groups(Table, classes, Classes),
    put_groups(Table, ways, Ways).

all_ways(All, Search, Classes, Ways) :-
    arg(2, Search, Scratch),
    findall(Used-(Number-Last),
            ( member(Id-Step, All),
              Step = step(Number, _, _, Body),
              sort(0, @>=, Body, [Last|_]),
              trie_insert(Scratch, step(Number), Id-Step),
              member(Used, Body)
            ),
            Uses),
    put_groups(Scratch, uses, Uses),
    findall(Way, ( member(Id-Step, All), arg(4, Step, []), way(Search, Id, Step, none, Way) ), Ways, Tail),
    saturate(Ways, Tail, Search, Classes).

% Queue is an open list of ways, ending in Tail, to which new ways are added. Each way is found
% once, when the last of its children is.
saturate(Queue, Tail, Search, Classes) :-
    (   Queue == Tail
    ->  Tail = [],
        Classes = []
    ;   Queue = [Class-_|More],
        Class = class(Id, Strength),
        arg(2, Search, Scratch),
        (   trie_insert(Scratch, found(Id, Strength), true)
        ->  Classes = [Id-Class|MoreClasses],
            group(Scratch, uses(Id), Uses),
            findall(Way, ( member(Use, Uses), way_using(Search, Use, Class, Way) ), Tail, NewTail),
            saturate(More, NewTail, Search, MoreClasses)
        ;   saturate(More, Tail, Search, Classes)
        )
    ).

% A rule's body is not searched until its last-derived formula has a class, which keeps long bodies
% cheap.
way_using(Search, Number-Last, Class, Way) :-
    arg(2, Search, Scratch),
    once(trie_gen(Scratch, found(Last, _), _)),
    trie_lookup(Scratch, step(Number), Head-Step),
    way(Search, Head, Step, Class, Way).

way(Search, Head, Step, Newest, class(Head, Strength)-(Step-Children)) :-
    Search = search(Theory, Scratch, Budget),
    Step = step(_, _, _, Body),
    maplist(choices(Scratch, Newest), Body, Choices),
    no_strength(None),
    foldl(chosen(Theory), Choices, Children, None, Joined),
    step_strength(Theory, Step, Joined, Strength),
    strength_cost(Theory, Strength, Cost),
    spend(Budget, unknown, Cost).

choices(Scratch, Newest, Id, Classes) :-
    (   Newest = class(Id, _)
    ->  Classes = [Newest]
    ;   findall(class(Id, Strength), trie_gen(Scratch, found(Id, Strength), _), [First|Others]),
        sort([First|Others], Classes)
    ).

chosen(Theory, Classes, class(Id, Strength), Joined0, Joined) :-
    member(class(Id, Strength), Classes),
    joined_strength(Theory, Joined0, Strength, Joined).

disputatio_problems:wording(too_many_classes(Most),
    "The weakest link needs the arguments listed by strength, and there are more than the limit of ~D \c
     combinations. With last_link or no ordering, none are listed.", [Most]).
