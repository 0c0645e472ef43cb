:- module(disputatio_denials,
          [ denials/4,
            denial_places/4,
            denied_arguments/4,
            argument_point/2,
            foreign_places/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module('../aspic/tables', [grouped/2, with_table/2]).
:- use_module('../logic/structure', [conclusion/2, inference/2, negation/2, sorted_inference/2, subargument/2]).
:- use_module('../syntax/parser', [parse_content/2]).
:- autoload('../aspic/arguments', [step_readings/3, theory_denials/4]).

/** <module> Which of the formulas said in a dialogue deny which of its statements and steps

The dialectical graph and the AIF export both take their conflicts from here. Theory is a handle, or `none`.
*/

%!  denials(+Theory, +Formulas:list, +Points:list, -Pairs:list) is det.
%
%   Formulas and Points are lists of pairs Content-Key. A point is something that can be denied: a
%   formula, or an argument that stands for its last step. Pairs has [FormulaKey, PointKey] wherever
%   the formula denies the point.

denials(Theory, Formulas, Points, Pairs) :-
    sort(Points, Distinct),
    grouped(Distinct, Groups),
    with_table(Said,
               ( forall(member(Formula-Key, Formulas), index_formula(Said, Formula, Key)),
                 findall([From, To],
                         ( member(Point-Keys, Groups), denial(Theory, Said, Point, From), member(To, Keys) ),
                         Found)
               )),
    sort(Found, Pairs).

index_formula(Said, Formula, Key) :-
    trie_insert(Said, said(Formula, Key)),
    ( Formula = ~(Denied), sorted_inference(Denied, Sorted) -> trie_insert(Said, undercut(Sorted, Key)) ; true ).

denial(Theory, Said, Point, Key) :-
    (   Point = since(_, _, Rule)
    ->  ( Theory == none -> Readings = [] ; step_readings(Theory, Point, Readings) ),
        ( Readings == [] -> Name = Rule ; member(defeasible-Name, Readings) ),
        inference(Point, Inference),
        (   sorted_inference(Inference, Sorted),
            trie_gen(Said, undercut(Sorted, Key))
        ;   Name \== [],
            denial(Theory, Said, Name, Key)
        ;   Theory \== none,
            theory_denials(Theory, Point, Denial, trie_gen(Said, said(Denial, Key)))
        )
    ;   negation(Point, Denial),
        trie_gen(Said, said(Denial, Key))
    ;   Theory \== none,
        theory_denials(Theory, Point, Denial, trie_gen(Said, said(Denial, Key)))
    ).

%!  argument_point(+Argument, -Point) is nondet.
%
%   Point is one of its statements or steps.

argument_point(Argument, Point) :-
    subargument(Argument, Part),
    (   conclusion(Part, Point)
    ;   Part = since(Conclusion, Premises, Rule),
        maplist(conclusion, Premises, Formulas),
        Point = since(Conclusion, Formulas, Rule)
    ).

%!  denial_places(+Theory, +FormulaTexts:list, +PointTexts:list, -Pairs:list) is det.
%!  denied_arguments(+Theory, +FormulaTexts:list, +ArgumentTexts:list, -Pairs:list) is det.
%
%   Pairs has the places, from 0, of each formula and each point that it denies, or argument that has such a point.

denial_places(Theory, FormulaTexts, PointTexts, Pairs) :-
    maplist(placed, [FormulaTexts, PointTexts], [Formulas, Points]),
    denials(Theory, Formulas, Points, Pairs).

denied_arguments(Theory, FormulaTexts, ArgumentTexts, Pairs) :-
    maplist(placed, [FormulaTexts, ArgumentTexts], [Formulas, Arguments]),
    findall(Point-Place, ( member(Argument-Place, Arguments), argument_point(Argument, Point) ), Points),
    denials(Theory, Formulas, Points, Pairs).

placed(Texts, Pairs) :-
    findall(Content-Place, ( nth0(Place, Texts, Text), parse_content(Text, Content) ), Pairs).

%!  foreign_places(+Theory, +StepTexts:list, -Places:list) is det.
%
%   Places, from 0, are those of the steps that no rule of the theory gives.

foreign_places(Theory, Texts, Places) :-
    findall(Place, ( nth0(Place, Texts, Text), parse_content(Text, Step), step_readings(Theory, Step, []) ), Places).
