:- module(disputatio_aba,
          [ is_aba/1,
            aba_entries/2,
            aba_parts/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(conflicts, [attackers/3]).
:- use_module(tables, [id_step/3, known_formula/3, theory/2, with_table/2]).

/** <module> Flat assumption-based argumentation (ABA), as a theory of assumptions and strict rules

ASPforABA has ASPforASPIC's facts for rules and contraries, but all its rules are strict.
*/

%!  is_aba(+Foreign:list) is semidet.
%
%   The file is ASPforABA's and not ASPforASPIC's: it has assumptions, and no axioms, premises or
%   rules marked strict.

is_aba(Foreign) :-
    memberchk(entry(assumption(_), _, _), Foreign),
    \+ ( member(Fact, [axiom(_), premise(_), strict_head(_, _)]), memberchk(entry(Fact, _, _), Foreign) ).

%!  aba_entries(+Read:list, -Entries:list) is det.
%
%   Read has the file's facts translated to ours, with every rule taken as defeasible. Entries makes
%   them strict.

aba_entries(Read, Entries) :-
    with_table(Assumptions,
               ( forall(member(entry(assumption(Atom), _, _), Read), trie_update(Assumptions, Atom, true)),
                 findall(entry(Own, Place, []),
                         ( member(entry(Fact, Place, _), Read), aba_fact(Fact, Assumptions, Place, Own) ),
                         Entries)
               )).

aba_fact(Fact, Assumptions, Place, Own) :-
    (   Fact = defeasible(Name, Body, Head)
    ->  ( trie_lookup(Assumptions, Head, _) -> problem(input, Place, not_flat(Head)) ; true ),
        Own = strict(Name, Body, Head)
    ;   Fact = contrary_of(_, Attacked)
    ->  ( trie_lookup(Assumptions, Attacked, _) -> true ; problem(input, Place, no_assumption(Attacked)) ),
        Own = Fact
    ;   Fact = assumption(_)
    ->  Own = Fact
    ;   ( Fact = at_least(_, _) ; Fact = ordering(_) )
    ->  problem(input, Place, aba_preference)
    ;   Fact \= query(_),
        problem(input, Place, no_aba_fact(Fact))
    ).

%!  aba_parts(+Handle, -Parts:list) is det.
%
%   Parts is [Assumptions, Rules], in the numbers of the theory's conclusions. An assumption is a list of
%   itself and its contraries, and a rule a list of its head and its body.

aba_parts(Handle, [Assumptions, Rules]) :-
    theory(Handle, Theory),
    findall([Id|Contraries],
            ( known_formula(Theory, Formula, Id),
              id_step(Theory, Id, step(_, assumption, _, _)),
              attackers(Theory, Formula, Contraries)
            ),
            Assumptions),
    findall([Id|Body], ( known_formula(Theory, _, Id), id_step(Theory, Id, step(_, strict, _, Body)) ), Rules).

disputatio_problems:wording(not_flat(Atom),
    "This is non-flat ABA: a rule concludes the assumption ~w. Only flat ABA is read.", [Text]) :-
    content_text(Atom, Text).
disputatio_problems:wording(no_assumption(Atom),
    "~w is given a contrary, but is no assumption. In ABA the assumption comes first, then its contrary.", [Text]) :-
    content_text(Atom, Text).
disputatio_problems:wording(aba_preference,
    "This is assumption-based argumentation (ABA), which takes no ordering. ABA+, with preferences, is not read.", []).
disputatio_problems:wording(no_aba_fact(Fact),
    "~q with ~d argument(s) is no fact of ASPforABA's. Use assumption(A), contrary(A, X), head(R, X) or body(R, X).",
    [Name, Arity]) :-
    functor(Fact, Name, Arity, _).
