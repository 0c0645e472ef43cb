:- module(disputatio_repetition,
          [ start/3,
            new_edges/2,
            route/3
          ]).
:- use_module(library(lists), [member/2, nextto/3]).
:- use_module(candidate_moves, [chooser/3, next_move/4]).
:- use_module(inspection, [subject/2]).
:- use_module(position_keys, [memory/2, position_facts/4]).
:- use_module(trying, [moves_fields/2]).
:- use_module(breadth_first, [new_walk/6, walk/3]).

/** <module> The graph of a game's positions, in which a cycle is a dialogue without end

This is a task for breadth_first.pl: graph(Chooser, Memory). Nothing is renamed, so that a loop can
be played again word for word. Each node's memo is the number of its position, from 0.
*/

%!  start(+Handle, +Scope:list, -Walk) is det.

start(Handle, [Content, Merge], Walk) :-
    subject(Handle, Subject),
    chooser(Subject, Content, Chooser),
    memory(Subject, Memory),
    position_facts(Memory, Subject, [], Facts),
    ( Merge == 1 -> Merging = [] ; Merging = none ),
    new_walk([Subject], disputatio_repetition:graph(Chooser, Memory), Merging, 0, [0], Walk),
    walk(Walk, Table, _),
    trie_insert(Table, numbered, 0),
    position_number(Table, Facts, _).

:- public settled/2, successor/7, reached/4.

settled(_, _) :-
    fail.

reached(_, _, _, _).

successor(graph(Chooser, Memory), Table, Path, From, Move, To, [To]) :-
    arg(1, Chooser, Subject),
    next_move(Chooser, Table, Path, Move),
    position_facts(Memory, Subject, [Move|Path], Facts),
    position_number(Table, Facts, To),
    (   trie_lookup(Table, edge(From, To), _)
    ->  true
    ;   trie_insert(Table, edge(From, To), Move),
        trie_insert(Table, new(From, To), true)
    ).

position_number(Table, Facts, Number) :-
    sort(Facts, Sorted),
    variant_sha1(Sorted, Digest),
    (   trie_lookup(Table, position(Digest), Number)
    ->  true
    ;   trie_lookup(Table, numbered, Number),
        Next is Number + 1,
        trie_update(Table, numbered, Next),
        trie_insert(Table, position(Digest), Number)
    ).

%!  new_edges(+Walk, -Edges:list) is det.
%
%   Edges are the [From, To] pairs that were found since the last call.

new_edges(Walk, Edges) :-
    walk(Walk, Table, _),
    findall([From, To], trie_gen(Table, new(From, To), _), Found),
    sort(Found, Edges),
    forall(member([From, To], Edges), trie_delete(Table, new(From, To), _)).

%!  route(+Walk, +Numbers:list, -Moves:list) is det.

route(Walk, Numbers, Fields) :-
    walk(Walk, Table, _),
    findall(Move, ( nextto(From, To, Numbers), trie_lookup(Table, edge(From, To), Move) ), Moves),
    moves_fields(Moves, Fields).
