:- module(disputatio_filling,
          [ filling/3,
            fill/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../logic/structure', [is_formula/1]).
:- use_module(runs, [dialogue_theory/2]).
:- use_module(theory, [offered_argument/2, offered_formulas/2]).

/** <module> Filling the holes of a template from a vocabulary or a theory

A Filling is `open`, which leaves holes; `arguments`, which fills in only the theory's arguments; or
words(Formulas, Arguments).
*/

%!  filling(+Context, +Vocabulary, -Filling) is det.
%
%   Vocabulary is a list of formulas and arguments, `default`, or `templates`.

filling(Context, Vocabulary, Filling) :-
    (   is_list(Vocabulary)
    ->  findall(Word, ( member(Word, Vocabulary), is_formula(Word) ), Formulas),
        findall(Word, ( member(Word, Vocabulary), Word = since(_, _, _) ), Arguments),
        Filling = words(Formulas, Arguments)
    ;   Vocabulary == default,
        offered_formulas(Context, Formulas)
    ->  Filling = words(Formulas, [])
    ;   Filling = open
    ).

%!  fill(+Sorts:list, +Context, +Filling) is nondet.
%
%   Sorts are the Sort-Content pairs of a locution.

fill([], _, _).
fill([Sort-Content|Sorts], Context, Filling) :-
    (   ( Filling == open ; ground(Content) )
    ->  true
    ;   Sort == argument,
        dialogue_theory(Context, Theory)
    ->  offered_argument(Theory, Content)
    ;   Filling = words(Formulas, Arguments)
    ->  (   member(Content, Arguments),
            ( Sort == argument -> true ; Sort == content )
        ;   Sort == argument,
            var(Content),
            Content = since(_, _, _),
            fill_term(Content, Formulas)
        ;   fill_term(Content, Formulas)
        )
    ;   true
    ),
    fill(Sorts, Context, Filling).

% An argument that is made up here has one premise and no named rule.
fill_term(Term, Formulas) :-
    (   var(Term)
    ->  member(Term, Formulas)
    ;   ground(Term)
    ->  true
    ;   Term = since(Conclusion, Premises, Rule)
    ->  ( var(Premises) -> Premises = [_] ; true ),
        ( var(Rule) -> Rule = [] ; true ),
        fill_term([Conclusion, Premises, Rule], Formulas)
    ;   Term = [Item|Items]
    ->  ( var(Items) -> Items = [] ; true ),
        fill_term(Item, Formulas),
        fill_term(Items, Formulas)
    ;   compound_name_arguments(Term, _, Arguments),
        fill_term(Arguments, Formulas)
    ).
