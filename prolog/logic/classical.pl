:- module(disputatio_classical,
          [ consistent/1,
            entails/2
          ]).

/** <module> Classical consistency and entailment

Whatever is not built with ~, &, | or -> is an atomic statement. The search is Davis, Putnam, Logemann and
Loveland's, on formulas and not on clauses. A goal is Truth-Formula, with a(Value) for each atomic
statement, and Value a variable until it is decided.
*/

%!  consistent(+Formulas:list) is semidet.
%!  entails(+Formulas:list, +Formula) is semidet.

consistent(Formulas) :-
    goals(Formulas, Goals, Atoms, []),
    keysort(Atoms, Sorted),
    share_values(Sorted),
    propagate(Goals, Open),
    search(Open).

entails(Formulas, Formula) :-
    \+ consistent([~(Formula)|Formulas]).

goals([], []) --> [].
goals([Formula|Formulas], [true-Shape|Goals]) -->
    shape(Formula, Shape),
    goals(Formulas, Goals).

shape(Formula, Shape) -->
    (   { Formula = ~(P) }
    ->  { Shape = not(A) }, shape(P, A)
    ;   { Formula = &(P, Q) }
    ->  { Shape = and(A, B) }, shape(P, A), shape(Q, B)
    ;   { Formula = '|'(P, Q) }
    ->  { Shape = not(and(not(A), not(B))) }, shape(P, A), shape(Q, B)
    ;   { Formula = (P -> Q) }
    ->  { Shape = not(and(A, not(B))) }, shape(P, A), shape(Q, B)
    ;   { Shape = a(Value) }, [Formula-Value]
    ).

share_values([]).
share_values([Atom-Value|Atoms]) :-
    ( Atoms = [Next-Same|_], Next == Atom -> Same = Value ; true ),
    share_values(Atoms).

% A choice that only satisfies goals, and narrows none, need never be undone. So independent disputes
% do not multiply each other's work.
search([]).
search([Goal|Goals]) :-
    term_variables(Goal, [Value|_]),
    ( Value = true ; Value = false ),
    propagate([Goal|Goals], Open),
    (   all_among(Open, Goals)
    ->  !,
        search(Open)
    ;   search(Open),
        !
    ).

propagate(Goals, Open) :-
    pass(Goals, Left, Decided),
    (   Decided == true
    ->  propagate(Left, Open)
    ;   Open = Left
    ).

all_among([], _).
all_among([Goal|Open], [Earlier|Goals]) :-
    (   Goal == Earlier
    ->  all_among(Open, Goals)
    ;   all_among([Goal|Open], Goals)
    ).

pass([], [], _).
pass([Truth-Shape|Goals], Open, Decided) :-
    simplified(Shape, Simple),
    impose(Simple, Truth, Decided, Open, More),
    pass(Goals, More, Decided).

impose(true, true, _) --> [].
impose(false, false, _) --> [].
impose(a(Truth), Truth, true) --> [].
impose(not(Shape), Truth, Decided) -->
    { opposite(Truth, Opposite) },
    impose(Shape, Opposite, Decided).
impose(and(A, B), Truth, Decided) -->
    (   { Truth == true }
    ->  impose(A, true, Decided), impose(B, true, Decided)
    ;   [false-and(A, B)]
    ).

opposite(true, false).
opposite(false, true).

simplified(a(Value), Simple) :-
    ( var(Value) -> Simple = a(Value) ; Simple = Value ).
simplified(not(Shape), Simple) :-
    simplified(Shape, Inner),
    ( opposite(Inner, Opposite) -> Simple = Opposite ; Simple = not(Inner) ).
simplified(and(A, B), Simple) :-
    simplified(A, Left),
    simplified(B, Right),
    (   ( Left == false ; Right == true )
    ->  Simple = Left
    ;   ( Right == false ; Left == true )
    ->  Simple = Right
    ;   Simple = and(Left, Right)
    ).
