:- module(disputatio_universe,
          [ universe/4,
            default_width/2,
            universe_formulas/2,
            fill/3,
            open_ended/3
          ]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/numbers', [numeric/2]).
:- use_module('../logic/structure', [is_formula/1]).
:- use_module(runs, [dialogue_theory/2]).
:- use_module(sorts, [of_sort/3]).
:- use_module(theory, [offered_argument/2]).

/** <module> The universe of moves: every way to fill a template, by its sorts and from a vocabulary

Listing, searching and agents all take their moves from here. A Filling is one of

  | open                    | leave the holes                                                         |
  | finite                  | fill only those that have finitely many values, whatever the vocabulary |
  | a universe              | fill every hole                                                         |
  | with_templates(Universe) | fill every hole, and also give the template as it is                   |

A universe is universe(Formulas, Wholes, Numbers, Width). Wholes are arguments and lists that are given
whole. One that is made from Formulas has up to Width items, and an argument's conclusion counts as one.
*/

%!  universe(+Words:list, +Width, +Numbers:list, -Universe) is det.
%
%   Numbers fill only the holes of a numeric sort. Width may be `default`.

universe(Words, Wanted, Others, universe(Formulas, Wholes, Numbers, Width)) :-
    findall(Word, ( member(Word, Words), is_formula(Word) ), Formulas),
    findall(Word, ( member(Word, Words), \+ is_formula(Word) ), Wholes),
    findall(Word, ( member(Word, Words), numeric(Word, _) ), Found, Others),
    list_to_set(Found, Numbers),
    length(Formulas, Count),
    ( Wanted == default -> default_width(Count, Width) ; Width = Wanted ).

%!  default_width(+Words:integer, -Width:integer) is det.
%
%   Width is three, or less where so many words would give one hole too many fillings.

default_width(Count, Width) :-
    limit(hole_fillings, Most),
    ( member(Fitting, [3, 2]), Count ^ Fitting =< Most -> Width = Fitting ; Width = 1 ).

%!  universe_formulas(+Universe, -Formulas:list) is det.

universe_formulas(universe(Formulas, _, _, _), Formulas).

%!  fill(+Sorts:list, +Context, +Filling) is nondet.
%
%   Sorts are the Sort-Content pairs of a locution, once well_sorted/2 has passed them.

fill(Sorts, Context, Filling) :-
    (   Filling == open
    ->  true
    ;   Filling = with_templates(Universe)
    ->  (   fill_each(Sorts, Context, Universe)
        ;   once(( member(Sort-Content, Sorts), \+ ground(Content), \+ from_theory(Sort, Context, _) ))
        )
    ;   fill_each(Sorts, Context, Filling)
    ).

fill_each([], _, _).
fill_each([Sort-Content|Sorts], Context, Filling) :-
    (   ground(Content)
    ->  true
    ;   from_theory(Sort, Context, Theory)
    ->  offered_argument(Theory, Content)
    ;   Filling == finite
    ->  ( Sort = integer(Low, High) -> whole_range(Low, High, Content) ; true )
    ;   fill_hole(Sort, Content, Context, Filling)
    ),
    fill_each(Sorts, Context, Filling).

from_theory(argument, Context, Theory) :-
    dialogue_theory(Context, Theory).

% The ends come first, because a rule that asks for more or less than before allows one of them if any.
whole_range(Low, High, Number) :-
    limit(listed_moves, Most),
    (   High - Low < Most
    ->  ( Number = High ; between(Low, High, Number) )
    ;   true
    ).

fill_hole(Sort, Content, Context, Universe) :-
    Universe = universe(Formulas, Wholes, Numbers, _),
    (   memberchk(Sort, [formula, formulas, argument, content])
    ->  (   member(Content, Wholes),
            of_sort(Sort, Content, Context)
        ;   Sort == argument,
            var(Content),
            Content = since(_, _, _),
            fill_term(Content, Universe)
        ;   fill_term(Content, Universe)
        )
    ;   (   Sort = integer(Low, High)
        ->  sort([Low, High|Numbers], Words)
        ;   ( Sort == number ; Sort == integer )
        ->  sort([0, 1|Numbers], Words)
        ;   Words = Formulas
        ),
        member(Content, Words),
        of_sort(Sort, Content, Context)
    ).

% An argument that is made up here has formulas for its premises, and no named rule.
fill_term(Term, Universe) :-
    Universe = universe(Formulas, _, _, Width),
    (   var(Term)
    ->  member(Term, Formulas)
    ;   ground(Term)
    ->  true
    ;   Term = since(Conclusion, Premises, Rule)
    ->  ( var(Premises) -> Premises = [_|_] ; true ),
        ( var(Rule) -> Rule = [] ; true ),
        Room is Width - 1,
        fill_term(Conclusion, Universe),
        fill_list(Premises, Room, Universe),
        fill_term(Rule, Universe)
    ;   Term = [_|_]
    ->  fill_list(Term, Width, Universe)
    ;   compound_name_arguments(Term, _, Arguments),
        ( fill_term(Arguments, Universe) ; whole_word(Term, Formulas) )
    ).

% A word may fit a pattern such as `_ & _` although its parts are no words.
whole_word(Pattern, Formulas) :-
    term_variables(Pattern, Holes),
    member(Pattern, Formulas),
    \+ forall(member(Hole, Holes), memberchk(Hole, Formulas)).

% Items that the template spells out are filled even where there is no room for more.
fill_list(Items, Room, Universe) :-
    (   var(Items),
        Items = []
    ;   ( var(Items) -> Room > 0 ; true ),
        Items = [Item|More],
        Less is Room - 1,
        fill_term(Item, Universe),
        fill_list(More, Less, Universe)
    ;   Items == []
    ).

%!  open_ended(+Sorts:list, +Context, ?Kind) is nondet.
%
%   A hole has more fillings than any universe holds, even from a fixed set of formulas. Kind is `lists` for a
%   list or an argument of any size, and `numbers` for any number from a long range.

open_ended(Sorts, Context, Kind) :-
    member(Sort-Content, Sorts),
    \+ ground(Content),
    \+ from_theory(Sort, Context, _),
    (   memberchk(Sort, [number, integer, integer(_, _)])
    ->  Kind = numbers
    ;   ( memberchk(Sort, [argument, content]) ; Sort == formulas, \+ is_list(Content) )
    ->  Kind = lists
    ).
