:- module(disputatio_conflicts,
          [ put_contraries/2,
            put_undercuts/1,
            declared_contrary/4,
            contrary/3,
            attackers/3,
            undercutters/3,
            attack/5
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, permutation/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/structure', [opposed/2]).
:- use_module('../problems', [problem/3]).
:- use_module(comparisons, [comparison_test/2, tests_hold/1]).
:- use_module(shapes, [contrary_fact/4]).
:- use_module(tables, [formula_id/3, id_formula/3, id_step/3, put_groups/3]).

/** <module> Contraries, and the attacks that they give

The theory has a key contrary(Y, X, Tests) for each declared contrary X of Y. Those with variables are kept
apart, as contrary_pattern(Y, X, Tests), since one variable among a trie's keys makes a search try them all.
undercut(Number) holds the formulas, by their numbers, which deny that the step of that number follows.
*/

%!  put_contraries(+Theory, +Facts:list) is det.

put_contraries(Theory, Facts) :-
    forall(( member(Fact, Facts), contrary_fact(Fact, X, Y, Comparisons) ),
           ( maplist(comparison_test, Comparisons, Tests),
             ( ground(Fact) -> Key = contrary(Y, X, Tests) ; Key = contrary_pattern(Y, X, Tests) ),
             trie_update(Theory, Key, true)
           )).

%!  put_undercuts(+Theory) is det.
%
%   The theory has its contraries and its steps already.

put_undercuts(Theory) :-
    findall(Number-Id,
            ( denied_inference(Theory, follows(Conclusion, Formulas), Id, Tests),
              trie_gen(Theory, id(Conclusion), Concluded),
              id_step(Theory, Concluded, step(Number, Kind, _, Ids)),
              memberchk(Kind, [defeasible, strict]),
              maplist(id_formula(Theory), Ids, Body),
              same_premises(Formulas, Body, Tests)
            ),
            Pairs),
    put_groups(Theory, undercut, Pairs).

denied_inference(Theory, Inference, Id, Tests) :-
    ( Denial = ~(Inference), Tests = [] ; declared_contrary(Theory, Denial, Inference, Tests) ),
    trie_gen(Theory, id(Denial), Id).

same_premises(Formulas, Body, Tests) :-
    (   var(Formulas)
    ->  Formulas = Body,
        tests_hold(Tests)
    ;   is_list(Formulas),
        sort(Formulas, Set),
        (   ground(Set)
        ->  sort(Body, Set),
            tests_hold(Tests)
        ;   limit(ground_rules, Most),
            call_with_inference_limit(once(( permutation(Body, Set), tests_hold(Tests) )), Most, Result),
            ( Result == inference_limit_exceeded -> problem(limit, unknown, too_many_instances(Most)) ; true )
        )
    ).

%!  declared_contrary(+Theory, ?X, ?Y, -Tests:list) is nondet.
%
%   X is a contrary of Y if Tests hold, once both are ground. The order of the answers changes from run to run.

declared_contrary(Theory, X, Y, Tests) :-
    ( trie_gen(Theory, contrary(Y, X, Tests), _) ; trie_gen(Theory, contrary_pattern(Y, X, Tests), _) ).

%!  contrary(+Theory, +X, +Y) is semidet.
%
%   X is a contrary or a contradictory of Y.

contrary(Theory, X, Y) :-
    (   opposed(X, Y)
    ;   declared_contrary(Theory, X, Y, Tests),
        tests_hold(Tests)
    ),
    !.

%!  attackers(+Theory, +Formula, -Ids:list) is det.
%
%   Ids are the contraries and contradictories of Formula that have an argument, in order.

attackers(Theory, Formula, Ids) :-
    ( formula_id(Theory, ~(Formula), Negation) -> Found = [Negation|More] ; Found = More ),
    ( Formula = ~(Positive), formula_id(Theory, Positive, Plain) -> More = [Plain|Others] ; More = Others ),
    % This runs for every step of a theory, where the cost of an idle findall/3 would show.
    (   \+ other_attacker(Theory, Formula, _)
    ->  Others = []
    ;   findall(Id, other_attacker(Theory, Formula, Id), Others)
    ),
    sort(Found, Ids).

other_attacker(Theory, Formula, Id) :-
    declared_contrary(Theory, X, Formula, Tests),
    trie_gen(Theory, id(X), Id),
    ( Tests == [] -> true ; tests_hold(Tests) ).
% An inference and its denial may have their premises in different orders.
other_attacker(Theory, Formula, Id) :-
    (   Formula = follows(Conclusion, _)
    ->  Other = ~(follows(Conclusion, _))
    ;   Formula = ~(follows(Conclusion, _)),
        Other = follows(Conclusion, _)
    ),
    trie_gen(Theory, id(Other), Id),
    opposed(Formula, Other).

%!  undercutters(+Theory, +Step, -Ids:list) is det.
%
%   Ids are the formulas that deny the step's rule by its name, or deny that the step follows, in order.

undercutters(Theory, step(Number, _, Name, _), Ids) :-
    attackers(Theory, Name, ByName),
    (   trie_lookup(Theory, undercut(Number), ByStep)
    ->  append(ByName, ByStep, Both),
        sort(Both, Ids)
    ;   Ids = ByName
    ).

%!  attack(+Theory, +Conclusion, +Step, -Attacker:integer, -Force) is nondet.
%
%   An argument for the formula numbered Attacker attacks any argument that has this step. Force is
%   always, or unless_weaker where preferences have a say.

attack(Theory, Conclusion, Step, Attacker, Force) :-
    Step = step(_, Kind, _, _),
    Kind \== axiom,
    Kind \== strict,
    (   attackers(Theory, Conclusion, Ids),
        member(Attacker, Ids),
        id_formula(Theory, Attacker, Denial),
        (   Kind \== assumption,
            contrary(Theory, Conclusion, Denial)
        ->  Force = unless_weaker
        ;   Force = always
        )
    ;   Kind == defeasible,
        undercutters(Theory, Step, Ids),
        member(Attacker, Ids),
        Force = always
    ).
