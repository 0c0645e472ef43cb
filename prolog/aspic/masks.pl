:- module(disputatio_masks,
          [ mask_union/5,
            mask_weaker/4
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(ranks, [rank_level/3]).
:- use_module(tables, [derived_table/4, group/3, with_table/2]).

/** <module> Large sets of ranks, as bits

Under the weakest link, an argument at the end of a long chain can have thousands of rules that
cannot be compared. Their set is mask(Members, Eclipsed, Beaten): three numbers with a bit for each
level of rank. Eclipsed are the levels that would change no comparison by joining the set. Beaten
are those below all of the members, for the elitist comparison, and those below some member, for the
democratic one. A set passed in may also be a list, as in orderings.pl. None is empty.
*/

%!  mask_union(+Comparison, +Theory, +Left, +Right, -Mask) is det.

mask_union(Comparison, Theory, Left, Right, mask(Members, Eclipsed, Beaten)) :-
    as_mask(Left, Comparison, Theory, mask(Members1, Eclipsed1, Beaten1)),
    as_mask(Right, Comparison, Theory, mask(Members2, Eclipsed2, Beaten2)),
    Eclipsed is Eclipsed1 \/ Eclipsed2,
    Members is (Members1 \/ Members2) /\ \Eclipsed,
    ( Comparison == elitist -> Beaten is Beaten1 /\ Beaten2 ; Beaten = Eclipsed ).

%!  mask_weaker(+Comparison, +Theory, +Set, +Other) is semidet.

mask_weaker(Comparison, Theory, Set, Other) :-
    as_mask(Set, Comparison, Theory, mask(Members, _, _)),
    as_mask(Other, Comparison, Theory, mask(_, _, Beaten)),
    ( Comparison == elitist -> Members /\ Beaten =\= 0 ; Members /\ \Beaten =:= 0 ).

as_mask(Set, Comparison, Theory, Mask) :-
    (   Set = [Member]
    ->  member_mask(Member, Comparison, Theory, Mask)
    ;   Set = [Member|Others]
    ->  mask_union(Comparison, Theory, [Member], Others, Mask)
    ;   Mask = Set
    ).

member_mask(unranked, _, _, mask(1, 0, 0)).
member_mask(rank(Name), Comparison, Theory, mask(Bit, Eclipsed, Beaten)) :-
    rank_level(Theory, Name, Level),
    Bit is 1 << Level,
    beyond(Theory, below, Name, Beaten),
    ( Comparison == elitist -> beyond(Theory, above, Name, Eclipsed) ; Eclipsed = Beaten ).

% Bits are the levels strictly above Name, or strictly below it, as Side says.
beyond(Theory, Side, Name, Bits) :-
    rank_level(Theory, Name, Level),
    derived_table(Theory, masks, left_empty, Table),
    (   trie_lookup(Table, Side-Level, Known)
    ->  Bits = Known
    ;   with_table(Seen, findall(Next, next_level(Theory, Side, Level, Seen, Name, Next), Nexts)),
        foldl(reached(Theory, Side), Nexts, 0, Bits),
        % Another thread may have worked out the same bits meanwhile.
        with_mutex(disputatio_masks,
                   ( trie_lookup(Table, Side-Level, _) -> true ; trie_insert(Table, Side-Level, Bits) ))
    ).

left_empty(_).

% Next is of another level, and is directly above or below Name, or a name as strong as Name.
next_level(Theory, Side, Level, Seen, Name, Next) :-
    trie_insert(Seen, Name),
    Key =.. [Side, Name],
    group(Theory, Key, Names),
    member(Other, Names),
    ( rank_level(Theory, Other, Level) -> next_level(Theory, Side, Level, Seen, Other, Next) ; Next = Other ).

reached(Theory, Side, Name, Bits0, Bits) :-
    rank_level(Theory, Name, Level),
    beyond(Theory, Side, Name, Further),
    Bits is Bits0 \/ Further \/ 1 << Level.
