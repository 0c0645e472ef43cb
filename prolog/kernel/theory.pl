:- module(disputatio_theory,
          [ unlicensed/3,
            respelled/3,
            defeats/3,
            defeater/3,
            possible_defeater/3,
            possible_conclusion/2,
            contrary/3,
            offered_argument/2,
            offered_formulas/2
          ]).
:- use_module('../logic/structure', [attacks/2, conclusion/2, is_formula/1, opposed/2]).
:- use_module(runs, [dialogue_theory/2]).
:- autoload('../aspic/arguments',
            [ argument_fault/3, theory_argument/2, theory_argument_for/3, theory_contrary/3,
              theory_defeater/3, theory_defeats/3, theory_formula/2, theory_spelling/3
            ]).

/** <module> What may be argued, and what defeats what: by the dialogue's theory, or by form alone */

%!  unlicensed(+Context, +Argument, -Why:list) is semidet.

unlicensed(Context, Argument, Why) :-
    dialogue_theory(Context, Theory),
    \+ theory_argument(Theory, Argument),
    argument_fault(Theory, Argument, Why).

%!  respelled(+Contents:list, +Context, -Spelled:list) is det.
%
%   Over a theory, rules see each argument in one spelling, so that no other escapes a ban on repetition.

respelled([], _, []).
respelled([Content|Contents], Context, [Spelled|More]) :-
    (   nonvar(Content),
        Content = since(_, _, _),
        dialogue_theory(Context, Theory),
        ground(Content)
    ->  theory_spelling(Theory, Content, Spelled)
    ;   Spelled = Content
    ),
    respelled(Contents, Context, More).

%!  defeats(+Context, +Attacker, +Target) is semidet.
%!  defeater(+Context, ?Attacker, +Target) is nondet.
%!  possible_defeater(+Context, ?Attacker, +Target) is nondet.
%
%   With no theory there is no end of defeaters. defeater/3 then finds the bare denials, and
%   possible_defeater/3 a template for the arguments too.

defeats(Context, Attacker, Target) :-
    (   dialogue_theory(Context, Theory)
    ->  theory_defeats(Theory, Attacker, Target)
    ;   once(attacks(Attacker, Target))
    ).

defeater(Context, Attacker, Target) :-
    possible_defeater(Context, Attacker, Target),
    ground(Attacker).

possible_defeater(Context, Attacker, Target) :-
    (   ground(Attacker)
    ->  defeats(Context, Attacker, Target)
    ;   dialogue_theory(Context, Theory)
    ->  theory_defeater(Theory, Target, Attacker)
    ;   attacks(Attacker, Target)
    ).

%!  possible_conclusion(?Argument, ?Conclusion) is nondet.

possible_conclusion(Argument, Conclusion) :-
    (   var(Argument)
    ->  ( Argument = Conclusion ; Argument = since(Conclusion, _, _) )
    ;   conclusion(Argument, Conclusion)
    ).

%!  contrary(+Context, +Formula, +Other) is semidet.

contrary(Context, Formula, Other) :-
    (   dialogue_theory(Context, Theory)
    ->  once(theory_contrary(Theory, Formula, Other))
    ;   opposed(Formula, Other)
    ).

%!  offered_argument(+Theory, ?Argument) is nondet.
%!  offered_formulas(+Context, -Formulas:list) is semidet.

offered_argument(Theory, Argument) :-
    (   nonvar(Argument),
        conclusion(Argument, Conclusion),
        ground(Conclusion)
    ->  theory_argument_for(Theory, Conclusion, Offered)
    ;   theory_argument(Theory, Offered)
    ),
    Argument = Offered.

offered_formulas(Context, Formulas) :-
    dialogue_theory(Context, Theory),
    findall(Formula, ( theory_formula(Theory, Formula), is_formula(Formula) ), Formulas).
