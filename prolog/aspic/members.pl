:- module(disputatio_members,
          [ family_member/3,
            has_member/2,
            step_argument/5
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../problems', [problem/3]).
:- use_module(families, [family_way/4, family_id/2]).
:- use_module(tables, [id_formula/3, theory_ordering/3, with_table/2]).

/** <module> Building the arguments of a family, one at a time

No branch of an argument passes through one family twice. The argument without that detour defeats
and is defeated no worse, so nothing is lost, and cyclic rules give finitely many arguments.
*/

%!  family_member(+Theory, +Family, -Argument) is nondet.

family_member(Theory, Family, Argument) :-
    limit(formula_nodes, Room),
    member_below(Family, Theory, [], inf, Argument, Room, _).

%!  has_member(+Theory, +Family) is semidet.

has_member(Theory, Family) :-
    are_open([Family], Theory, [], inf).

% Above holds the families higher on this branch, and Floor the lowest of those that are numbers.
member_below(Family, Theory, Above, Floor0, Argument, Room0, Room) :-
    ( Room0 > 0 -> Room1 is Room0 - 1 ; too_large ),
    ( integer(Family), Family < Floor0 -> Floor = Family ; Floor = Floor0 ),
    \+ idle_circle(Family, Theory, Above),
    Branch = [Family|Above],
    family_way(Theory, Family, Step, Children),
    are_open(Children, Theory, Branch, Floor),
    members_below(Children, Theory, Branch, Floor, Premises, Room1, Room),
    family_id(Family, Id),
    step_argument(Theory, Id, Step, Premises, Argument).

members_below([], _, _, _, [], Room, Room).
members_below([Family|Families], Theory, Above, Floor, [Argument|Arguments], Room0, Room) :-
    member_below(Family, Theory, Above, Floor, Argument, Room0, Room1),
    members_below(Families, Theory, Above, Floor, Arguments, Room1, Room).

too_large :-
    limit(formula_nodes, Most),
    problem(limit, unknown, argument_too_large(Most)).

% Under the elitist comparison, a detour through the same conclusion can only weaken an argument.
idle_circle(class(Id, _), Theory, Above) :-
    memberchk(class(Id, _), Above),
    theory_ordering(Theory, _, elitist).

%!  step_argument(+Theory, +Id, +Step, +Premises:list, -Argument) is det.

step_argument(Theory, Id, step(_, Kind, Name, _), Premises, Argument) :-
    (   ( Kind == defeasible ; Kind == strict )
    ->  id_formula(Theory, Id, Conclusion),
        Argument = since(Conclusion, Premises, Name)
    ;   Argument = Name
    ).

% Each family has a member that avoids the branch. Without this check, backtracking could try
% exponentially many arguments for one premise, only to fail each time on the next.
are_open(Families, Theory, Branch, Floor) :-
    (   forall(member(Family, Families), is_under(Family, Floor))
    ->  true
    ;   with_table(Marks, passes(Families, search(Theory, Branch, Floor, Marks, 0), 1))
    ).

is_under(Family, Floor) :-
    integer(Family),
    Family < Floor.

% A pass visits each family once, so it can miss one that needed a family proved only later in the pass.
passes(Families, Search, Pass) :-
    (   all_proved(Families, Search, Pass)
    ->  true
    ;   arg(5, Search, Pass),
        Next is Pass + 1,
        passes(Families, Search, Next)
    ).

all_proved([], _, _).
all_proved([Family|Families], Search, Pass) :-
    Search = search(Theory, Branch, Floor, Marks, _),
    (   ( is_under(Family, Floor) ; trie_lookup(Marks, proved(Family), _) )
    ->  true
    ;   trie_insert(Marks, tried(Family, Pass), true),
        \+ memberchk(Family, Branch),
        family_way(Theory, Family, _, Children),
        all_proved(Children, Search, Pass)
    ->  trie_insert(Marks, proved(Family), true),
        nb_setarg(5, Search, Pass)
    ),
    all_proved(Families, Search, Pass).

disputatio_problems:wording(argument_too_large(Most),
    "An argument has more than the limit of ~D steps when it is written out.", [Most]).
