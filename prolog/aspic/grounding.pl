:- module(disputatio_grounding,
          [ put_steps/2
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, nth1/3, same_length/2, select/3]).
:- use_module('../problems', [located/2, problem/3]).
:- use_module('../syntax/parser', [check_nesting/1]).
:- use_module('../syntax/printer', [check_size/1]).
:- use_module(budgets, [new_budget/3, spend/3]).
:- use_module(comparisons, [failed_test/2, non_number/2]).
:- use_module(tables, [formula_id/3, grouped/2, with_table/2]).
:- autoload(library(terms), [term_size/2]).

/** <module> From rules to the steps that arguments can use

Formulas are derived forwards. A ground rule waits for the first formula of its body that is still
missing, so each is looked at once for each formula of its body. A rule with variables is matched against
each new formula. Only the instances whose whole body can be derived are ever built.
*/

%!  put_steps(+Theory, +Rules:list) is det.
%
%   Number the formulas that have an argument, and store the steps for each. A rule is
%   rule(Kind, Name, Body, Head, Tests, Place). The theory's key non_number holds none, or Name-Value for
%   an instance that is left out because it compares a Value that is not a number.

put_steps(Theory, Rules) :-
    split(Rules, 1, Ground, Schemas),
    compound_name_arguments(Pending, pending, Ground),
    new_budget(ground_rules, too_many_instances, Budget),
    State = state(Theory, Scratch, Pending, Schemas, Budget, none),
    with_table(Scratch,
               ( forall(nth1(Index, Schemas, Schema), put_schema(Scratch, Index, Schema)),
                 derive(Ground, [], State, 0, Count, 1, Steps)
               )),
    trie_insert(Theory, count, Count),
    arg(6, State, NonNumber),
    trie_insert(Theory, non_number, NonNumber),
    grouped(Steps, Groups),
    forall(member(Id-Found, Groups), ( distinct_steps(Found, Distinct), trie_insert(Theory, steps(Id), Distinct) )).

% Steps with one name and the same premises, in any order, are one step. It is strict if any of them is.
distinct_steps(Steps, Distinct) :-
    (   ( Steps = [_] ; sort(3, @<, Steps, Named), same_length(Named, Steps) )
    ->  Distinct = Steps
    ;   findall(Key-Step, ( member(Step, Steps), step_key(Step, Key) ), Pairs),
        grouped(Pairs, Groups),
        findall(step(Number, Kind, Name, Body),
                ( member(_-[step(Number, First, Name, Body)|Twins], Groups),
                  ( memberchk(step(_, strict, _, _), Twins) -> Kind = strict ; Kind = First )
                ),
                Merged),
        sort(Merged, Distinct)
    ).

step_key(step(_, Kind, Name, Body), Key) :-
    (   ( Kind == strict ; Kind == defeasible )
    ->  sort(Body, Premises),
        Key = Name-Premises
    ;   Key = leaf
    ).

split([], _, [], []).
split([Rule|Rules], Index, Ground, Schemas) :-
    Rule = rule(_, _, Body, _, Tests, _),
    (   Tests \== [],
        ground(Body),
        failed_test(Tests, _)
    ->  split(Rules, Index, Ground, Schemas)
    ;   ground(Body)
    ->  Ground = [pending(Body, Index, Rule)|MoreGround],
        Next is Index + 1,
        split(Rules, Next, MoreGround, Schemas)
    ;   Schemas = [Rule|MoreSchemas],
        split(Rules, Index, Ground, MoreSchemas)
    ).

put_schema(Scratch, Index, Rule) :-
    trie_insert(Scratch, schema(Index), Rule),
    arg(3, Rule, Body),
    forall(member(Pattern, Body), trie_update(Scratch, pattern(Pattern, Index), true)).

% The agenda is a queue, whose second list holds the batches for the next round, newest first.
derive([], Later, State, Count0, Count, Number, Steps) :-
    (   Later == []
    ->  Count = Count0,
        Steps = []
    ;   foldl(append, Later, [], Agenda),
        derive(Agenda, [], State, Count0, Count, Number, Steps)
    ).
derive([Pending|Agenda], Later, State, Count0, Count, Number, Steps) :-
    Pending = pending(Unchecked, Index, rule(Kind, Name, Body, Head, _, _)),
    State = state(Theory, Scratch, _, _, _, _),
    (   first_missing(Unchecked, Theory, Missing, Rest)
    ->  setarg(1, Pending, Rest),
        trie_insert(Scratch, waiting(Missing, Index), true),
        derive(Agenda, Later, State, Count0, Count, Number, Steps)
    ;   body_ids(Body, Theory, Ids),
        (   trie_lookup(Theory, id(Head), Id)
        ->  Count1 = Count0,
            Later1 = Later
        ;   Id is Count0 + 1,
            Count1 = Id,
            trie_insert(Theory, id(Head), Id),
            trie_insert(Theory, formula(Id), Head),
            woken(Head, State, Woken),
            ( Woken == [] -> Later1 = Later ; Later1 = [Woken|Later] )
        ),
        Steps = [Id-step(Number, Kind, Name, Ids)|MoreSteps],
        Next is Number + 1,
        derive(Agenda, Later1, State, Count1, Count, Next, MoreSteps)
    ).

first_missing([Formula|Formulas], Theory, Missing, Rest) :-
    (   trie_lookup(Theory, id(Formula), _)
    ->  first_missing(Formulas, Theory, Missing, Rest)
    ;   Missing = Formula,
        Rest = Formulas
    ).

body_ids(Body, Theory, Ids) :-
    maplist(formula_id(Theory), Body, All),
    (   ( All = [_] ; sort(All, Distinct), length(Distinct, Length), length(All, Length) )
    ->  Ids = All
    ;   list_to_set(All, Ids)
    ).

% A trie gives its entries in an order that changes from run to run, so they are sorted.
woken(Formula, State, Woken) :-
    State = state(_, Scratch, Pending, Schemas, _, _),
    (   \+ trie_gen(Scratch, waiting(Formula, _), _)
    ->  Woken = Instances
    ;   findall(Index, trie_gen(Scratch, waiting(Formula, Index), _), Found),
        sort(Found, Indices),
        pending_rules(Indices, Pending, Woken, Instances)
    ),
    (   Schemas == []
    ->  Instances = []
    ;   findall(pending([], 0, Rule), instance(Formula, State, Rule), Unsorted),
        sort(Unsorted, Instances)
    ).

pending_rules([], _, Rules, Rules).
pending_rules([Index|Indices], Pending, [Rule|Rules], Rest) :-
    arg(Index, Pending, Rule),
    pending_rules(Indices, Pending, Rules, Rest).

instance(Formula, State, Rule) :-
    State = state(Theory, Scratch, _, _, Budget, _),
    findall(Index, trie_gen(Scratch, pattern(Formula, Index), _), Found),
    sort(Found, Indices),
    member(Index, Indices),
    trie_lookup(Scratch, schema(Index), Rule),
    Rule = rule(Kind, Name, Body, Head, Tests, Place),
    select(Formula, Body, Others),
    matched(Others, Theory, Budget, Place),
    applies(Tests, State, Name),
    located(Place, bounded(Head)),
    Instance = instance(Kind, Name, Body, Head),
    \+ trie_lookup(Scratch, Instance, _),
    trie_insert(Scratch, Instance, true),
    term_size(Instance, Cells),
    spend(Budget, Place, Cells // 8).

applies(Tests, State, Name) :-
    (   Tests \== [],
        failed_test(Tests, Test)
    ->  non_number(Test, Value),
        arg(6, State, Noted),
        ( Noted == none ; Name-Value @< Noted ),
        nb_setarg(6, State, Name-Value),
        fail
    ;   true
    ).

% Partial matches are charged to the budget too, since a join can run for very long and yield
% nothing. So is the size of each instance.
matched(Patterns, Theory, Budget, Place) :-
    spend(Budget, Place, 1),
    (   Patterns = [Pattern|More]
    ->  trie_gen(Theory, id(Pattern), _),
        matched(More, Theory, Budget, Place)
    ;   true
    ).

bounded(Head) :-
    check_size(Head),
    catch(check_nesting(Head), disputatio(Kind, Place, too_deep(Most)),
          problem(Kind, Place, endless_rule(Most))).

disputatio_problems:wording(too_many_instances(Most),
    "Filling in the rules' variables takes more than the limit of ~D steps of work.", [Most]).
disputatio_problems:wording(endless_rule(Most),
    "This rule builds ever larger formulas: one is nested deeper than the limit of ~D levels.", [Most]).
