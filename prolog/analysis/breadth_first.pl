:- module(disputatio_breadth_first,
          [ new_walk/6,
            walk/3,
            advance/4,
            findings/2,
            walk_gaps/2,
            free_walk/2,
            record_finding/5,
            has_finding/2,
            replace_entry/3
          ]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module('../kernel/state', [move_count/2]).
:- use_module('../language/compiled', [new_key/1]).
:- use_module(candidate_moves, [gaps/2]).
:- use_module(trying, [back_to/2, moves_fields/2, play_move/2]).
:- use_module(position_keys, [renamed/3]).

/** <module> Breadth-first search through dialogues, a little at a time

The search plays and takes back moves in its Subjects. Module:Task says what to look for:

  | successor(+Task, +Table, +Path, +Memo, -Move, -Next, -Facts) | each move, played until backtracking |
  | reached(+Task, +Table, +Path, +Memo)                         | called once at each new position     |
  | settled(+Task, +Table)                                       | nothing is left to find              |

Path holds the moves so far, newest first. Memo and Next are what the task remembers about a dialogue.
Positions with the same Facts, or Facts that a renaming makes the same, are searched once. Table is a trie:

  | node(N)       | node(Depth, Path, Memo), in the order of discovery     |
  | found, done   | how many nodes there are, and how many are finished    |
  | moves, work   | how many moves have been explored, and at what cost    |
  | start         | how many moves the subjects had when the search began  |
  | played        | the moves that they have made since, oldest first      |
  | bounded       | present once the search is looking past its bound      |
  | finding(Name) | finding(Path, Reason)                                  |

Any other key is the task's, or one of the gaps that candidate_moves.pl notes.
*/

%!  walk(?Handle, ?Table, ?Walk) is nondet.

:- dynamic walk/3.

%!  new_walk(+Subjects:list, +Task, +Merging, +Memo, +Facts:list, -Handle) is det.
%
%   Merging is a list of renamings, or `none`.

new_walk(Subjects, Task, Merging, Memo, Facts, Handle) :-
    trie_new(Table),
    trie_new(Seen),
    Subjects = [subject(State, _)|_],
    move_count(State, Start),
    forall(member(Key-Value, [start-Start, found-0, done-0, moves-0, work-0, played-[]]), trie_insert(Table, Key, Value)),
    Walk = walk(Subjects, Task, Merging, Seen),
    new_key(Handle),
    assertz(walk(Handle, Table, Walk)),
    arrive(Walk, Table, node(0, [], Memo), Facts).

free_walk(Handle, done) :-
    forall(retract(walk(Handle, Table, walk(_, _, _, Seen))), ( trie_destroy(Table), trie_destroy(Seen) )).

%!  advance(+Handle, +Depth, +Last:integer, -Status:list) is det.
%
%   Search for a moment, measured in inferences so that every machine stops at the same place, among
%   the dialogues of up to Depth moves. If Last is 1, no deeper search follows,
%   and the search goes on to see whether there is any position beyond. Status is [Word, Positions, Waiting,
%   Moves, Inferences], and Word is `going`, `level` (Depth is finished), `beyond`, `exhausted` or `settled`.

advance(Handle, Depth, Last, [Word, Found, Waiting, Moves, Work]) :-
    walk(Handle, Table, Walk),
    statistics(inferences, Before),
    Until is Before + 250_000,
    steps(Walk, Table, Depth, Last, Until, Word),
    statistics(inferences, After),
    trie_lookup(Table, work, Earlier),
    Work is Earlier + After - Before,
    trie_update(Table, work, Work),
    trie_lookup(Table, found, Found),
    trie_lookup(Table, done, Done),
    trie_lookup(Table, moves, Moves),
    Waiting is Found - Done.

steps(Walk, Table, Depth, Last, Until, Word) :-
    Walk = walk(_, Module:Task, _, _),
    trie_lookup(Table, done, Done),
    Next is Done + 1,
    (   Module:settled(Task, Table)
    ->  Word = settled
    ;   trie_lookup(Table, node(Next), Node)
    ->  (   arg(1, Node, Depth),
            ( Last == 0 -> Word = level ; leads_beyond(Walk, Table, Node), Word = beyond )
        ->  true
        ;   ( arg(1, Node, Depth) -> true ; expand(Walk, Table, Node) ),
            trie_delete(Table, node(Next), _),
            trie_update(Table, done, Next),
            statistics(inferences, Now),
            ( Now > Until -> Word = going ; steps(Walk, Table, Depth, Last, Until, Word) )
        )
    ;   Word = exhausted
    ).

expand(Walk, Table, node(Depth, Path, Memo)) :-
    Walk = walk(Subjects, Module:Task, _, _),
    go_to(Subjects, Table, Path),
    Deeper is Depth + 1,
    (   Module:successor(Task, Table, Path, Memo, Move, Next, Facts),
        counted(Table, moves, _),
        arrive(Walk, Table, node(Deeper, [Move|Path], Next), Facts),
        fail
    ;   true
    ).

% Nothing that is found past the bound is reported.
leads_beyond(walk(Subjects, Module:Task, Merging, Seen), Table, node(_, Path, Memo)) :-
    go_to(Subjects, Table, Path),
    trie_update(Table, bounded, true),
    Module:successor(Task, Table, Path, Memo, _, _, Facts),
    \+ ( Merging \== none, digest(Facts, Digest), trie_lookup(Seen, Digest, _) ),
    !.

arrive(walk(_, Module:Task, Merging, Seen), Table, Node, Facts) :-
    (   is_new(Merging, Seen, Facts)
    ->  counted(Table, found, Number),
        trie_insert(Table, node(Number), Node),
        Node = node(_, Path, Memo),
        Module:reached(Task, Table, Path, Memo)
    ;   true
    ).

% Filing a new position under all its renamings is cheaper than renaming every position that is met.
is_new(Merging, Seen, Facts) :-
    (   Merging == none
    ->  true
    ;   digest(Facts, Digest),
        trie_insert(Seen, Digest, true),
        (   renamed(Facts, Merging, Others),
            digest(Others, Other),
            trie_insert(Seen, Other, true),
            fail
        ;   true
        )
    ).

digest(Facts, Digest) :-
    sort(Facts, Sorted),
    variant_sha1(Sorted, Digest).

counted(Table, Key, Count) :-
    trie_lookup(Table, Key, Before),
    Count is Before + 1,
    trie_update(Table, Key, Count).

go_to(Subjects, Table, Path) :-
    trie_lookup(Table, played, Played),
    reverse(Path, Moves),
    trie_lookup(Table, start, Start),
    shared_start(Played, Moves, Start, Kept, Rest),
    (   member(Subject, Subjects),
        back_to(Subject, Kept),
        member(Move, Rest),
        play_move(Subject, Move),
        fail
    ;   true
    ),
    replace_entry(Table, played, Moves).

shared_start(Played, Moves, Count, Kept, Rest) :-
    (   Played = [Move|MorePlayed],
        Moves = [Move|More]
    ->  Next is Count + 1,
        shared_start(MorePlayed, More, Next, Kept, Rest)
    ;   Kept = Count,
        Rest = Moves
    ).

%!  replace_entry(+Trie, +Key, +Value) is det.
%
%   For compound values, whose atoms trie_update/3 miscounts in SWI-Prolog 9.2.

replace_entry(Trie, Key, Value) :-
    ignore(trie_delete(Trie, Key, _)),
    trie_insert(Trie, Key, Value).

%!  record_finding(+Table, +Name, +Path:list, +Format, +Arguments:list) is det.
%!  has_finding(+Table, +Name) is semidet.
%!  findings(+Handle, -Findings:list) is det.
%
%   The first finding of each Name stands. Each of Findings is [Name, Reason, Moves].

record_finding(Table, Name, Path, Format, Arguments) :-
    (   ( has_finding(Table, Name) ; trie_lookup(Table, bounded, _) )
    ->  true
    ;   format(string(Reason), Format, Arguments),
        trie_insert(Table, finding(Name), finding(Path, Reason))
    ).

has_finding(Table, Name) :-
    trie_lookup(Table, finding(Name), _).

findings(Handle, Findings) :-
    walk(Handle, Table, _),
    findall([Text, Reason, Fields],
            (   trie_gen(Table, finding(Name), finding(Path, Reason)),
                ( Name =.. [Kind, Word] -> atomic_list_concat([Kind, Word], :, Text) ; Text = Name ),
                reverse(Path, Moves),
                moves_fields(Moves, Fields)
            ),
            Findings).

%!  walk_gaps(+Handle, -Gaps:list) is det.

walk_gaps(Handle, Gaps) :-
    walk(Handle, Table, _),
    gaps(Table, Gaps).
