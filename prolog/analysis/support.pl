:- module(disputatio_support,
          [ support_cycle/4,
            standing_support/3,
            cycle_text/2
          ]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module('../syntax/printer', [contents_texts/2]).
:- use_module(acts, [commitment/3]).

/** <module> Who has defended what by what

A Support is support(Player, Statement, Ground). It stands until its player gives up either of the two.
*/

%!  standing_support(+Acts, +Removed:list, +Support) is semidet.
%
%   Removed holds item(Store, Owner, Item) terms.

standing_support(Acts, Removed, support(Player, Statement, Ground)) :-
    \+ ( member(item(Store, Player, Item), Removed),
         ( Item == Statement ; Item == Ground ),
         commitment(Acts, Store, Item)
       ).

%!  support_cycle(:Grounds, +Statement, +Ground, -Cycle:list) is semidet.
%
%   Cycle is a shortest list of statements from Statement through Ground and back, each resting on the
%   next. call(Grounds, S, G) gives each ground G of S.

:- meta_predicate support_cycle(2, +, +, -).

support_cycle(Grounds, Statement, Ground, Cycle) :-
    setup_call_cleanup(( trie_new(Seen), trie_insert(Seen, Ground, true) ),
                       back_to_start([[Ground, Statement]], Grounds, Statement, Seen, Reversed),
                       trie_destroy(Seen)),
    reverse(Reversed, Cycle).

back_to_start(Trails, Grounds, Statement, Seen, Trail) :-
    (   memberchk([Statement|Rest], Trails)
    ->  Trail = [Statement|Rest]
    ;   Trails \== [],
        longer_trails(Trails, Grounds, Seen, Longer),
        back_to_start(Longer, Grounds, Statement, Seen, Trail)
    ).

longer_trails([], _, _, []).
longer_trails([[Last|Trail]|Trails], Grounds, Seen, Longer) :-
    findall(Next, ( call(Grounds, Last, Next), trie_insert(Seen, Next, true) ), Nexts),
    extended(Nexts, [Last|Trail], Extended),
    append(Extended, More, Longer),
    longer_trails(Trails, Grounds, Seen, More).

extended([], _, []).
extended([Next|Nexts], Trail, [[Next|Trail]|More]) :-
    extended(Nexts, Trail, More).

%!  cycle_text(+Cycle:list, -Text) is det.

cycle_text(Cycle, Text) :-
    contents_texts(Cycle, [First|Others]),
    atomic_list_concat(Others, ', which rests on ', Rest),
    format(string(Text), "~w rests on ~w", [First, Rest]).
