:- module(disputatio_notation,
          [ check_notation/2,
            notation_fault/4
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(comparisons, [comparison_test/2, is_comparison/1, non_number/2, stated_comparisons/2]).
:- use_module(shapes, [contrary_fact/4, rule_fact/5, stated/2, unbound_variable/3, variable_name/3]).

/** <module> Refusing notation that would not do what it reads as

To a theory, `\+ p` and `dif(X, Y)` are compounds like any other: they conflict with nothing, and a rule
that needs one never applies.
*/

%!  check_notation(+Origin, +Entries:list) is det.
%
%   Origin is `file`, or `moves` for formulas that are written as in a move. Players may have said
%   those, so whatever they state is accepted. A file that starts with its version may have been
%   saved by disputatio, and so must open: its faults are only warnings.

check_notation(Origin, Entries) :-
    (   \+ ( Entries = [entry(First, _, _)|_], First == version(1) ),
        notation_fault(Origin, Entries, Place, Cause)
    ->  problem(input, Place, Cause)
    ;   true
    ).

%!  notation_fault(+Origin, +Entries:list, -Place, -Cause) is semidet.

notation_fault(Origin, Entries, Place, Cause) :-
    findall(At-Suspect,
            ( member(entry(Fact, At, Names), Entries), nonvar(Fact), suspect(Fact, Names, Suspect) ),
            Suspects),
    Suspects \== [],
    stated_comparisons(Entries, Stated),
    findall(Sign, ( member(entry(Fact, _, _), Entries), nonvar(Fact), own_sign(Origin, Fact, Sign) ), Found),
    sort(Found, Own),
    member(Place-Suspect, Suspects),
    fault(Suspect, Stated, Own, Cause),
    !.

suspect(Fact, _, negation(Sign)) :-
    stated(Fact, Formula),
    part(Formula, Part),
    negation_sign(Part, Sign).
suspect(Fact, _, sum) :-
    rule_fact(Fact, _, _, Body, Head),
    is_list(Body),
    member(Formula, [Head|Body]),
    \+ is_comparison(Formula),
    sub_term(Sum, Formula),
    compound(Sum),
    compound_name_arguments(Sum, Sign, [Left, Right]),
    memberchk(Sign, [+, -, *, /]),
    ( var(Left), number(Right) ; number(Left), var(Right) ).
suspect(Fact, Names, Suspect) :-
    rule_fact(Fact, _, _, Body, _),
    is_list(Body),
    member(Formula, Body),
    compound(Formula),
    part(Formula, Part),
    (   negation_sign(Part, Sign)
    ->  Suspect = negation(Sign)
    ;   is_comparison(Part)
    ->  ( Part == Formula -> Suspect = comparison(Part, Body, Names) ; Suspect = inner_comparison(Part) )
    ;   compound_name_arity(Part, Sign, _),
        advice(Sign, _),
        Suspect = goal(Sign)
    ).

negation_sign(Formula, Sign) :-
    compound(Formula),
    compound_name_arity(Formula, Sign, 1),
    memberchk(Sign, [-, \+, not]).

% The compounds that a formula's connectives join, or else the formula itself.
part(Formula, Part) :-
    compound(Formula),
    (   compound_name_arity(Formula, Name, _),
        memberchk(Name, [~, &, '|', ->])
    ->  arg(_, Formula, Inner),
        part(Inner, Part)
    ;   Part = Formula
    ).

% Sign is part of the theory's own language, and so is no slip. The theory gives it a contrary, or
% states a formula with it that does not read as a negation.
own_sign(_, Fact, Sign) :-
    contrary_fact(Fact, X, Y, _),
    ( negation_sign(X, Sign) ; negation_sign(Y, Sign) ).
own_sign(Origin, Fact, Sign) :-
    stated(Fact, Formula),
    part(Formula, Part),
    ( Origin == moves -> true ; \+ negation_sign(Part, _) ),
    compound_name_arity(Part, Sign, _).

fault(negation(Sign), _, Own, foreign_negation(Sign)) :-
    \+ memberchk(Sign, Own).
fault(sum, _, _, sum_in_formula).
fault(goal(Sign), _, Own, foreign_goal(Sign)) :-
    \+ memberchk(Sign, Own).
fault(inner_comparison(Comparison), _, Own, inner_comparison) :-
    functor(Comparison, Sign, _),
    \+ memberchk(Sign, Own).
fault(comparison(Comparison, Body, Names), Stated, _, Cause) :-
    exclude(is_comparison, Body, Plain),
    (   \+ \+ memberchk(Comparison, Stated)
    ->  \+ ground(Comparison),
        \+ unbound_variable(Comparison, Plain, _),
        functor(Comparison, Sign, _),
        Cause = stated_and_computed(Sign)
    ;   unbound_variable(Comparison, Plain, Variable)
    ->  variable_name(Names, Variable, Name),
        Cause = compared_without_value(Name)
    ;   comparison_test(Comparison, Test),
        non_number(Test, Value),
        Cause = compared_non_number(Value)
    ).

advice(dif, "Write X \\= Y.").
advice(is, "Put the arithmetic in a comparison, as in N + 1 > M.").
advice(=>, "Write >= for at least.").
advice(between, "Compare twice, as in [N >= 1, N =< 10].").
advice(Sign, "A comparison such as N >= 0 holds only of numbers.") :-
    memberchk(Sign, [number, integer]).
advice(;, "Write one rule for each alternative.").
advice(',', "Write the formulas straight in the list, as in [a, b].").
advice(Sign, "Write X \\= Y, or compare numbers with <, =<, > or >=.") :-
    memberchk(Sign, [@<, @>, @=<, @>=, =@=, \=@=]).

disputatio_problems:wording(foreign_negation(Sign),
    "~w does not negate here. Write ~~p for not p. For a rule r that applies unless p, leave p out of its body, \c
     and undercut it: contrary_of(p, r).", [Sign]).
disputatio_problems:wording(foreign_goal(Sign), "A rule's body cannot use ~q. ~w", [Sign, Advice]) :-
    once(advice(Sign, Advice)).
disputatio_problems:wording(sum_in_formula,
    "A sum is not worked out inside a formula. Put the arithmetic in a comparison, as in [v(X), w(Y), Y =:= X + 1].", []).
disputatio_problems:wording(inner_comparison,
    "A comparison stands by itself in a rule's body, as in [age(X, N), N < 18]. To negate one, write its opposite.",
    []).
disputatio_problems:wording(stated_and_computed(Sign),
    "The theory states formulas with ~w, so here it could be one of those or a comparison. \c
     Give the stated relation a name, as in older(ann, bob).", [Sign]).
disputatio_problems:wording(compared_without_value(Name),
    "The variable ~w is only compared, so nothing gives it a value. Use it in a formula too, \c
     as in [age(X, N), N >= 18].", [Name]).
disputatio_problems:wording(compared_non_number(Value),
    "This comparison needs numbers, or variables, joined by +, -, * or /, but has ~w.", [Text]) :-
    content_text(Value, Text).
