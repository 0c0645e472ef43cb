:- module(disputatio_building,
          [ build_theory/2
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, select/4]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/structure', [contradictory/2, is_formula/1]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module(comparisons, [body_parts/4, comparison_test/2, is_comparison/1, non_number/2, stated_comparisons/2]).
:- use_module(conflicts, [declared_contrary/4, put_contraries/2, put_undercuts/1]).
:- use_module(grounding, [put_steps/2]).
:- use_module(notation, []).
:- use_module(shapes, [unbound_variable/3, variable_name/3]).
:- use_module(tables, [publish_theory/2, with_table/2]).
:- autoload(ranks, [put_ranks/2]).

/** <module> Checking a theory's facts, and building the theory */

%!  build_theory(+Handle:integer, +Entries:list) is det.
%
%   An entry is entry(Fact, Place, VariableNames). A fact that is given twice counts once.

build_theory(Handle, Given) :-
    publish_theory(Handle, fill(Given)).

fill(Given, Theory) :-
    stated_comparisons(Given, Stated),
    with_table(Seen, sorted(Given, Seen-Stated, Facts, Leaves, Rules, Others)),
    setting(Others, ordering, none, Link),
    setting(Others, comparison, elitist, Comparison),
    trie_insert(Theory, facts, Facts),
    trie_insert(Theory, ordering, Link-Comparison),
    put_contraries(Theory, Facts),
    (   memberchk(entry(closure(transposition), _, _), Others)
    ->  with_table(Kept, findall(Rule, closed_rule(Rules, Theory, Kept, Rule), Closed))
    ;   Closed = Rules
    ),
    firmest(Leaves, Firmest),
    append(Firmest, Closed, All),
    put_steps(Theory, All),
    put_undercuts(Theory),
    findall(edge(Strictness, A, B, Place),
            ( member(entry(Fact, Place, _), Others), preference(Fact, Strictness, A, B) ),
            Preferences),
    (   Preferences == []
    ->  true
    ;   with_table(Names, check_preferences(Preferences, Link, All, Names)),
        put_ranks(Theory, Preferences)
    ).

preference(prefer(A, B), prefer, A, B).
preference(at_least(A, B), at_least, A, B).

sorted([], _, [], [], [], []).
sorted([entry(Written, Place, Names)|Entries], Known, Facts, Leaves, Rules, Others) :-
    Known = Seen-Stated,
    % Stored theories may call the weakest link by a longer name.
    ( Written == ordering(joint_weakest_link) -> Fact = ordering(weakest_link) ; Fact = Written ),
    Entry = entry(Fact, Place, Names),
    checked(Entry, Sort),
    (   Fact \== version(1),
        trie_insert(Seen, Fact)
    ->  Facts = [Fact|MoreFacts],
        (   Sort = leaf(Kind, Formula)
        ->  Leaves = [rule(Kind, Formula, [], Formula, [], Place)|MoreLeaves],
            sorted(Entries, Known, MoreFacts, MoreLeaves, Rules, Others)
        ;   Sort = rule(Kind, Name, Body, Head)
        ->  body_parts(Stated, Body, Formulas, Comparisons),
            ( Comparisons == [] -> Tests = [] ; maplist(comparison_test, Comparisons, Tests) ),
            Rules = [rule(Kind, Name, Formulas, Head, Tests, Place)|MoreRules],
            sorted(Entries, Known, MoreFacts, Leaves, MoreRules, Others)
        ;   Others = [Entry|MoreOthers],
            sorted(Entries, Known, MoreFacts, Leaves, Rules, MoreOthers)
        )
    ;   sorted(Entries, Known, Facts, Leaves, Rules, Others)
    ).

checked(entry(Fact, Place, Names), Sort) :-
    (   nonvar(Fact),
        fact_sort(Fact, Sort)
    ->  (   fault(Sort, Names, Cause)
        ->  problem(input, Place, Cause)
        ;   true
        )
    ;   problem(input, Place, unknown_fact(Fact))
    ).

fact_sort(axiom(Formula), leaf(axiom, Formula)).
fact_sort(premise(Formula), leaf(premise, Formula)).
fact_sort(assumption(Formula), leaf(assumption, Formula)).
fact_sort(strict(Name, Body, Head), rule(strict, Name, Body, Head)).
fact_sort(defeasible(Name, Body, Head), rule(defeasible, Name, Body, Head)).
fact_sort(contrary_of(X, Y), pair(X, Y)).
fact_sort(contrary_of(X, Y, Comparisons), compared_pair(X, Y, Comparisons)).
fact_sort(prefer(X, Y), pair(X, Y)).
fact_sort(at_least(X, Y), pair(X, Y)).
fact_sort(ordering(Link), choice(ordering, Link, [none, last_link, weakest_link, top_rule])).
fact_sort(comparison(Comparison), choice(comparison, Comparison, [elitist, democratic])).
fact_sort(closure(Closure), choice(closure, Closure, [none, transposition])).
fact_sort(version(Version), choice(version, Version, [1])).

fault(leaf(_, Formula), Names, Cause) :-
    (   term_variables(Formula, [Variable|_])
    ->  variable_name(Names, Variable, Name),
        Cause = variable_in_leaf(Name)
    ;   formula_fault([Formula], Names, Cause)
    ).
fault(rule(_, Name, Body, Head), Names, Cause) :-
    (   \+ is_list(Body)
    ->  Cause = body_is_no_list
    ;   formula_fault([Name, Head|Body], Names, Cause)
    ->  true
    ;   unbound_variable(Name-Head, Body, Variable),
        variable_name(Names, Variable, Text),
        Cause = unbound_variable(Text)
    ).
fault(pair(X, Y), Names, Cause) :-
    formula_fault([X, Y], Names, Cause).
fault(compared_pair(X, Y, Comparisons), Names, Cause) :-
    (   \+ ( is_list(Comparisons), forall(member(Comparison, Comparisons), is_comparison(Comparison)) )
    ->  Cause = no_comparisons
    ;   formula_fault([X, Y], Names, Cause)
    ->  true
    ;   unbound_variable(Comparisons, X-Y, Variable)
    ->  variable_name(Names, Variable, Name),
        Cause = compared_without_value(Name)
    ;   member(Comparison, Comparisons),
        comparison_test(Comparison, Test),
        non_number(Test, Value),
        Cause = compared_non_number(Value)
    ).
fault(choice(Setting, Value, Values), _, unknown_choice(Setting, Value, Values)) :-
    \+ ( atomic(Value), memberchk(Value, Values) ).

% A capitalised word that is part of no larger formula is a name that lacks its quotes.
formula_fault(Formulas, Names, Cause) :-
    member(Formula, Formulas),
    \+ atom(Formula),
    (   lone_variable(Formula, Variable)
    ->  \+ ( member(Other, Formulas), \+ lone_variable(Other, _), \+ unbound_variable(Variable, Other, _) ),
        variable_name(Names, Variable, Name),
        Cause = variable_as_formula(Name)
    ;   \+ is_formula(Formula),
        Cause = no_formula(Formula)
    ),
    !.

lone_variable(Formula, Variable) :-
    (   var(Formula)
    ->  Variable = Formula
    ;   Formula = ~(Negated),
        lone_variable(Negated, Variable)
    ).

setting(Entries, Setting, Default, Value) :-
    Fact =.. [Setting, Given],
    findall(Given-Place, member(entry(Fact, Place, _), Entries), Found),
    (   Found = [First-_, Second-Place|_]
    ->  problem(input, Place, two_settings(Setting, First, Second))
    ;   Found = [Value-_]
    ->  true
    ;   Value = Default
    ).

% A formula that is given as several kinds of leaf is the one that is hardest to attack.
firmest(Leaves, Firmest) :-
    with_table(Seen,
               findall(Leaf,
                       ( member(Kind, [axiom, premise, assumption]),
                         Leaf = rule(Kind, Formula, _, _, _, _),
                         member(Leaf, Leaves),
                         trie_insert(Seen, Formula)
                       ),
                       Firmest)).

closed_rule(Rules, Theory, Kept, Rule) :-
    ( member(Rule, Rules) ; member(Original, Rules), transposition(Original, Theory, Rule) ),
    Rule = rule(Kind, Name, Body, Head, Tests, _),
    msort(Body, Sorted),
    trie_insert(Kept, rule(Kind, Name, Sorted, Head, Tests)).

transposition(rule(strict, Name, Body, Head, Tests, Place), Theory,
              rule(strict, Name, NewBody, NewHead, NewTests, Place)) :-
    length(Body, Length),
    limit(transposed_body, Most),
    ( Length > Most -> problem(limit, Place, too_long_to_transpose(Most)) ; true ),
    select(Premise, Body, Denial, NewBody),
    opposite(Theory, Head, Denial, DenialTests),
    opposite(Theory, Premise, NewHead, HeadTests),
    append([Tests, DenialTests, HeadTests], NewTests),
    (   unbound_variable(Name-NewHead-NewTests, NewBody, _)
    ->  problem(input, Place, cannot_transpose(Name))
    ;   true
    ).

opposite(_, Formula, Opposite, []) :-
    contradictory(Formula, Opposite).
opposite(Theory, Formula, Opposite, Tests) :-
    findall(Formula-Other-Both,
            ( declared_contrary(Theory, Formula, Other, Forth),
              declared_contrary(Theory, Other, Formula, Back),
              acyclic_term(Formula-Other),
              append(Forth, Back, Both)
            ),
            Found),
    sort(Found, Opposites),
    member(Formula-Opposite-Tests, Opposites).

check_preferences(Preferences, Link, Rules, Names) :-
    (   Link == none
    ->  Preferences = [edge(_, _, _, First)|_],
        problem(input, First, preference_without_ordering)
    ;   forall(member(rule(Kind, Name, _, _, _, _), Rules),
               ( name_sort(Kind, Sort), ignore(trie_insert(Names, Sort-Name)) )),
        forall(member(edge(prefer, A, B, Place), Preferences), check_preference(A, B, Link, Names, Place))
    ).

name_sort(Kind, Sort) :-
    ( memberchk(Kind, [strict, defeasible]) -> Sort = rule ; Sort = premise ).

check_preference(A, B, Link, Names, Place) :-
    (   is_named(Names, Sort, A),
        is_named(Names, Sort, B)
    ->  true
    ;   member(Name, [A, B]),
        \+ is_named(Names, _, Name)
    ->  problem(input, Place, unknown_rank(Name))
    ;   Link == top_rule
    ->  true
    ;   problem(input, Place, mixed_preference(A, B))
    ).

is_named(Names, Sort, Name) :-
    member(Sort, [rule, premise]),
    \+ \+ trie_gen(Names, Sort-Name).

disputatio_problems:wording(unknown_fact(Fact),
    "~w is not a fact of a theory. Use axiom(F), premise(F), assumption(F), strict(Name, [F, ...], F), \c
     defeasible(Name, [F, ...], F), contrary_of(F, F), contrary_of(F, F, [X \\= Y, ...]), prefer(A, B), \c
     at_least(A, B), ordering(O), comparison(C) or closure(C).", [Text]) :-
    (   compound(Fact)
    ->  compound_name_arity(Fact, Name, Arity),
        format(string(Text), "~q with ~d argument(s)", [Name, Arity])
    ;   content_text(Fact, Text)
    ).
disputatio_problems:wording(variable_in_leaf(Name),
    "~w is a variable, which an axiom or a premise cannot have. If it is a name, put it in quotes.", [Name]).
disputatio_problems:wording(variable_as_formula(Name),
    "~w is a variable that would match every formula. If it is a name, put it in quotes.", [Name]).
disputatio_problems:wording(unbound_variable(Name),
    "The variable ~w is not in the rule's body, so nothing gives it a value. If it is a name, put it in quotes.",
    [Name]).
disputatio_problems:wording(body_is_no_list,
    "A rule's body is a list, such as [a, b]. A disjunction in it needs round brackets: [(a | b)].", []).
disputatio_problems:wording(no_comparisons,
    "A contrary's third part is a list of comparisons, such as [X \\= Y] or [N < 18].", []).
disputatio_problems:wording(no_formula(Content), "Expected a formula, but found ~w.", [Text]) :-
    content_text(Content, Text).
disputatio_problems:wording(unknown_choice(Setting, Value, Values), "There is no ~w ~w. Choose from: ~w.",
                            [Setting, Text, Listed]) :-
    content_text(Value, Text),
    atomic_list_concat(Values, ', ', Listed).
disputatio_problems:wording(two_settings(Setting, First, Second),
    "The ~w is given as both ~w and ~w. Keep one.", [Setting, First, Second]).
disputatio_problems:wording(cannot_transpose(Name),
    "The rule ~w cannot be transposed: a variable of the new rule would not be in its body.", [Text]) :-
    content_text(Name, Text).
disputatio_problems:wording(too_long_to_transpose(Most),
    "The rule has more than the limit of ~D formulas in its body, for transposition.", [Most]).
disputatio_problems:wording(preference_without_ordering,
    "A preference has no effect without an ordering. Add ordering(last_link) or ordering(weakest_link).", []).
disputatio_problems:wording(unknown_rank(Name),
    "The preference names ~w, which is neither a rule nor a premise of the theory.", [Text]) :-
    content_text(Name, Text).
disputatio_problems:wording(mixed_preference(A, B),
    "A preference compares two rules or two premises, but ~w and ~w are one of each.", [Left, Right]) :-
    content_text(A, Left),
    content_text(B, Right).
