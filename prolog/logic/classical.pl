:- module(disputatio_classical,
          [ consistent/1,
            entails/2
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [reverse/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../problems', [problem/3]).

/** <module> Classical consistency and entailment

Whatever is not built with ~, &, | or -> is an atomic statement. The search is Davis, Putnam, Logemann and
Loveland's, on formulas and not on clauses. A goal is Truth-Formula, with a(Value) for each atomic
statement, and Value a variable until it is decided.
*/

%!  consistent(+Formulas:list) is semidet.
%!  entails(+Formulas:list, +Formula) is semidet.
%
%   A question that is too hard throws an error of the kind `limit`. The effort allowed grows with the length
%   of Formulas, so that a store is never refused only for being large.

consistent(Formulas) :-
    statistics(inferences, Start),
    goals(Formulas, Goals, Atoms, []),
    keysort(Atoms, Sorted),
    share_values(Sorted),
    statistics(inferences, Read),
    limit(logic_inferences, Most),
    Deadline is Read + Most + 20 * (Read - Start),
    sweep(Goals, Deadline, Open),
    (   ( holds_if_all(false, Open) ; holds_if_all(true, Open) )
    ->  true
    ;   search(Open, Deadline)
    ).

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

% As propagate/3, but it passes through the goals in both directions, so that a chain of
% conditionals is followed at once whichever way it is written.
sweep(Goals, Deadline, Open) :-
    check_effort(Deadline),
    pass(Goals, Left, Decided),
    (   Decided == true
    ->  reverse(Left, Backwards),
        pass(Backwards, Fewer, _),
        reverse(Fewer, Forwards),
        sweep(Forwards, Deadline, Open)
    ;   Open = Left
    ).

% Most stores need no search: facts and rules hold if whatever they leave open is false.
holds_if_all(Truth, Goals) :-
    term_variables(Goals, Values),
    maplist(=(Truth), Values),
    pass(Goals, [], _).

% A choice that only satisfies goals, and narrows none, need never be undone. So independent disputes
% do not multiply each other's work.
search([], _).
search([Goal|Goals], Deadline) :-
    term_variables(Goal, [Value|_]),
    ( Value = true ; Value = false ),
    propagate([Goal|Goals], Deadline, Open),
    (   all_among(Open, Goals)
    ->  !,
        search(Open, Deadline)
    ;   search(Open, Deadline),
        !
    ).

propagate(Goals, Deadline, Open) :-
    check_effort(Deadline),
    pass(Goals, Left, Decided),
    (   Decided == true
    ->  propagate(Left, Deadline, Open)
    ;   Open = Left
    ).

check_effort(Deadline) :-
    statistics(inferences, Now),
    (   Now =< Deadline
    ->  true
    ;   limit(logic_inferences, Most),
        problem(limit, unknown, too_hard(Most))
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

disputatio_problems:wording(too_hard(Most),
    "Whether these statements are consistent could not be decided within the limit of ~D inferences.", [Most]).
