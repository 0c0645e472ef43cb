:- module(disputatio_inlining,
          [ inline/1
          ]).

/** <module> Compiling the smallest predicates into their callers

Reading a field of the context or a key of the state is a fifth of all calls in judging a move, and the call costs
more than the work.
*/

:- meta_predicate inline(:).
:- dynamic wanted/2.
:- multifile inlined/3.

%!  inline(:Indicators:list) is det.
%
%   Each of Indicators names a predicate that is about to be defined by one clause with no cut.
%   Later calls to it are compiled as its body.

inline(Module:Indicators) :-
    assertz(wanted(Module, Indicators)).

inlining(Clause, Module, inlined(Call, Module, Expansion)) :-
    wanted(Module, Indicators),
    ( Clause = (Head :- Body) -> true ; Head = Clause, Body = true ),
    functor(Head, Name, Arity),
    memberchk(Name/Arity, Indicators),
    expand_goal(Body, Expanded),
    qualified(Expanded, Module, Goal),
    Head =.. [Name|Patterns],
    parameters(Patterns, [], Parameters, Goal, Expansion),
    Call =.. [Name|Parameters].

qualified(Goal, Module, Qualified) :-
    (   Goal =.. [Control, Left, Right],
        memberchk(Control, [',', ;, ->])
    ->  qualified(Left, Module, First),
        qualified(Right, Module, Second),
        Qualified =.. [Control, First, Second]
    ;   ( Goal = _:_ ; functor(Goal, Name, Arity), current_predicate(system:Name/Arity) )
    ->  Qualified = Goal
    ;   Qualified = Module:Goal
    ).

% An argument is matched with its pattern when the code runs, unless the pattern is only a new variable.
parameters([], _, [], Body, Body).
parameters([Pattern|Patterns], Earlier, [Parameter|Parameters], Body, Expansion) :-
    (   var(Pattern),
        \+ ( term_variables(Earlier, Variables), term_variables(Earlier-Pattern, Same), Same == Variables )
    ->  Parameter = Pattern,
        parameters(Patterns, [Pattern|Earlier], Parameters, Body, Expansion)
    ;   Expansion = ( Parameter = Pattern, Rest ),
        parameters(Patterns, Earlier, Parameters, Body, Rest)
    ).

:- multifile system:term_expansion/2, system:goal_expansion/2.

system:term_expansion(Clause, [Clause, disputatio_inlining:Inlined]) :-
    prolog_load_context(module, Module),
    wanted(Module, _),
    copy_term_nat(Clause, Copy),
    inlining(Copy, Module, Inlined).

system:goal_expansion(Call, Expansion) :-
    inlined(Call, Module, Expansion),
    prolog_load_context(module, Caller),
    functor(Call, Name, Arity),
    current_predicate(Caller:Name/Arity),
    predicate_property(Caller:Call, implementation_module(Module)).
