:- module(disputatio_orderings,
          [ no_strength/1,
            joined_strength/4,
            step_strength/4,
            strength_cost/3,
            weaker/3,
            no_weaker/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(tables, [theory_ordering/3]).
:- autoload(masks, [mask_union/5, mask_weaker/4]).
:- autoload(ranks, [is_ranked/2, outranks/3, rank_count/2]).

/** <module> The strength of an argument (Modgil and Prakken 2013, Definitions 19 to 21)

A strength is strength(Rules, Premises): the two sets that the theory's ordering looks at. A member is
rank(Name), or unranked for anything that no preference mentions. Members that cannot change a comparison
are left out, so that many arguments share one strength. A set is a list or, once that would cost more, a mask.
*/

%!  no_strength(-Strength) is det.
%
%   The joined strength of no arguments.

no_strength(strength([], [])).

%!  joined_strength(+Theory, +Left, +Right, -Joined) is det.

joined_strength(Theory, strength(Rules1, Premises1), strength(Rules2, Premises2), strength(Rules, Premises)) :-
    union(Theory, Rules1, Rules2, Rules),
    union(Theory, Premises1, Premises2, Premises).

union(Theory, Left, Right, Set) :-
    (   Left == []
    ->  Set = Right
    ;   ( Right == [] ; Right == Left )
    ->  Set = Left
    ;   ( is_large(Theory, Left) ; is_large(Theory, Right) )
    ->  theory_ordering(Theory, _, Comparison),
        mask_union(Comparison, Theory, Left, Right, Set)
    ;   theory_ordering(Theory, _, Comparison),
        findall(Member,
                ( member(Own-Other, [Left-Right, Right-Left]),
                  member(Member, Own),
                  \+ eclipsed(Comparison, Theory, Member, Other)
                ),
                Kept),
        sort(Kept, Set)
    ).

is_large(_, mask(_, _, _)).
is_large(Theory, [_, _, _|More]) :-
    length(More, Count),
    mask_cost(Theory, Cost),
    Count // 4 >= Cost.

mask_cost(Theory, Cost) :-
    rank_count(Theory, Count),
    Cost is Count // 1024.

%!  strength_cost(+Theory, +Strength, -Cost:integer) is det.
%
%   A strength with many members that cannot be compared costs as much to keep as several.

strength_cost(Theory, strength(Rules, Premises), Cost) :-
    set_cost(Theory, Rules, RuleCost),
    set_cost(Theory, Premises, PremiseCost),
    Cost is 1 + RuleCost + PremiseCost.

set_cost(Theory, Set, Cost) :-
    ( is_list(Set) -> length(Set, Count), Cost is Count // 4 ; mask_cost(Theory, Cost) ).

eclipsed(elitist, Theory, Member, Set) :-
    member(Other, Set),
    below(Theory, Other, Member).
eclipsed(democratic, Theory, Member, Set) :-
    member(Other, Set),
    below(Theory, Member, Other).

%!  step_strength(+Theory, +Step, +Joined, -Strength) is det.
%
%   Strength is that of an argument whose last step is Step, given the joined strength of its premises.

step_strength(Theory, step(_, Kind, Name, _), Joined, Strength) :-
    theory_ordering(Theory, Link, _),
    (   Link == none
    ->  Strength = Joined
    ;   Link \== top_rule,
        ( Kind == strict ; Kind == axiom )
    ->  Strength = Joined
    ;   ( is_ranked(Theory, Name) -> Own = [rank(Name)] ; Own = [unranked] ),
        (   ( Link == top_rule ; Link == last_link, Kind == defeasible )
        ->  Strength = strength(Own, [])
        ;   Kind == defeasible
        ->  joined_strength(Theory, strength(Own, []), Joined, Strength)
        ;   Strength = strength([], Own)
        )
    ).

%!  weaker(+Theory, +Attacker, +Target) is semidet.
%
%   Both are strengths. Target is that of a premise, or of an argument whose last step is defeasible.

weaker(Theory, strength(Rules, Premises), strength(TargetRules, TargetPremises)) :-
    theory_ordering(Theory, Link, Comparison),
    (   Rules == [], TargetRules == []
    ->  weaker_set(Comparison, Theory, Premises, TargetPremises)
    ;   weaker_set(Comparison, Theory, Rules, TargetRules),
        (   Link == weakest_link,
            \+ ( Premises == [], TargetPremises == [] )
        ->  weaker_set(Comparison, Theory, Premises, TargetPremises)
        ;   true
        )
    ).

%!  no_weaker(+Theory, +Above, +Below) is semidet.
%
%   Wherever the strength Above is weaker than a target, so is Below. This may fail although that is so.

no_weaker(Theory, strength(Rules1, Premises1), strength(Rules2, Premises2)) :-
    theory_ordering(Theory, _, Comparison),
    forall(member(Above-Below, [Rules1-Rules2, Premises1-Premises2]),
           ( Above == Below ; Above \== [], weaker_set(Comparison, Theory, Below, Above) )).

weaker_set(Comparison, Theory, Set, Other) :-
    Set \== [],
    (   Other == []
    ->  true
    ;   ( Set = mask(_, _, _) ; Other = mask(_, _, _) )
    ->  mask_weaker(Comparison, Theory, Set, Other)
    ;   Comparison == elitist
    ->  once(( member(Low, Set), forall(member(High, Other), below(Theory, Low, High)) ))
    ;   forall(member(Low, Set), ( member(High, Other), below(Theory, Low, High) ))
    ).

below(Theory, rank(Low), rank(High)) :-
    outranks(Theory, High, Low).
