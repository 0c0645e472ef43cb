:- module(disputatio_tables,
          [ publish_theory/2,
            free_theory/1,
            theory/2,
            theory_nodes/2,
            derived_table/4,
            with_table/2,
            put_groups/3,
            group/3,
            grouped/2,
            formula_count/2,
            known_id/2,
            known_formula/3,
            formula_id/3,
            id_formula/3,
            id_steps/3,
            id_step/3,
            theory_facts/2,
            theory_ordering/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).

/** <module> Where theories are kept

A theory is a trie that never changes once it is published, so any thread may read it. Its keys are:

  | facts         | the facts that it was built from                                      |
  | ordering      | Link-Comparison                                                       |
  | count         | how many formulas have an argument                                    |
  | id(Formula)   | the number of such a formula, from 1                                  |
  | formula(Id)   | the formula with that number                                          |
  | steps(Id)     | the steps that conclude it and whose body has arguments               |

and those of conflicts.pl, grounding.pl and ranks.pl. A step is step(Number, Kind, Name, BodyIds). Kind is
strict or defeasible for an instance of a rule, and axiom, premise or assumption for a leaf, whose name
is its formula. The body of a formula's first step has smaller numbers than the formula.
*/

:- meta_predicate derived_table(+, +, 1, -), publish_theory(+, 1), with_table(-, 0).
:- dynamic published/2, derived/3.

%!  publish_theory(+Handle:integer, :Fill) is det.

publish_theory(Handle, Fill) :-
    filled_table(Fill, Theory),
    assertz(published(Handle, Theory)).

%!  free_theory(+Handle:integer) is det.

free_theory(Handle) :-
    forall(retract(published(Handle, Theory)),
           ( forall(retract(derived(Theory, _, Table)), trie_destroy(Table)),
             trie_destroy(Theory)
           )).

%!  theory(+Handle:integer, -Theory) is det.

theory(Handle, Theory) :-
    (   published(Handle, Found)
    ->  Theory = Found
    ;   throw(error(existence_error(theory, Handle), _))
    ).

%!  theory_nodes(+Handle:integer, -Nodes) is det.

theory_nodes(Handle, Nodes) :-
    theory(Handle, Theory),
    '$trie_property'(Theory, node_count(Nodes)).

%!  derived_table(+Theory, +Name, :Fill, -Table) is det.
%
%   Table is a trie that Fill fills at the first call, and that is freed with Theory.

derived_table(Theory, Name, Fill, Table) :-
    (   derived(Theory, Name, Found)
    ->  Table = Found
    ;   filled_table(Fill, Table),
        assertz(derived(Theory, Name, Table))
    ).

% Table is a new trie, which is freed at once if Fill cannot fill it.
filled_table(Fill, Table) :-
    setup_call_catcher_cleanup(trie_new(Table), once(call(Fill, Table)), Exit,
                               ( Exit == exit -> true ; trie_destroy(Table) )).

%!  with_table(-Table, :Goal) is nondet.
%
%   Table is a scratch trie for as long as Goal runs.

with_table(Table, Goal) :-
    setup_call_cleanup(trie_new(Table), Goal, trie_destroy(Table)).

%!  put_groups(+Table, +Functor, +Pairs) is det.
%
%   Store under Functor(Key) the list of the values that Pairs has for Key, in their order.

put_groups(Table, Functor, Pairs) :-
    grouped(Pairs, Groups),
    forall(member(Key-Values, Groups), ( Entry =.. [Functor, Key], trie_insert(Table, Entry, Values) )).

%!  group(+Table, +Entry, -Values:list) is det.

group(Table, Entry, Values) :-
    ( trie_lookup(Table, Entry, Found) -> Values = Found ; Values = [] ).

%!  grouped(+Pairs, -Groups) is det.
%
%   Groups has one Key-Values for each key of Pairs, sorted by key.

grouped(Pairs, Groups) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups).

%!  formula_count(+Theory, -Count) is det.

formula_count(Theory, Count) :-
    trie_lookup(Theory, count, Count).

%!  known_id(+Theory, -Id) is nondet.
%!  known_formula(+Theory, ?Formula, -Id) is nondet.
%
%   The formulas that have an argument, in the order of their numbers.

known_id(Theory, Id) :-
    formula_count(Theory, Count),
    between(1, Count, Id).

known_formula(Theory, Formula, Id) :-
    (   ground(Formula)
    ->  formula_id(Theory, Formula, Id)
    ;   known_id(Theory, Id),
        id_formula(Theory, Id, Formula)
    ).

%!  formula_id(+Theory, +Formula, -Id) is semidet.
%
%   Fails if there is no argument for Formula.

formula_id(Theory, Formula, Id) :-
    trie_lookup(Theory, id(Formula), Id).

%!  id_formula(+Theory, +Id, -Formula) is det.

id_formula(Theory, Id, Formula) :-
    trie_lookup(Theory, formula(Id), Formula).

%!  id_steps(+Theory, +Id, -Steps:list) is det.
%!  id_step(+Theory, +Id, ?Step) is nondet.

id_steps(Theory, Id, Steps) :-
    trie_lookup(Theory, steps(Id), Steps).

id_step(Theory, Id, Step) :-
    id_steps(Theory, Id, Steps),
    member(Step, Steps).

%!  theory_facts(+Theory, -Facts) is det.

theory_facts(Theory, Facts) :-
    trie_lookup(Theory, facts, Facts).

%!  theory_ordering(+Theory, -Link, -Comparison) is det.

theory_ordering(Theory, Link, Comparison) :-
    trie_lookup(Theory, ordering, Link-Comparison).
