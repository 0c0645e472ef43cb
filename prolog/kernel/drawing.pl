:- module(disputatio_drawing,
          [ drawn_move/6
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../limits', [limit/2]).
:- use_module(context, [context/4]).
:- use_module(listing, [offer/4, offered_move/5]).
:- use_module(play, [listed_move/5]).
:- use_module(state, [open_journal/3]).

/** <module> Drawing a legal move at random, without listing them all */

%!  drawn_move(+State, +Game, +Speaker, +Filling, +Seed:integer, -Move) is semidet.
%
%   Seed picks a locution that Speaker may use, then a target for it, and then a move with no holes. The choice
%   does not depend on what the locutions are called.

drawn_move(State, Game, Speaker, Filling, Seed, move(Speaker, Written, Target)) :-
    (   \+ Game:uses(combination)
    ->  open_journal(State, judging, Journal),
        context(Journal, Game-0, Speaker, Open),
        findall(Name-Offer, offer(Open, Filling, Name, Offer), Named)
    ;   findall(Name-listed(Said, To),
                (   listed_move(State, Game, Speaker, Filling, move(_, Said, To)),
                    ground(Said),
                    Said = [Name-_|_]
                ),
                Named)
    ),
    by_name(Named, Groups),
    shuffled(Groups, Seed, Offers, Second),
    shuffled(Offers, Second, Offer, Third),
    ( Offer = listed(Written, Target) -> true ; offered_move(Offer, Open, at_random(Third), Written, Target) ),
    ground(Written),
    !.

at_random(Seed, Item, Goal) :-
    limit(listed_moves, Most),
    findnsols(Most, Item, Goal, Items),
    shuffled(Items, Seed, Item, _).

by_name([], []).
by_name([Name-Offer|Named], [[Offer|Offers]|Groups]) :-
    named(Named, Name, Offers, Others),
    by_name(Others, Groups).

named([], _, [], []).
named([Pair|Pairs], Name, Offers, Others) :-
    (   Pair = Name-Offer
    ->  Offers = [Offer|More],
        named(Pairs, Name, More, Others)
    ;   Others = [Pair|Rest],
        named(Pairs, Name, Offers, Rest)
    ).

% Item is each of Items, in an order that Seed fixes. The generator is Park and Miller's.
shuffled(Items, Seed, Item, Last) :-
    keyed(Items, Seed, Last, Keyed),
    keysort(Keyed, Sorted),
    member(_-Item, Sorted).

keyed([], Seed, Seed, []).
keyed([Item|Items], Seed, Last, [Next-Item|Keyed]) :-
    Next is Seed * 48271 mod 2147483647,
    keyed(Items, Next, Last, Keyed).
