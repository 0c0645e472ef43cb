:- module(disputatio_structure,
          [ is_formula/1,
            is_argument/1,
            contradictory/2,
            negation/2,
            opposed/2,
            conclusion/2,
            premise/2,
            subargument/2,
            attacks/2,
            inference/2,
            sorted_inference/2,
            conjunct/2,
            disjunct/2,
            conjunction/2,
            disjunction/2
          ]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> The parts of formulas and arguments

An argument is since(Conclusion, Premises, Rule), or a bare formula: a premise put forward alone.
*/

%!  is_formula(@Content) is semidet.
%
%   Content is neither a list nor an argument with a step, and no connective joins one. A hole passes.

is_formula(Content) :-
    (   compound(Content)
    ->  compound_formula(Content)
    ;   Content \== []
    ).

compound_formula(Content) :-
    (   ( Content = (Left -> Right) ; Content = &(Left, Right) ; Content = '|'(Left, Right) )
    ->  is_formula(Left),
        is_formula(Right)
    ;   Content = ~(Negated)
    ->  is_formula(Negated)
    ;   Content \= since(_, _, _),
        Content \= [_|_]
    ).

%!  is_argument(@Content) is semidet.

is_argument(Content) :-
    (   nonvar(Content),
        Content = since(Conclusion, Premises, Rule)
    ->  is_formula(Conclusion),
        ( Rule == [] -> true ; is_formula(Rule) ),
        are_arguments(Premises)
    ;   is_formula(Content)
    ).

are_arguments(Premises) :-
    (   ( var(Premises) ; Premises == [] )
    ->  true
    ;   Premises = [Premise|More],
        is_argument(Premise),
        are_arguments(More)
    ).

%!  contradictory(+Formula, -Opposite) is det.
%
%   Opposite is the negation of Formula, with no double negation added.

contradictory(Formula, Opposite) :-
    (   Formula = ~(Positive)
    ->  Opposite = Positive
    ;   Opposite = ~(Formula)
    ).

%!  negation(?Formula, ?Opposite) is nondet.
%
%   One of the two is the other with a ~ in front.

negation(Formula, Opposite) :-
    unify_with_occurs_check(Formula, ~(Opposite)).
negation(Formula, Opposite) :-
    unify_with_occurs_check(Opposite, ~(Formula)).

%!  opposed(+Formula, +Other) is semidet.
%
%   As negation/2, but an inference may have its premises in another order.

opposed(Formula, Other) :-
    (   negation(Formula, Other)
    ;   ( Formula = ~(Denied), Stated = Other ; Other = ~(Denied), Stated = Formula ),
        sorted_inference(Denied, Sorted),
        sorted_inference(Stated, Sorted)
    ),
    !.

%!  conclusion(+Argument, -Conclusion) is det.

conclusion(Argument, Conclusion) :-
    (   Argument = since(Top, _, _)
    ->  Conclusion = Top
    ;   Conclusion = Argument
    ).

%!  premise(+Argument, -Premise) is nondet.
%
%   Premise is a leaf of Argument.

premise(Argument, Premise) :-
    subargument(Argument, Leaf),
    Leaf \= since(_, _, _),
    Premise = Leaf.

%!  subargument(+Argument, -Subargument) is multi.
%
%   Argument itself comes first. Premises that are still a hole have no parts.

subargument(Argument, Argument).
subargument(since(_, Premises, _), Subargument) :-
    is_list(Premises),
    member(Premise, Premises),
    subargument(Premise, Subargument).

%!  attacks(?Attacker, +Target) is nondet.
%
%   Attacker denies a premise, a conclusion, a rule or a step of Target. With no theory, every attack defeats.
%   The denial of a step may have the premises in any order. One that is left open gets the step's own.

attacks(Attacker, Target) :-
    subargument(Target, Part),
    (   conclusion(Part, Attacked)
    ;   Part = since(_, _, Attacked),
        Attacked \== []
    ),
    (   ground(Attacker)
    ->  conclusion(Attacker, Denial),
        opposed(Attacked, Denial)
    ;   negation(Attacked, Denial),
        ( Attacker = Denial ; Attacker = since(Denial, _, _) )
    ).
attacks(Attacker, Target) :-
    ( Attacker = ~(Denied) ; Attacker = since(~(Denied), _, _) ),
    Denied = follows(_, _),
    subargument(Target, Part),
    inference(Part, Inference),
    (   ground(Denied)
    ->  sorted_inference(Denied, Sorted),
        sorted_inference(Inference, Sorted)
    ;   Denied = Inference
    ).

%!  inference(+Argument, -Inference) is semidet.
%
%   Inference is follows(Conclusion, Formulas), the formula which says that Argument's last step holds.

inference(since(Conclusion, Premises, _), follows(Conclusion, Formulas)) :-
    is_list(Premises),
    findall(Formula, ( member(Premise, Premises), conclusion(Premise, Formula) ), Formulas).

%!  sorted_inference(+Inference, ?Sorted) is semidet.
%
%   Two inferences speak of the same step if they have the same Sorted.

sorted_inference(follows(Conclusion, Formulas), follows(Conclusion, Set)) :-
    is_list(Formulas),
    sort(Formulas, Set).

%!  conjunct(?Part, +Formula) is nondet.
%!  disjunct(?Part, +Formula) is nondet.
%
%   Part is Formula, or is joined into it at any depth by & (or by |).

conjunct(Formula, Formula).
conjunct(Part, &(Left, Right)) :-
    ( conjunct(Part, Left) ; conjunct(Part, Right) ).

disjunct(Formula, Formula).
disjunct(Part, '|'(Left, Right)) :-
    ( disjunct(Part, Left) ; disjunct(Part, Right) ).

%!  conjunction(?Formula, +Parts:list) is nondet.
%!  disjunction(?Formula, +Parts:list) is nondet.
%
%   Formula joins Parts in their order, however it is bracketed. Grouping to the right comes first.

conjunction(Formula, Parts) :-
    joined(Parts, &, Formula).

disjunction(Formula, Parts) :-
    joined(Parts, '|', Formula).

joined([Formula], _, Formula).
joined([First, Second|Parts], Connective, Formula) :-
    ( Connective == (&) -> Formula = &(Left, Right) ; Formula = '|'(Left, Right) ),
    (   Parts == []
    ->  Left = First,
        Right = Second
    ;   append(Before, [Next|After], [Second|Parts]),
        joined([First|Before], Connective, Left),
        joined([Next|After], Connective, Right)
    ).
