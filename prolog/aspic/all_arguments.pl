:- module(disputatio_all_arguments,
          [ listed_framework/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../logic/structure', [conclusion/2]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(arguments, [argument_reading/4, defeats_point/4]).
:- use_module(budgets, [new_budget/3, spend/3, spent/2]).
:- use_module(conflicts, [attack/5]).
:- use_module(families, [defeating_family/5]).
:- use_module(members, [family_member/3]).
:- use_module(tables,
              [ formula_id/3, id_formula/3, id_step/3, known_id/2, put_groups/3, theory/2, theory_ordering/3,
                with_table/2
              ]).
:- autoload(classes, [class/3]).

/** <module> Every argument of a theory, and every defeat

A circular argument is listed only where the ordering may let it defeat something that no shorter
argument does.
*/

%!  listed_framework(+Handle, +Seconds, -Parts:list) is det.
%
%   Parts is three lists, which give for each argument its text, the number of its conclusion, and
%   the positions of its defeaters, from 0. Seconds is the time allowed, which may be infinite.

listed_framework(Handle, Seconds, [Texts, Ids, Defeaters]) :-
    theory(Handle, Theory),
    get_time(Start),
    new_budget(listed_arguments, too_many_arguments, Count),
    new_budget(listed_parts, too_many_steps, Parts),
    with_table(Table, listed(listing(Theory, Table, Count, Parts, Start-Seconds), Texts, Ids, Defeaters)).

listed(Listing, Texts, Ids, Defeaters) :-
    findall(Argument, new_argument(Listing, Argument), Arguments),
    findall(Text, member(listed(_, Text, _, _, _), Arguments), Texts),
    findall(Id, member(listed(_, _, Id, _, _), Arguments), Ids),
    findall(Id-(Position-Strengths), member(listed(Position, _, Id, Strengths, _), Arguments), Pairs),
    arg(2, Listing, Table),
    put_groups(Table, for, Pairs),
    findall(Positions, ( member(listed(_, _, _, _, Points), Arguments), defeaters(Listing, Points, Positions) ),
            Defeaters).

new_argument(Listing, listed(Position, Text, Id, Strengths, Attacked)) :-
    Listing = listing(Theory, Table, Count, _, _),
    listed_family(Theory, Family),
    trie_insert(Table, family(Family), true),
    family_member(Theory, Family, Argument),
    content_text(Argument, Text),
    variant_sha1(Text, Digest),
    trie_insert(Table, seen(Digest), true),
    spent(Count, Position),
    spend(Count, unknown, 1),
    argument_reading(Theory, Argument, Strengths, Points),
    count_parts(Listing, Points),
    findall(Point, ( member(Point, Points), \+ \+ point_attacker(Theory, Point, _) ), Attacked),
    conclusion(Argument, Conclusion),
    formula_id(Theory, Conclusion, Id).

listed_family(Theory, Id) :-
    known_id(Theory, Id).
listed_family(Theory, Family) :-
    theory_ordering(Theory, Link, Comparison),
    Link \== none,
    known_id(Theory, Id),
    (   Link == weakest_link
    ->  Comparison == democratic,
        class(Theory, Id, Family)
    ;   id_formula(Theory, Id, Formula),
        id_step(Theory, Id, Step),
        defeating_family(Theory, Formula, Step, _, Family)
    ).

point_attacker(Theory, point(Conclusion, Step, _), Id) :-
    attack(Theory, Conclusion, Step, Id, _).

defeaters(Listing, Points, Positions) :-
    findall(Position, ( member(Point, Points), point_defeaters(Listing, Point, On), member(Position, On) ), All),
    count_parts(Listing, All),
    sort(All, Positions).

point_defeaters(listing(Theory, Table, _, _, _), Point, Positions) :-
    Point = point(_, step(Number, _, _, _), Strength),
    (   trie_lookup(Table, on(Number, Strength), Positions)
    ->  true
    ;   findall(Position,
                ( point_attacker(Theory, Point, Id),
                  trie_lookup(Table, for(Id), Attackers),
                  member(Position-Strengths, Attackers),
                  defeats_point(Theory, Id, Strengths, Point)
                ),
                Positions),
        trie_insert(Table, on(Number, Strength), Positions)
    ).

count_parts(listing(_, _, _, Budget, Start-Seconds), Parts) :-
    get_time(Now),
    ( Now - Start > Seconds -> problem(time, unknown, listing_too_slow) ; true ),
    length(Parts, Count),
    spend(Budget, unknown, Count).

disputatio_problems:wording(listing_too_slow, "The time limit passed while the arguments were being listed.", []).
disputatio_problems:wording(too_many_arguments(Most), Format, [Most, "arguments"]) :-
    too_many_listed(Format).
disputatio_problems:wording(too_many_steps(Most), Format, [Most, "steps and defeats"]) :-
    too_many_listed(Format).

too_many_listed("This needs the theory's arguments listed, which passes the limit of ~D ~w. The grounded, \c
                 complete, preferred, stable and ideal semantics list none.").
