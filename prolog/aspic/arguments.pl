:- module(disputatio_arguments,
          [ theory_argument/2,
            theory_argument_for/3,
            theory_defeater/3,
            theory_defeats/3,
            theory_contrary/3,
            theory_denials/4,
            step_readings/3,
            theory_formula/2,
            theory_spelling/3,
            is_only_rule/2,
            named_step/3,
            argument_fault/3,
            argument_reading/4,
            defeating_families/3,
            defeats_point/4
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/structure', [conclusion/2]).
:- use_module('../problems', [problem/3]).
:- use_module(comparisons, [is_comparison/1, tests_hold/1]).
:- use_module(conflicts, [attack/5, contrary/3, declared_contrary/4, undercutters/3]).
:- use_module(families, [defeating_family/5, family_id/2]).
:- use_module(members, [family_member/3]).
:- use_module(orderings, [joined_strength/4, no_strength/1, step_strength/4, weaker/3]).
:- use_module(shapes, [contrary_fact/4, rule_fact/5]).
:- use_module(tables,
              [ derived_table/4, formula_id/3, id_formula/3, id_step/3, known_formula/3, theory/2,
                theory_facts/2, with_table/2
              ]).

/** <module> The arguments of a theory, and which defeats which

Handle is the integer by which a theory is known. Answers come in the same order in every run.

A step with no `by` may be read as any rule that fits it. An argument is defeated if it is on any reading,
and defeats only if it does on every reading, so nothing is gained by leaving a rule unnamed.
*/

:- meta_predicate theory_denials(+, +, -, 0).

%!  theory_argument(+Handle, ?Argument) is nondet.
%
%   A ground Argument is checked, with its premises in any order. Any other is matched against the
%   theory's arguments that do not go in a circle, which have each `by` filled in.

theory_argument(Handle, Argument) :-
    theory(Handle, Theory),
    (   ground(Argument)
    ->  argument_reading(Theory, Argument, _, _)
    ;   ( var(Argument) -> true ; conclusion(Argument, Conclusion) ),
        theory_argument_for(Handle, Conclusion, Argument)
    ).

%!  theory_argument_for(+Handle, ?Conclusion, -Argument) is nondet.

theory_argument_for(Handle, Conclusion, Argument) :-
    theory(Handle, Theory),
    known_formula(Theory, Conclusion, Id),
    family_member(Theory, Id, Found),
    Argument = Found.

%!  theory_defeater(+Handle, +Argument, -Defeater) is nondet.
%
%   Each defeater comes once. Fails if Argument is not the theory's.

theory_defeater(Handle, Argument, Defeater) :-
    theory(Handle, Theory),
    defeating_families(Theory, Argument, Families),
    (   forall(member(Family, Families), integer(Family))
    ->  member(Family, Families),
        family_member(Theory, Family, Found)
    ;   with_table(Seen, new_member(Families, Theory, Seen, Found))
    ),
    Defeater = Found.

%!  defeating_families(+Theory, +Argument, -Families:list) is semidet.

defeating_families(Theory, Argument, Families) :-
    argument_reading(Theory, Argument, _, Points),
    findall(Family,
            ( member(point(Conclusion, Step, Strength), Points),
              defeating_family(Theory, Conclusion, Step, Strength, Family)
            ),
            All),
    list_to_set(All, Families).

new_member(Families, Theory, Seen, Argument) :-
    member(Family, Families),
    family_id(Family, Id),
    ( Family == Id -> true ; \+ memberchk(Id, Families) ),
    family_member(Theory, Family, Argument),
    variant_sha1(Argument, Digest),
    trie_insert(Seen, Digest).

%!  theory_defeats(+Handle, +Attacker, +Target) is semidet.
%
%   Fails too if either is not an argument of the theory.

theory_defeats(Handle, Attacker, Target) :-
    theory(Handle, Theory),
    argument_reading(Theory, Attacker, Strengths, _),
    conclusion(Attacker, Conclusion),
    formula_id(Theory, Conclusion, Id),
    argument_reading(Theory, Target, _, Points),
    member(Point, Points),
    defeats_point(Theory, Id, Strengths, Point),
    !.

%!  defeats_point(+Theory, +Id, +Strengths:list, +Point) is semidet.
%
%   An argument for the formula numbered Id defeats on Point, whichever of Strengths it has.

defeats_point(Theory, Id, Strengths, point(Conclusion, Step, Target)) :-
    attack(Theory, Conclusion, Step, Id, Force),
    (   Force == always
    ->  true
    ;   \+ ( member(Strength, Strengths), weaker(Theory, Strength, Target) )
    ),
    !.

%!  argument_reading(+Theory, +Argument, -Strengths:list, -Points:list) is semidet.
%
%   Fails unless Argument is one of the theory's. A reading chooses a rule for each step that names
%   none. Strengths are the strengths of its readings. Points has point(Conclusion, Step, Strength)
%   for each reading of each of its subarguments, from the leaves up.

argument_reading(Theory, Argument, Strengths, Points) :-
    reading(Argument, Theory, _, Strengths, Points, []).

reading(Argument, Theory, Id, Strengths, Points, Rest) :-
    no_strength(None),
    (   Argument = since(Conclusion, Given, _)
    ->  is_list(Given),
        sort(Given, Premises),
        readings(Premises, Theory, Ids, [None], Joined, Points, Own)
    ;   Conclusion = Argument,
        Ids = [],
        Joined = [None],
        Points = Own
    ),
    formula_id(Theory, Conclusion, Id),
    msort(Ids, Body),
    findall(point(Conclusion, Step, Strength),
            ( id_step(Theory, Id, Step),
              fits(Argument, Body, Step),
              member(Below, Joined),
              step_strength(Theory, Step, Below, Strength)
            ),
            [First|Others]),
    append([First|Others], Rest, Own),
    maplist(arg(3), [First|Others], Found),
    sort(Found, Strengths).

readings([], _, [], Joined, Joined, Points, Points).
readings([Premise|Premises], Theory, [Id|Ids], Joined0, Joined, Points, Rest) :-
    reading(Premise, Theory, Id, Strengths, Points, More),
    joined_strengths(Joined0, Strengths, Theory, Joined1),
    readings(Premises, Theory, Ids, Joined1, Joined, More, Rest).

joined_strengths(Lefts, Rights, Theory, Joined) :-
    (   Lefts = [Left], Rights = [Right]
    ->  joined_strength(Theory, Left, Right, Only),
        Joined = [Only]
    ;   limit(argument_readings, Most),
        length(Lefts, LeftCount),
        length(Rights, RightCount),
        ( LeftCount * RightCount > Most -> problem(limit, unknown, too_many_readings(Most)) ; true ),
        findall(Both,
                ( member(Left, Lefts), member(Right, Rights), joined_strength(Theory, Left, Right, Both) ),
                All),
        sort(All, Joined)
    ).

fits(Argument, Body, step(_, Kind, Name, Ids)) :-
    (   ( Kind == defeasible ; Kind == strict )
    ->  Argument = since(_, _, Rule),
        ( Rule == [] -> true ; Rule == Name ),
        msort(Ids, Body)
    ;   Argument \= since(_, _, _)
    ).

%!  theory_spelling(+Handle, +Argument, -Spelled) is det.
%
%   Spelled is the one way to write the ground Argument: each step has its premises once and in its rule's
%   order, and names its rule unless several fit. An argument that is not the theory's stays as it is.

theory_spelling(Handle, Argument, Spelled) :-
    theory(Handle, Theory),
    ( spelling(Theory, Argument, _-Found) -> Spelled = Found ; Spelled = Argument ).

spelling(Theory, Argument, Id-Spelled) :-
    (   Argument = since(Conclusion, Given, _)
    ->  maplist(spelling(Theory), Given, Found),
        sort(Found, Premises),
        pairs_keys(Premises, Body),
        formula_id(Theory, Conclusion, Id),
        Step = step(_, _, Name, Ids),
        findall(Name-Ids, ( id_step(Theory, Id, Step), fits(Argument, Body, Step) ), Fitting),
        Fitting = [First-Order|Others],
        ( member(Other-_, Others), Other \== First -> Rule = [] ; Rule = First ),
        maplist(numbered_premise(Premises), Order, Ordered),
        Spelled = since(Conclusion, Ordered, Rule)
    ;   formula_id(Theory, Argument, Id),
        Spelled = Argument
    ).

numbered_premise(Premises, Id, Premise) :-
    memberchk(Id-Premise, Premises).

%!  is_only_rule(+Handle, +Argument) is semidet.
%
%   The rule that the ground Argument names is the only one that gives its last step.

is_only_rule(Handle, since(Conclusion, Premises, Rule)) :-
    maplist(conclusion, Premises, Formulas),
    theory_spelling(Handle, since(Conclusion, Formulas, []), since(_, _, Rule)).

%!  named_step(+Handle, +Name, -Step) is semidet.
%
%   Name is a defeasible rule's. Step is follows(Conclusion, Premises) if it gives only that, or else rule(Name).

named_step(Handle, Name, Step) :-
    theory(Handle, Theory),
    derived_table(Theory, named_steps, put_named_steps(Theory), Table),
    trie_gen(Table, Name, Found),
    !,
    ( Found = follows(_, _) -> Step = Found ; Step = rule(Name) ).

put_named_steps(Theory, Table) :-
    theory_facts(Theory, Facts),
    forall(( member(Fact, Facts), rule_fact(Fact, defeasible, Name, Body, Head), nonvar(Name) ),
           (   trie_delete(Table, Name, _)
           ->  trie_insert(Table, Name, several)
           ;   ground(Body-Head)
           ->  trie_insert(Table, Name, follows(Head, Body))
           ;   trie_insert(Table, Name, several)
           )).

%!  theory_contrary(+Handle, +X, +Y) is semidet.
%
%   X is a contrary or a contradictory of Y.

theory_contrary(Handle, X, Y) :-
    theory(Handle, Theory),
    contrary(Theory, X, Y).

%!  theory_denials(+Handle, +Point, -Denial, :Wanted) is nondet.
%
%   Denial is a declared contrary of the formula Point or, if Point is an argument, the conclusion
%   of an undercutter of its last step. The goal Wanted must hold of it, and may bind its variables.

theory_denials(Handle, Point, Denial, Wanted) :-
    theory(Handle, Theory),
    (   Point = since(_, _, _)
    ->  fitting_step(Theory, Point, Step),
        arg(2, Step, defeasible),
        undercutters(Theory, Step, Ids),
        member(Id, Ids),
        id_formula(Theory, Id, Denial),
        call(Wanted)
    ;   declared_contrary(Theory, Denial, Point, Tests),
        call(Wanted),
        tests_hold(Tests)
    ).

%!  step_readings(+Handle, +Argument, -Readings:list) is det.
%
%   Readings has Kind-Name for each rule that gives Argument's last step, whatever stands below that.

step_readings(Handle, Argument, Readings) :-
    theory(Handle, Theory),
    findall(Kind-Name, fitting_step(Theory, Argument, step(_, Kind, Name, _)), Found),
    Readings = Found.

fitting_step(Theory, Argument, Step) :-
    Argument = since(Conclusion, Premises, _),
    maplist(conclusion, Premises, Formulas),
    maplist(formula_id(Theory), [Conclusion|Formulas], [Id|Ids]),
    sort(Ids, Body),
    id_step(Theory, Id, Step),
    fits(Argument, Body, Step).

%!  theory_formula(+Handle, -Formula) is nondet.
%
%   Formula has an argument, or stands without variables in a rule's body or head or in a contrary.

theory_formula(Handle, Formula) :-
    theory(Handle, Theory),
    (   known_formula(Theory, Formula, _)
    ;   derived_table(Theory, unsupported, put_unsupported(Theory), Table),
        trie_lookup(Table, formulas, Formulas),
        member(Formula, Formulas)
    ).

put_unsupported(Theory, Table) :-
    theory_facts(Theory, Facts),
    findall(Formula,
            ( member(Fact, Facts),
              mentions(Fact, Formula),
              ground(Formula),
              \+ is_comparison(Formula),
              \+ formula_id(Theory, Formula, _)
            ),
            All),
    list_to_set(All, Formulas),
    trie_insert(Table, formulas, Formulas).

mentions(Rule, Formula) :-
    rule_fact(Rule, _, _, Body, Head),
    member(Formula, [Head|Body]).
mentions(Fact, Formula) :-
    contrary_fact(Fact, X, Y, _),
    member(Formula, [X, Y]).

%!  argument_fault(+Handle, +Argument, -Parts:list) is semidet.
%
%   Parts, as message/2 takes them, say why the ground Argument is not one of the theory's. Fails if it is one.

argument_fault(Handle, Argument, Parts) :-
    theory(Handle, Theory),
    \+ argument_reading(Theory, Argument, _, _),
    lowest_fault(Theory, Argument, Parts).

lowest_fault(Theory, Argument, Parts) :-
    (   Argument = since(_, Premises, _),
        is_list(Premises),
        member(Premise, Premises),
        \+ argument_reading(Theory, Premise, _, _)
    ->  lowest_fault(Theory, Premise, Parts)
    ;   Argument = since(Conclusion, Premises, Rule)
    ->  step_fault(Theory, Conclusion, Premises, Rule, Parts)
    ;   formula_id(Theory, Argument, _)
    ->  Parts = [value(Argument), " is not an axiom or a premise of the theory: give an argument for it."]
    ;   Parts = [value(Argument), " is not an axiom or a premise of the theory."]
    ).

step_fault(Theory, Conclusion, Premises, Rule, Parts) :-
    findall(Formula, ( member(Premise, Premises), conclusion(Premise, Formula) ), Body),
    ( Body == [] -> From = "no premises" ; From = value(Body) ),
    theory_facts(Theory, Facts),
    (   Rule == []
    ->  Parts = ["No rule of the theory gives ", value(Conclusion), " from ", From, "."]
    ;   member(Fact, Facts),
        rule_fact(Fact, _, Rule, Written, Head)
    ->  partition(is_comparison, Written, Comparisons, Needed),
        ( Needed == [] -> Needs = "no premises" ; Needs = value(Needed) ),
        ( Comparisons == [] -> Where = "" ; Where = " where its comparisons hold" ),
        Parts = [ "The rule ", value(Rule), " gives ", value(Head), " from ", Needs, Where, ", not ",
                  value(Conclusion), " from ", From, "."
                ]
    ;   Parts = ["The theory has no rule named ", value(Rule), "."]
    ).

disputatio_problems:wording(too_many_readings(Most),
    "The argument can be read in more than the limit of ~D ways. Name its rules with by.", [Most]).
