:- module(disputatio_families,
          [ family_id/2,
            family_way/4,
            step_children/4,
            rules_not_below/2,
            defeating_family/5
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(conflicts, [attack/5]).
:- use_module(orderings, [weaker/3]).
:- use_module(tables, [id_step/3, theory_ordering/3]).
:- autoload(classes, [class/3, class_way/4]).
:- autoload(ranks, [outranks/3, outranks_some/2]).

/** <module> Sets of arguments, described without listing them

A family is a set of arguments for the formula numbered Id:

  | Id                   | all of them                                                   |
  | top(Test, Id)        | those whose last step passes Test                             |
  | all(Sort, Test, Id)  | those whose links all pass Test                               |
  | some(Sort, Name, Id) | those with a link that is not weaker than Name                |
  | class(Id, Strength)  | those of one strength, under the weakest link                 |

An argument's links are what the last-link ordering compares. Those of Sort `rule` are its last
defeasible rules. Those of Sort `premise` are its ordinary premises, and a family of that Sort has
only arguments with no defeasible step. Test is `any`, `none`, below(Name) or not_below(Name). The
defeaters of a step always make up a few families. So neither the search for defeaters nor the rule
graph has to build the attackers that fail.
*/

%!  family_id(+Family, -Id) is det.

family_id(Family, Id) :-
    (   integer(Family)
    ->  Id = Family
    ;   Family = class(Class, _)
    ->  Id = Class
    ;   functor(Family, _, Last),
        arg(Last, Family, Id)
    ).

%!  family_way(+Theory, +Family, -Step, -Children:list) is nondet.
%
%   Step, applied to members of the families Children, gives a member of Family. No member has two ways.

family_way(Theory, Family, Step, Children) :-
    (   Family = class(_, _)
    ->  class_way(Theory, Family, Step, Children)
    ;   family_id(Family, Id),
        id_step(Theory, Id, Step),
        step_children(Theory, Family, Step, Children)
    ).

%!  step_children(+Theory, +Family, +Step, -Children:list) is nondet.
%
%   As family_way/4, for a step that concludes the formula of Family, which is not a class.

step_children(Theory, Family, step(_, Kind, Name, Body), Children) :-
    (   integer(Family)
    ->  Children = Body
    ;   children(Family, Theory, Kind, Name, Body, Children)
    ).

%!  rules_not_below(+Family, -Name) is semidet.
%
%   An argument that ends in a defeasible rule is in Family just when Name does not outrank that rule.

rules_not_below(top(not_below(Name), _), Name).
rules_not_below(all(rule, not_below(Name), _), Name).
rules_not_below(some(rule, Name, _), Name).

children(top(Test, _), Theory, _, Name, Body, Body) :-
    passes(Test, Theory, Name).
children(all(Sort, Test, _), Theory, Kind, Name, Body, Children) :-
    (   Kind == strict
    ->  maplist(all_family(Sort, Test), Body, Children)
    ;   Children = Body,
        (   is_link(Sort, Kind)
        ->  passes(Test, Theory, Name)
        ;   Kind \== defeasible
        )
    ).
children(some(Sort, Target, _), Theory, Kind, Name, Body, Children) :-
    (   Kind == strict
    ->  first_of(Body, Sort, Target, Children)
    ;   is_link(Sort, Kind),
        passes(not_below(Target), Theory, Name),
        Children = Body
    ).

all_family(Sort, Test, Id, Family) :-
    ( Sort == rule, Test == any -> Family = Id ; Family = all(Sort, Test, Id) ).

first_of([Id|Ids], Sort, Target, [some(Sort, Target, Id)|Families]) :-
    maplist(all_family(Sort, any), Ids, Families).
first_of([Id|Ids], Sort, Target, [all(Sort, below(Target), Id)|Families]) :-
    first_of(Ids, Sort, Target, Families).

is_link(Sort, Kind) :-
    (   Sort == rule
    ->  Kind == defeasible
    ;   memberchk(Kind, [premise, assumption])
    ).

passes(any, _, _).
passes(below(Target), Theory, Name) :-
    outranks(Theory, Target, Name).
passes(not_below(Target), Theory, Name) :-
    \+ outranks(Theory, Target, Name).

%!  defeating_family(+Theory, +Conclusion, +Step, ?Strength, -Family) is nondet.
%
%   The members of Family defeat, on that step, an argument that ends in Step. Strength is that
%   argument's, and is needed under the weakest link alone.

defeating_family(Theory, Conclusion, Step, Strength, Family) :-
    attack(Theory, Conclusion, Step, Id, Force),
    theory_ordering(Theory, Link, Comparison),
    (   ( Force == always ; Link == none )
    ->  Family = Id
    ;   Link == weakest_link
    ->  class(Theory, Id, Family),
        Family = class(_, Own),
        \+ weaker(Theory, Own, Strength)
    ;   Step = step(_, Kind, Name, _),
        ( Link == last_link, Kind == premise -> Sort = premise ; Sort = rule ),
        (   outranks_some(Theory, Name)
        ->  not_weaker(Link, Comparison, Sort, Name, Id, Family)
        ;   all_family(Sort, any, Id, Family)
        )
    ).

not_weaker(top_rule, _, _, Name, Id, top(not_below(Name), Id)).
not_weaker(last_link, elitist, Sort, Name, Id, all(Sort, not_below(Name), Id)).
not_weaker(last_link, democratic, Sort, _, Id, all(Sort, none, Id)).
not_weaker(last_link, democratic, Sort, Name, Id, some(Sort, Name, Id)).
