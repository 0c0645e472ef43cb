:- module(disputatio_undercutters,
          [ idle_undercutter/3,
            strictly_inferred/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(shapes, [contrary_fact/4, rule_fact/5, stated/2]).
:- use_module(tables, [grouped/2, id_formula/3, theory_facts/2, with_table/2]).

/** <module> Denials that seem meant for a rule, and undercut none

A target is what a leaf or a head negates, or what a contrary attacks. It is idle if nothing else in the
theory has its name and number of arguments.
*/

%!  idle_undercutter(+Theory, -Target, -Rule) is nondet.
%
%   Rule is strict-Name for a strict rule that Target names, or defeasible-Name for one that it nearly names.

idle_undercutter(Theory, Target, Rule) :-
    theory_facts(Theory, Facts),
    findall(Denied-Fact, ( member(Fact, Facts), target(Fact, Denied), callable(Denied) ), Targets),
    with_table(Initials, near_rules(Facts, Targets, Initials, Near)),
    Near \== [],
    with_table(Table, findall(Denied-Meant, idle(Facts, Targets, Near, Table, Denied, Meant), Found)),
    member(Target-Rule, Found).

%!  strictly_inferred(+Theory, -Denial) is nondet.
%
%   Denial says that a step does not follow, and only strict rules give that step.

strictly_inferred(Theory, Denial) :-
    \+ \+ trie_gen(Theory, undercut(_), _),
    findall(Id-Kind,
            ( trie_gen(Theory, steps(_), Steps),
              member(step(Number, Kind, _, _), Steps),
              trie_lookup(Theory, undercut(Number), Ids),
              member(Id, Ids)
            ),
            Found),
    sort(Found, Pairs),
    grouped(Pairs, Groups),
    member(Id-[strict], Groups),
    id_formula(Theory, Id, Denial).

target(Fact, Target) :-
    (   stated(Fact, Formula)
    ->  nonvar(Formula),
        Formula = ~(Target)
    ;   contrary_fact(Fact, _, Target, _)
    ).

% Only a rule that starts with the same letter as some target can be the one meant.
near_rules(Facts, Targets, Initials, Rules) :-
    forall(( member(Target-_, Targets), initial(Target, Initial) ), ignore(trie_insert(Initials, Initial))),
    findall(Kind-Name,
            ( member(Fact, Facts), rule_fact(Fact, Kind, Name, _, _), initial(Name, Initial),
              trie_lookup(Initials, Initial, _)
            ),
            Rules).

initial(Term, Initial) :-
    word(Term, Word),
    string_code(1, Word, Initial).

word(Term, Word) :-
    callable(Term),
    functor(Term, Name, _),
    downcase_atom(Name, Word).

idle(Facts, Targets, Rules, Table, Target, Rule) :-
    forall(( member(Fact, Facts), used(Fact, Used), callable(Used), functor(Used, Name, Arity) ),
           trie_update(Table, used(Name, Arity), true)),
    findall(Denied-Fact,
            ( member(Denied-Fact, Targets), functor(Denied, Name, Arity), trie_insert(Table, used(Name, Arity), true) ),
            Idle),
    Idle \== [],
    forall(( member(Each, Rules), spelling_key(Each, Key), \+ trie_lookup(Table, rule(Key), _) ),
           trie_insert(Table, rule(Key), Each)),
    member(Target-Source, Idle),
    once(( member(Kind, [strict, defeasible]),
           spelling_key(Kind-Target, Key),
           trie_lookup(Table, rule(Key), Rule),
           \+ ( rule_fact(Source, OwnKind, Own, _, _), OwnKind-Own =@= Rule )
         )).

used(Fact, Used) :-
    stated(Fact, Used).
used(defeasible(Name, _, _), Name).
used(Fact, Used) :-
    ( rule_fact(Fact, _, _, Body, _) -> member(Formula, Body) ; contrary_fact(Fact, Formula, _, _) ),
    nonvar(Formula),
    ( Used = Formula ; Formula = ~(Used) ).

% Names that may be slips for each other share a Key: after the first letter, one has a letter
% added, lost, changed or moved. Any two names of two letters are that close, so those share a key
% only if they are numbered, as r1 and r3 are.
spelling_key(strict-Name, strict(Functor, Arity)) :-
    functor(Name, Functor, Arity).
spelling_key(defeasible-Name, Key) :-
    word(Name, Word),
    atom_length(Word, Length),
    (   Key = Word
    ;   between(3, 40, Length),
        sub_atom(Word, Before, 1, After, _),
        Before > 0,
        sub_atom(Word, 0, Before, _, Start),
        sub_atom(Word, _, After, 0, End),
        atom_concat(Start, End, Key)
    ;   Length =:= 2,
        atom_chars(Word, [Letter, Digit]),
        char_type(Digit, digit(_)),
        Key = numbered(Letter)
    ).
