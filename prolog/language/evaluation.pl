:- module(disputatio_evaluation,
          [ argument_for/3,
            argument_label/3,
            conclusion_label/3,
            attacker/3,
            possible_attacker/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/runs', [dialogue_theory/2]).
:- use_module('../kernel/theory', [possible_defeater/3]).
:- use_module('../logic/structure', [conclusion/2]).
:- use_module('../problems', [problem/1]).
:- autoload('../aspic/arguments', [argument_reading/4, theory_argument/2, theory_argument_for/3]).
:- autoload('../aspic/conflicts', [attack/5]).
:- autoload('../aspic/labels', [theory_argument_label/3, theory_conclusion_label/3]).
:- autoload('../aspic/tables', [id_formula/3, theory/2]).

/** <module> The goals of the conditions about a theory's arguments, their attackers and their labels */

%!  argument_for(+Context, ?Conclusion, ?Argument) is nondet.
%!  argument_label(+Context, ?Argument, ?Label) is nondet.
%!  conclusion_label(+Context, ?Formula, ?Label) is nondet.
%
%   Without a theory these throw, since failing would read as "no".

argument_for(Context, Conclusion, Argument) :-
    needed_theory(Context, Handle),
    concluding(Handle, Conclusion, Argument).

argument_label(Context, Argument, Label) :-
    needed_theory(Context, Handle),
    theory_argument_label(Handle, Argument, Label).

conclusion_label(Context, Formula, Label) :-
    needed_theory(Context, Handle),
    theory_conclusion_label(Handle, Formula, Label).

needed_theory(Context, Handle) :-
    ( dialogue_theory(Context, Handle) -> true ; problem(needs_theory) ).

concluding(Handle, Conclusion, Argument) :-
    (   var(Argument)
    ->  theory_argument_for(Handle, Conclusion, Argument)
    ;   conclusion(Argument, Conclusion),
        theory_argument(Handle, Argument)
    ).

%!  attacker(+Context, ?Attacker, +Target) is nondet.
%!  possible_attacker(+Context, ?Attacker, +Target) is nondet.
%
%   As defeater/3 and possible_defeater/3, but preferences have no say.

attacker(Context, Attacker, Target) :-
    possible_attacker(Context, Attacker, Target),
    ground(Attacker).

possible_attacker(Context, Attacker, Target) :-
    (   dialogue_theory(Context, Handle)
    ->  theory(Handle, Theory),
        argument_reading(Theory, Target, _, Points),
        findall(Id, ( member(point(Attacked, Step, _), Points), attack(Theory, Attacked, Step, Id, _) ), Ids),
        sort(Ids, Distinct),
        (   member(Id, Distinct),
            id_formula(Theory, Id, Denial),
            concluding(Handle, Denial, Attacker)
        ;   % A defeater may have to go round a circle, and such arguments are not listed otherwise.
            \+ ground(Attacker),
            possible_defeater(Context, Attacker, Target)
        )
    ;   possible_defeater(Context, Attacker, Target)
    ).

disputatio_problems:wording(needs_theory,
    "It asks about the theory's arguments, and this dialogue has no theory. Start it with a theory or a framework.", []).
