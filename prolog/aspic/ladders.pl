:- module(disputatio_ladders,
          [ rule_ladders/3,
            class_ladders/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(orderings, [no_weaker/3]).
:- use_module(ranks, [outranks/3, rank_level/3]).

/** <module> The rivals for one conclusion, from the strongest down

Rivals are the rules, or the classes, for one conclusion. A ladder lists rivals so that, if one is
weaker than some target, so are all those after it. The rivals that defeat a target are then the top
of the ladder, and one node of the circuit can stand for them. Rivals that are all ranked against
each other make a single ladder.
*/

%!  rule_ladders(+Theory, +Steps:list, -Ladders:list(list)) is det.
%!  class_ladders(+Theory, +Classes:list, -Ladders:list(list)) is det.

rule_ladders(Theory, Steps, Ladders) :-
    ladders(Steps, step_key(Theory), step_no_weaker(Theory), Ladders).

class_ladders(Theory, Classes, Ladders) :-
    ladders(Classes, class_key(Theory), class_no_weaker(Theory), Ladders).

ladders(Rivals, Keying, NoWeaker, Ladders) :-
    maplist(Keying, Rivals, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, [First|Others]),
    Ladders = [[First|Rungs]|More],
    split(Others, First, NoWeaker, Rungs, More).

split([], _, _, [], []).
split([Rival|Rivals], Above, NoWeaker, Rungs, Ladders) :-
    (   call(NoWeaker, Above, Rival)
    ->  Rungs = [Rival|Lower], Ladders = More
    ;   Rungs = [], Ladders = [[Rival|Lower]|More]
    ),
    split(Rivals, Rival, NoWeaker, Lower, More).

step_key(Theory, Step, Level-Step) :-
    arg(3, Step, Name),
    rank_level(Theory, Name, Level).

step_no_weaker(Theory, step(_, _, Above, _), step(_, _, Below, _)) :-
    rank_level(Theory, Above, Level),
    ( ( Level =:= 0 ; rank_level(Theory, Below, Level) ) -> true ; outranks(Theory, Above, Below) ).

class_key(Theory, Class, (PremiseLevels-RuleLevels)-Class) :-
    Class = class(_, strength(Rules, Premises)),
    levels(Theory, Rules, RuleLevels),
    levels(Theory, Premises, PremiseLevels).

levels(Theory, Set, Levels) :-
    findall(Level, ( is_list(Set), member(rank(Name), Set), rank_level(Theory, Name, Level) ), Levels).

class_no_weaker(Theory, class(_, Above), class(_, Below)) :-
    no_weaker(Theory, Above, Below).
