:- module(disputatio_circuit,
          [ theory_circuit/2,
            family_node/3
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(budgets, [new_budget/3, spend/3, spent/2]).
:- use_module(conflicts, [attack/5, undercutters/3]).
:- use_module(families, [defeating_family/5, family_id/2, family_way/4, rules_not_below/2, step_children/4]).
:- use_module(orderings, [weaker/3]).
:- use_module(tables,
              [ derived_table/4, formula_count/2, id_steps/3, known_formula/3, theory/2, theory_ordering/3,
                with_table/2
              ]).
:- autoload(classes, [class/3, class_way/4]).
:- autoload(ladders, [class_ladders/3, rule_ladders/3]).
:- autoload(ranks, [outranks/3, outranks_some/2]).

/** <module> A theory as numbers, for the encodings in asp/theories

This is the rule graph, or circuit, that docs/architecture.md explains. A node is a family of
arguments (families.pl). The first nodes are numbered as the formulas are, and each has all the
arguments for its formula. A point is a place where arguments can be defeated: a step, or under the
weakest link a step with a strength.

A way is one means of building a node's arguments: [Node, Point, Id, Step|Children]. The step
numbered Step, which concludes the formula numbered Id, makes an argument of Node from arguments of
the nodes Children. Point is 0 if nothing defeats the step, and Step is 0 where Node merely includes
its one child. A hit is [Point|Nodes], and says that the arguments of Nodes defeat on Point.

Where a formula has many rules or classes, they are put on ladders (ladders.pl). The node rung(Id,
Rival, Above) has the arguments of one rival, and those of the node Above, which is the rung before
or 0.
*/

%!  theory_circuit(+Handle, -Parts:list) is det.

theory_circuit(Handle, [Nodes, Ways, Hits, FormulaCount]) :-
    theory(Handle, Theory),
    formula_count(Theory, FormulaCount),
    with_table(Numbers, numbered(Theory, Nodes, Ways, Hits, Numbers)).

%!  family_node(+Theory, +Family, -Node) is semidet.

family_node(Theory, Family, Node) :-
    (   integer(Family)
    ->  Node = Family
    ;   derived_table(Theory, nodes, numbered(Theory, _, _, _), Numbers),
        trie_lookup(Numbers, node(Family), Node)
    ).

% A Numbering is numbering(Theory, Numbers, Last, Budget), where Last is the highest node so far.
numbered(Theory, Nodes, Ways, Hits, Numbers) :-
    formula_count(Theory, Count),
    theory_ordering(Theory, Link, _),
    new_budget(ground_rules, circuit_too_large, Budget),
    Numbering = numbering(Theory, Numbers, Count, Budget),
    (   Link == weakest_link
    ->  findall(Part, class_part(Numbering, Part), Parts),
        parts(Parts, Ways, RungWays, Hits),
        findall(Way, class_rung_way(Numbering, Way), RungWays)
    ;   findall(Part, step_part(Numbering, Part), Parts),
        parts(Parts, Ways, FamilyWays, Hits),
        family_ways(Count, Numbering, FamilyWays)
    ),
    arg(3, Numbering, Nodes).

parts([], Ways, Ways, []).
parts([Way-Nodes|Parts], [Way|Ways], Rest, Hits) :-
    (   Nodes == []
    ->  Hits = More
    ;   Way = [_, Point|_],
        Hits = [[Point|Nodes]|More]
    ),
    parts(Parts, Ways, Rest, More).

step_part(Numbering, [Id, Point, Id, Number|Body]-Nodes) :-
    Numbering = numbering(Theory, Numbers, _, _),
    known_formula(Theory, Formula, Id),
    id_steps(Theory, Id, Steps),
    (   Steps = [Step]
    ->  own_point(Numbering, Formula, Step, Point, Nodes)
    ;   member(Step, Steps),
        shared_point(Numbering, Id, Formula, Step, Point, Nodes)
    ),
    Step = step(Number, _, _, Body),
    ( Point == 0 -> true ; trie_insert(Numbers, point(Number), Point) ).

own_point(Numbering, Formula, Step, Point, Nodes) :-
    defeating_nodes(Numbering, Formula, Step, _, Nodes),
    ( Nodes == [] -> Point = 0 ; arg(1, Step, Point) ).

% The rules for a formula that are neither undercut nor preferred all have the same defeaters.
shared_point(Numbering, Id, Formula, Step, Point, Nodes) :-
    Numbering = numbering(Theory, Numbers, _, Budget),
    (   Step = step(_, defeasible, Name, _),
        undercutters(Theory, Step, []),
        ( theory_ordering(Theory, none, _) -> true ; \+ outranks_some(Theory, Name) )
    ->  (   trie_lookup(Numbers, shared(Id), Point)
        ->  Nodes = []
        ;   own_point(Numbering, Formula, Step, Point, Nodes),
            trie_insert(Numbers, shared(Id), Point)
        )
    ;   own_point(Numbering, Formula, Step, Point, Nodes),
        length(Nodes, Count),
        spend(Budget, unknown, Count)
    ).

defeating_nodes(Numbering, Formula, Step, Strength, Nodes) :-
    findall(Node, defeating_node(Numbering, Formula, Step, Strength, Node), Found),
    sort(Found, Nodes).

defeating_node(Numbering, Formula, Step, Strength, Node) :-
    arg(1, Numbering, Theory),
    (   nonvar(Strength)
    ->  attack(Theory, Formula, Step, Id, Force),
        (   Force == always
        ->  Node = Id
        ;   ladders(Numbering, Id, ladders(Ladders, Others)),
            (   member(Ladder, Ladders),
                lowest_rung(Numbering, Ladder, class_defeats(Theory, Strength), Node)
            ;   member(Class, Others),
                class_defeats(Theory, Strength, Class),
                node(Numbering, Class, Node)
            )
        )
    ;   defeating_family(Theory, Formula, Step, Strength, Family),
        node(Numbering, Family, Node)
    ).

class_defeats(Theory, Target, class(_, Strength)) :-
    \+ weaker(Theory, Strength, Target).

rule_defeats(Theory, Target, step(_, _, Name, _)) :-
    \+ outranks(Theory, Target, Name).

% A ladder is First-Last, the nodes of its rungs. Others are the formula's steps or classes that are on none.
ladders(Numbering, Id, Found) :-
    Numbering = numbering(Theory, Numbers, _, _),
    (   trie_lookup(Numbers, ladders(Id), Known)
    ->  Found = Known
    ;   rivals(Theory, Id, Rivals, Rest, Arrange),
        (   Rivals = [_, _, _|_]
        ->  call(Arrange, Rivals, Lists),
            maplist(numbered_ladder(Numbering, Id), Lists, Ladders),
            Found = ladders(Ladders, Rest),
            trie_insert(Numbers, ladders(Id), Found)
        ;   append(Rivals, Rest, Others),
            Found = ladders([], Others)
        )
    ).

rivals(Theory, Id, Rivals, Rest, Arrange) :-
    (   theory_ordering(Theory, weakest_link, _)
    ->  findall(Class, class(Theory, Id, Class), Rivals),
        Rest = [],
        Arrange = class_ladders(Theory)
    ;   id_steps(Theory, Id, Steps),
        partition(is_defeasible, Steps, Rivals, Rest),
        Arrange = rule_ladders(Theory)
    ).

is_defeasible(step(_, defeasible, _, _)).

numbered_ladder(Numbering, Id, Rivals, First-Last) :-
    arg(3, Numbering, Before),
    First is Before + 1,
    foldl(rung_node(Numbering, Id), Rivals, 0, Last).

rung_node(Numbering, Id, Rival, Above, Node) :-
    node(Numbering, rung(Id, Rival, Above), Node).

% Node is the last rung whose rival passes Test, found by binary search. Fails if there is none.
lowest_rung(Numbering, First-Last, Test, Node) :-
    First =< Last,
    Middle is (First + Last) // 2,
    arg(2, Numbering, Numbers),
    trie_lookup(Numbers, family(Middle), rung(_, Rival, _)),
    (   call(Test, Rival)
    ->  Next is Middle + 1,
        ( lowest_rung(Numbering, Next-Last, Test, Lower) -> Node = Lower ; Node = Middle )
    ;   Previous is Middle - 1,
        lowest_rung(Numbering, First-Previous, Test, Node)
    ).

class_rung_way(Numbering, [Node, 0, Id, 0, Included]) :-
    Numbering = numbering(_, Numbers, Last, _),
    between(1, Last, Node),
    trie_lookup(Numbers, family(Node), rung(Id, Class, Above)),
    ( node(Numbering, Class, Included) ; Above > 0, Included = Above ).

% The step numbered Number, or 0 for inclusion, gives a member of Family from members of Children.
node_way(Numbering, Family, Id, Number, Children) :-
    arg(1, Numbering, Theory),
    (   Family = rung(Id, Step, Above)
    ->  ( Step = step(Number, _, _, Children) ; Above > 0, Number = 0, Children = [Above] )
    ;   family_id(Family, Id),
        Step = step(Number, _, _, _),
        (   rules_not_below(Family, Target)
        ->  ladders(Numbering, Id, ladders(Ladders, Others)),
            (   member(Ladder, Ladders),
                lowest_rung(Numbering, Ladder, rule_defeats(Theory, Target), Rung),
                Number = 0,
                Children = [Rung]
            ;   member(Step, Others),
                step_children(Theory, Family, Step, Children)
            )
        ;   family_way(Theory, Family, Step, Children)
        )
    ).

% Ways are those of the nodes after Done. Working them out may number more families, which are then
% done in turn.
family_ways(Done, Numbering, Ways) :-
    Numbering = numbering(_, Numbers, Last, Budget),
    (   Done =:= Last
    ->  Ways = []
    ;   Node is Done + 1,
        trie_lookup(Numbers, family(Node), Family),
        findall([Node, Point, Id, Number|Nodes],
                ( node_way(Numbering, Family, Id, Number, Children),
                  ( trie_lookup(Numbers, point(Number), Point) -> true ; Point = 0 ),
                  maplist(node(Numbering), Children, Nodes),
                  length(Nodes, Count),
                  spend(Budget, unknown, max(Count, 1))
                ),
                Ways, More),
        family_ways(Node, Numbering, More)
    ).

% Under the weakest link, each point is numbered by the budget spent so far, which differs for each.
class_part(Numbering, Part) :-
    Numbering = numbering(Theory, Numbers, _, Budget),
    known_formula(Theory, Formula, Id),
    class(Theory, Id, Class),
    Class = class(_, Strength),
    node(Numbering, Class, Node),
    (   Part = [Id, 0, Id, 0, Node]-[]
    ;   class_way(Theory, Class, Step, Children),
        Step = step(Number, _, _, _),
        maplist(node(Numbering), Children, Nodes),
        (   trie_lookup(Numbers, point(Node, Number), Point)
        ->  Defeating = []
        ;   defeating_nodes(Numbering, Formula, Step, Strength, Defeating),
            length(Defeating, Hits),
            spend(Budget, unknown, Hits),
            ( Hits =:= 0 -> Point = 0 ; spent(Budget, Point) ),
            trie_insert(Numbers, point(Node, Number), Point)
        ),
        Part = [Node, Point, Id, Number|Nodes]-Defeating
    ).

node(Numbering, Family, Node) :-
    Numbering = numbering(_, Numbers, Last, _),
    (   integer(Family)
    ->  Node = Family
    ;   trie_lookup(Numbers, node(Family), Found)
    ->  Node = Found
    ;   Node is Last + 1,
        nb_setarg(3, Numbering, Node),
        trie_insert(Numbers, node(Family), Node),
        trie_insert(Numbers, family(Node), Family)
    ).

disputatio_problems:wording(circuit_too_large(Most),
    "Finding what defeats each rule takes more than the limit of ~D comparisons.", [Most]).
