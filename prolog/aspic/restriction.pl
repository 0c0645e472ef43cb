:- module(disputatio_restriction,
          [ restricted_text/3
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module('../syntax/parser', [parse_content/2]).
:- use_module(tables, [theory/2, theory_facts/2]).
:- use_module(writing, [facts_text/2]).

/** <module> A theory with fewer axioms, premises and assumptions */

%!  restricted_text(+Handle, +Texts:list, -Text:string) is det.
%
%   Text holds the theory's facts, without the leaves that are not among the formulas Texts.

restricted_text(Handle, Texts, Text) :-
    theory(Handle, Theory),
    theory_facts(Theory, Facts),
    maplist(parse_content, Texts, Formulas),
    sort(Formulas, Kept),
    partition(dropped(Kept), Facts, Dropped, Others),
    partition(is_preference, Others, Preferences, Rest),
    foldl(bypass, Dropped, Preferences, Remaining),
    append(Rest, Remaining, Restricted),
    facts_text(Restricted, Text).

dropped(Kept, Fact) :-
    Fact =.. [Kind, Formula],
    memberchk(Kind, [axiom, premise, assumption]),
    \+ ord_memberchk(Formula, Kept).

is_preference(prefer(_, _)).
is_preference(at_least(_, _)).

% Preferences are transitive, so those that pass through a dropped premise must outlive it.
bypass(Leaf, Preferences, Bypassed) :-
    arg(1, Leaf, Formula),
    partition(mentions(Formula), Preferences, Through, Others),
    findall(Preference,
            (   member(Above, Through), Above =.. [First, Stronger, Formula], Stronger \== Formula,
                member(Below, Through), Below =.. [Second, Formula, Weaker], Weaker \== Formula,
                ( First == Second -> Kind = First ; Kind = prefer ),
                Preference =.. [Kind, Stronger, Weaker]
            ),
            Bridges),
    append(Bridges, Others, All),
    sort(All, Bypassed).

mentions(Formula, Preference) :-
    arg(_, Preference, Side),
    Side == Formula,
    !.
