:- module(disputatio_outlooks,
          [ option_arguments/4,
            bears_on_theory/3,
            assumption_texts/2,
            denial_texts/2
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module('../aspic/budgets', [new_budget/3, spend/3, spent/2]).
:- use_module('../aspic/building', [build_theory/2]).
:- use_module('../aspic/conflicts', [attack/5]).
:- use_module('../aspic/members', [family_member/3]).
:- use_module('../aspic/tables',
              [ formula_id/3, id_step/3, known_formula/3, known_id/2, theory/2, theory_facts/2,
                theory_ordering/3
              ]).
:- use_module('../logic/structure', [attacks/2, conclusion/2, negation/2]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module('../syntax/printer', [content_text/2, contents_texts/2]).
:- autoload('../aspic/arguments', [theory_defeats/3]).

/** <module> What a deliberating agent can argue, supposing that an option is taken */

%!  option_arguments(+Handle, +Spare, +OptionTexts:list, -Parts:list) is det.
%
%   Parts describes the non-circular arguments of the theory, with the options added as premises. If
%   any has to be added, the larger theory is built under the handle Spare. Each argument is a list
%   of its text, its conclusion, the positions of the options among its premises, and the positions
%   of its defeaters. Positions count from 0.

option_arguments(Given, Spare, OptionTexts, Parts) :-
    maplist(parse_content, OptionTexts, Options),
    with_options(Given, Spare, Options, Handle),
    theory(Handle, Theory),
    arguments(Theory, Arguments),
    findall(Formula-Name-Id, attacked(Theory, Formula, Name, Id), Attacked),
    theory_ordering(Theory, Link, _),
    maplist(parts(listing(Options, Attacked), defeat(Link, Handle, Arguments)), Arguments, Parts).

arguments(Theory, Arguments) :-
    new_budget(agent_arguments, too_many_to_weigh, Budget),
    findall(argument(Id, Position, Argument),
            ( known_id(Theory, Id),
              family_member(Theory, Id, Argument),
              spent(Budget, Position),
              spend(Budget, unknown, 1)
            ),
            Arguments).

% The step called Name, for Formula, is attacked by the arguments for the formula numbered Attacker.
attacked(Theory, Formula, Name, Attacker) :-
    known_formula(Theory, Formula, Id),
    id_step(Theory, Id, Step),
    attack(Theory, Formula, Step, Attacker, _),
    arg(3, Step, Name).

parts(Listing, Defeat, argument(_, _, Argument), [Text, Top, Used, Defeaters]) :-
    content_text(Argument, Text),
    ( Argument = since(Conclusion, _, _) -> content_text(Conclusion, Top) ; Top = Text ),
    walk([Argument], Listing, Options, Attackers),
    sort(Options, Used),
    (   Attackers == []
    ->  Defeaters = []
    ;   sort(Attackers, Ids),
        findall(Position, ( member(Id, Ids), defeater(Defeat, Id, Argument, Position) ), Defeaters)
    ).

% The positions of the options among the arguments' premises, and the attackers of their steps.
walk([], _, [], []).
walk([Argument|Arguments], Listing, Used, Attackers) :-
    Listing = listing(Options, Attacked),
    (   Argument = since(Formula, Premises, Name)
    ->  append(Premises, Arguments, Rest),
        Used = MoreUsed
    ;   Formula = Argument,
        Name = Argument,
        Rest = Arguments,
        (   memberchk(Argument, Options),
            nth0(Position, Options, Argument)
        ->  Used = [Position|MoreUsed]
        ;   Used = MoreUsed
        )
    ),
    (   memberchk(Formula-Name-_, Attacked)
    ->  findall(Id, member(Formula-Name-Id, Attacked), Attackers, MoreAttackers)
    ;   Attackers = MoreAttackers
    ),
    walk(Rest, Listing, MoreUsed, MoreAttackers).

defeater(defeat(Link, Handle, Arguments), Id, Target, Position) :-
    member(argument(Id, Position, Attacker), Arguments),
    ( Link == none -> true ; theory_defeats(Handle, Attacker, Target) ).

with_options(Given, Spare, Options, Handle) :-
    theory(Given, Theory),
    theory_facts(Theory, Facts),
    findall(premise(Option), ( member(Option, Options), \+ is_leaf(Option, Facts) ), Missing),
    (   Missing == []
    ->  Handle = Given
    ;   append(Facts, Missing, All),
        findall(entry(Fact, unknown, []), member(Fact, All), Entries),
        build_theory(Spare, Entries),
        Handle = Spare
    ).

is_leaf(Formula, Facts) :-
    member(Fact, [premise(Formula), assumption(Formula), axiom(Formula)]),
    memberchk(Fact, Facts).

%!  bears_on_theory(+Handle, +Text, -Answer:integer) is det.
%
%   Answer is 0 if adding the formula as a premise could neither start an argument nor attack one.

bears_on_theory(Handle, Text, Answer) :-
    theory(Handle, Theory),
    parse_content(Text, Formula),
    ( bears_on(Formula, Theory) -> Answer = 1 ; Answer = 0 ).

bears_on(Formula, Theory) :-
    negation(Formula, Opposite),
    formula_id(Theory, Opposite, _).
bears_on(Formula, Theory) :-
    theory_facts(Theory, Facts),
    member(Fact, Facts),
    takes(Fact, Formula).

takes(defeasible(Name, Body, _), Formula) :-
    ( memberchk(Formula, Body) ; Formula = ~(Name) ).
takes(strict(_, Body, _), Formula) :-
    memberchk(Formula, Body).
takes(contrary_of(Formula, _), Formula).
takes(contrary_of(Formula, _, _), Formula).
takes(closure(transposition), _).

%!  assumption_texts(+Handle, -Texts:list(string)) is det.

assumption_texts(Handle, Texts) :-
    theory(Handle, Theory),
    theory_facts(Theory, Facts),
    findall(Text, ( member(assumption(Formula), Facts), content_text(Formula, Text) ), Texts).

%!  denial_texts(+ArgumentText, -Texts:list(string)) is det.
%
%   The conclusions with which an argument attacks this one, in a dialogue that has no theory.

denial_texts(ArgumentText, Texts) :-
    parse_content(ArgumentText, Target),
    findall(Denial, ( attacks(Attacker, Target), conclusion(Attacker, Denial) ), All),
    sort(All, Denials),
    contents_texts(Denials, Texts).

disputatio_problems:wording(too_many_to_weigh(Most),
    "An agent's beliefs give more than the limit of ~D arguments.", [Most]).
