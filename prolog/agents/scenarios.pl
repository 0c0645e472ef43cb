:- module(disputatio_scenarios,
          [ scenario_theory/5
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../aspic/building', [build_theory/2]).

/** <module> The beliefs of a generated agent, as a theory

Every formula is a generated name or its negation, so the theory is built without parsing any text.
*/

%!  scenario_theory(+Handle, +Options:list(atom), +Denied:list(atom), +Rules:list, -Handle) is det.
%
%   The premises are Options and the negations of Denied. A rule is [Name, Premise, Conclusion].

scenario_theory(Handle, Options, Denied, Rules, Handle) :-
    findall(entry(Fact, unknown, []), fact(Options, Denied, Rules, Fact), Entries),
    build_theory(Handle, Entries).

fact(Options, _, _, premise(Option)) :-
    member(Option, Options).
fact(_, Denied, _, premise(~(Name))) :-
    member(Name, Denied).
fact(_, _, Rules, defeasible(Name, [Premise], Conclusion)) :-
    member([Name, Premise, Conclusion], Rules).
