:- module(disputatio_labels,
          [ keep_labels/3,
            theory_conclusion_label/3,
            theory_argument_label/3
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(arguments, [defeating_families/3, theory_argument/2, theory_argument_for/3]).
:- use_module(circuit, [family_node/3]).
:- use_module(tables, [derived_table/4, id_steps/3, known_formula/3, theory/2, theory_ordering/3]).

/** <module> Looking up a theory's grounded labels

clingo labels the nodes of the circuit, and Python hands the labels over before a game that asks for them starts.
*/

%!  keep_labels(+Handle, +Labels:list, -Handle) is det.
%
%   Labels has in, out or undecided for each node, from node 1.

keep_labels(Handle, Labels, Handle) :-
    theory(Handle, Theory),
    derived_table(Theory, labels, put_labels(Labels), _),
    % The first look-up of a family numbers them all. Do that now, so that it is not charged to a
    % game rule's limit on inferences.
    ( theory_ordering(Theory, none, _) -> true ; ignore(family_node(Theory, none, _)) ).

put_labels(Labels, Table) :-
    forall(nth1(Node, Labels, Label), trie_insert(Table, Node, Label)).

node_label(Theory, Node, Label) :-
    derived_table(Theory, labels, never_kept, Table),
    trie_lookup(Table, Node, Label).

never_kept(_) :-
    throw(error(existence_error(labels, theory), _)).

%!  theory_conclusion_label(+Handle, ?Formula, ?Label) is nondet.
%
%   A formula that has no argument has no label.

theory_conclusion_label(Handle, Formula, Label) :-
    theory(Handle, Theory),
    known_formula(Theory, Formula, Id),
    node_label(Theory, Id, Label).

%!  theory_argument_label(+Handle, ?Argument, ?Label) is nondet.
%
%   A node stands for many arguments, so one argument's label is worked out from the nodes that
%   defeat it. That is slow, so two shortcuts apply when Argument is unbound. A search for `in`
%   skips conclusions that are not in, and a leaf that is the only argument for its formula takes
%   the formula's label.

theory_argument_label(Handle, Argument, Label) :-
    theory(Handle, Theory),
    (   nonvar(Argument)
    ->  theory_argument(Handle, Argument),
        argument_label(Theory, Argument, Label)
    ;   known_formula(Theory, Formula, Id),
        node_label(Theory, Id, Best),
        ( Label == in -> Best == in ; true ),
        (   id_steps(Theory, Id, [step(_, Kind, _, _)]),
            Kind \== defeasible,
            Kind \== strict
        ->  Argument-Label = Formula-Best
        ;   theory_argument_for(Handle, Formula, Argument),
            argument_label(Theory, Argument, Label)
        )
    ).

argument_label(Theory, Argument, Label) :-
    defeating_families(Theory, Argument, Families),
    findall(Found, ( member(Family, Families), family_node(Theory, Family, Node), node_label(Theory, Node, Found) ),
            Against),
    (   memberchk(in, Against)
    ->  Label = out
    ;   memberchk(undecided, Against)
    ->  Label = undecided
    ;   Label = in
    ).
