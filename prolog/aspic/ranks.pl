:- module(disputatio_ranks,
          [ put_ranks/2,
            is_ranked/2,
            rank_level/3,
            rank_count/2,
            outranks_some/2,
            outranks/3
          ]).
:- use_module(library(apply), [partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../problems', [problem/3]).
:- use_module('../syntax/parser', [check_nesting/1]).
:- use_module('../syntax/printer', [check_size/1, content_text/2]).
:- use_module(budgets, [new_budget/3, spend/3]).
:- use_module(tables, [group/3, id_step/3, known_id/2, put_groups/3, with_table/2]).

/** <module> The transitive order of rules and premises

The transitive closure of a long chain is too large to store, so the preferences stay a graph with
two indexes. The theory's key below(Name) lists the names directly under Name. span(Name) is
Enter-Exit from a depth-first search: a name reaches every name whose span lies inside its own.
level(Name) numbers the groups of equally strong names from 1, each after all that are stronger.
*/

%!  put_ranks(+Theory, +Preferences:list) is det.
%
%   A preference is edge(Strictness, Stronger, Weaker, Place), and Strictness is prefer or at_least.

put_ranks(Theory, Preferences) :-
    ground_edges(Theory, Preferences, Edges),
    findall(A-B, member(edge(_, A, B, _), Edges), Down),
    findall(B-A, member(A-B, Down), Up),
    put_groups(Theory, below, Down),
    put_groups(Theory, above, Up),
    findall(A, ( member(A-_, Down), \+ trie_lookup(Theory, above(A), _) ), Tops),
    findall(A, member(A-_, Down), Others),
    append(Tops, Others, Starts),
    with_table(Seen, put_spans(Starts, Theory, Seen, 0, _, [], Finished)),
    % The second pass of Kosaraju's algorithm.
    forall(nth1(Level, Finished, Name), put_level([Name], Theory, Level)),
    length(Finished, Count),
    trie_insert(Theory, rank_count, Count),
    forall(member(edge(prefer, A, B, Place), Edges), check_strict(Theory, A, B, Place)).

put_spans([], _, _, Clock, Clock, Finished, Finished).
put_spans([Name|Names], Theory, Seen, Enter, Clock, Finished0, Finished) :-
    (   trie_insert(Seen, Name)
    ->  group(Theory, below(Name), Below),
        Inside is Enter + 1,
        put_spans(Below, Theory, Seen, Inside, Exit, Finished0, Finished1),
        trie_insert(Theory, span(Name), Enter-Exit),
        put_spans(Names, Theory, Seen, Exit, Clock, [Name|Finished1], Finished)
    ;   put_spans(Names, Theory, Seen, Enter, Clock, Finished0, Finished)
    ).

put_level([], _, _).
put_level([Name|Names], Theory, Level) :-
    (   trie_lookup(Theory, level(Name), _)
    ->  put_level(Names, Theory, Level)
    ;   trie_insert(Theory, level(Name), Level),
        group(Theory, above(Name), Above),
        append(Above, Names, More),
        put_level(More, Theory, Level)
    ).

check_strict(Theory, A, B, Place) :-
    (   trie_lookup(Theory, level(A), Level),
        trie_lookup(Theory, level(B), Level)
    ->  problem(input, Place, preference_cycle(A, B))
    ;   true
    ).

ground_edges(Theory, Preferences, Edges) :-
    partition(ground, Preferences, Ground, Patterns),
    (   Patterns == []
    ->  Edges = Ground
    ;   with_table(Names, pattern_instances(Theory, Ground, Patterns, Names, Instances)),
        append(Ground, Instances, Edges)
    ).

pattern_instances(Theory, Ground, Patterns, Names, Instances) :-
    forall(name_in_use(Theory, Ground, Name), ignore(trie_insert(Names, Name))),
    new_budget(ground_rules, too_many_preferences, Budget),
    findall(edge(Strictness, A, B, Place),
            ( trie_gen(Names, A),
              with_table(Seen, pattern_below(Patterns, Seen, Budget, at_least, A, Strictness, B, Place)),
              trie_gen(Names, B),
              spend(Budget, Place, 1)
            ),
            Found),
    sort(Found, Instances).

name_in_use(Theory, _, Name) :-
    known_id(Theory, Id),
    id_step(Theory, Id, step(_, _, Name, _)).
name_in_use(_, Edges, Name) :-
    member(edge(_, A, B, _), Edges),
    ( Name = A ; Name = B ).

% Patterns are chained before they are matched, since the rule in the middle may have no instance.
pattern_below(Patterns, Seen, Budget, Before, Name, Strictness, Lower, Place) :-
    member(Pattern, Patterns),
    copy_term(Pattern, edge(Own, Upper, Next, Here)),
    unify_with_occurs_check(Upper, Name),
    check_size(Next),
    check_nesting(Next),
    spend(Budget, Here, 1),
    ( Before == prefer -> SoFar = prefer ; SoFar = Own ),
    trie_insert(Seen, SoFar-Next),
    (   Strictness = SoFar, Lower = Next, Place = Here
    ;   pattern_below(Patterns, Seen, Budget, SoFar, Next, Strictness, Lower, Place)
    ).

%!  is_ranked(+Theory, +Name) is semidet.

is_ranked(Theory, Name) :-
    trie_lookup(Theory, level(Name), _).

%!  rank_level(+Theory, +Name, ?Level) is semidet.
%!  rank_count(+Theory, -Count) is det.
%
%   Level is 0 for a name that no preference mentions. No level is more than Count.

rank_level(Theory, Name, Level) :-
    ( trie_lookup(Theory, level(Name), Found) -> Level = Found ; Level = 0 ).

rank_count(Theory, Count) :-
    ( trie_lookup(Theory, rank_count, Found) -> Count = Found ; Count = 0 ).

%!  outranks_some(+Theory, +Name) is semidet.
%
%   If this fails, nothing is weaker than Name.

outranks_some(Theory, Name) :-
    trie_lookup(Theory, below(Name), _).

%!  outranks(+Theory, +Stronger, +Weaker) is semidet.

outranks(Theory, Stronger, Weaker) :-
    trie_lookup(Theory, level(Stronger), High),
    trie_lookup(Theory, level(Weaker), Low),
    High < Low,
    trie_lookup(Theory, span(Weaker), Goal-_),
    (   spans(Theory, Stronger, Goal)
    ->  true
    ;   with_table(Seen, once(reaches(Theory, Stronger, Goal, Low, Seen)))
    ).

spans(Theory, Name, Goal) :-
    trie_lookup(Theory, span(Name), Enter-Exit),
    Enter =< Goal,
    Goal < Exit.

reaches(Theory, Name, Goal, Low, Seen) :-
    trie_lookup(Theory, below(Name), Below),
    member(Next, Below),
    trie_lookup(Theory, level(Next), Level),
    Level =< Low,
    trie_insert(Seen, Next),
    (   spans(Theory, Next, Goal)
    ->  true
    ;   reaches(Theory, Next, Goal, Low, Seen)
    ).

disputatio_problems:wording(preference_cycle(A, B),
    "The preferences go in a circle: ~w is both stronger than ~w and no stronger.", [Stronger, Weaker]) :-
    content_text(A, Stronger),
    content_text(B, Weaker).
disputatio_problems:wording(too_many_preferences(Most),
    "Filling in the preferences' variables takes more than the limit of ~D matches.", [Most]).
