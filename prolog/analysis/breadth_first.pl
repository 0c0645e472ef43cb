:- module(disputatio_breadth_first,
          [ new_walk/6,
            walk/3,
            advance/5,
            findings/2,
            walk_gaps/2,
            keep_deadline/1,
            free_walk/2,
            record_finding/5,
            has_finding/2
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3, maplist/5, partition/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- autoload(library(thread), [concurrent/3]).
:- use_module('../kernel/state', [copy_state/2, free_state/1, move_count/2]).
:- use_module('../language/compiled', [new_key/1]).
:- use_module(candidate_moves, [gaps/2]).
:- use_module(trying, [back_to/2, moves_fields/2, play_legal/2, replace_entry/3]).
:- use_module(position_keys, [digest/6, renamed/3]).

/** <module> Breadth-first search through dialogues, a little at a time

The search plays and takes back moves in its Subjects, which are scratch dialogues (see
inspection.pl). A task is a term Module:Task, whose module defines these predicates to say what to
look for:

  | successor(+Task, +Table, +Path, +Memo, -Move, -Next, -Facts) | each move, played until backtracking |
  | reached(+Task, +Table, +Path, +Memo)                         | called at each new position          |
  | settled(+Task, +Table)                                       | nothing is left to find              |
  | divisible(+Task), if it is defined                           | scouts may share the work            |

Path holds the moves so far, newest first. Memo is what the task remembers about a dialogue, and
Next is the same after one more move. If successor/7 leaves Next unbound, reached/4 may bind it to
`ended`, and the search then goes no further from that position. Facts describe a position: two
positions with the same Facts, perhaps after renaming statements or players, are searched once.
Table is a trie that holds finding(Name), the gaps that candidate_moves.pl notes, the `deadline`,
and whatever the task keeps. It gains the key `bounded` when the search starts to look past its
depth bound.

One search in progress is called a walk: walk(Subjects, Task, Merging, books(Seen, Ledger, Cache)).
Seen is a trie with the digest of each position met. Cache, and each node's Past, belong to
digest/6. Ledger is a trie with these keys:

  | an integer N  | node(Depth, Path, Memo, Past), in the order of discovery         |
  | found, done   | how many nodes there are, and how many are finished              |
  | moves, work   | how many moves have been explored, and in how many inferences    |
  | start, played | the subjects' own number of moves, and those since, oldest first |
  | cost          | the inferences that a node has lately taken                      |
  | alone         | the last node of the latest slice that no scout could do         |

A level is all the positions at one depth. If the task is divisible, a long level is cut into slices
for four scouts. A scout is a copy of the walk that can run in a thread of its own. It reports the
positions that seem new, and they are filed in the order of the slices. If a scout has put anything
but gaps in its copy of the Table, or has met an error, the walk does that slice again itself. So
the number of cores changes no result. A divisible task must keep all that it learns in the Table,
and should seldom change it.
*/

%!  walk(?Handle, ?Table, ?Walk) is nondet.

:- dynamic walk/3, scout/2.

%!  new_walk(+Subjects:list, +Task, +Merging, +Memo, +Facts:list, -Handle) is det.
%
%   Merging is a list of renamings, or `none`.

new_walk(Subjects, Task, Merging, Memo, Facts, Handle) :-
    maplist(trie_new, [Table, Seen, Ledger, Cache]),
    Subjects = [subject(State, _)|_],
    move_count(State, Start),
    forall(member(Key-Value, [found-0, done-0, moves-0, work-0, cost-0, alone-0, start-Start, played-[]]),
           trie_insert(Ledger, Key, Value)),
    Walk = walk(Subjects, Task, Merging, books(Seen, Ledger, Cache)),
    new_key(Handle),
    assertz(walk(Handle, Table, Walk)),
    key(Walk, Facts, 0, Past, Digest),
    file(Walk, Digest-node(0, [], Memo, Past)),
    Task = Module:Own,
    Module:reached(Own, Table, [], Memo).

free_walk(Handle, done) :-
    forall(retract(scout(Handle, walk(Subjects, _, _, books(_, Ledger, Cache)))),
           ( forall(member(subject(State, _), Subjects), free_state(State)), maplist(trie_destroy, [Ledger, Cache]) )),
    forall(retract(walk(Handle, Table, walk(_, _, _, books(Seen, Ledger, Cache)))),
           maplist(trie_destroy, [Table, Seen, Ledger, Cache])).

%!  advance(+Handle, +Depth, +Last:integer, +Means:list, -Status:list) is det.
%
%   Search for a short while among the dialogues of up to Depth moves. The while is measured in
%   inferences, so that every machine stops at the same place. If Last is 1, no deeper search will
%   follow, so this one also looks whether any new position lies beyond Depth. Means is [Cores,
%   Seconds left]. Status is [Word, Positions, Waiting, Moves, Inferences], where Word is `going`
%   (call again), `level` (Depth is finished), `beyond` (a new position lies past Depth),
%   `exhausted` or `settled`.

advance(Handle, Depth, Last, [Cores, Seconds], [Word, Found, Waiting, Moves, Work]) :-
    walk(Handle, Table, Walk),
    ledger(Walk, Ledger),
    get_time(Time),
    Deadline is ceiling(Time + Seconds),
    trie_update(Table, deadline, Deadline),
    (   slices(Walk, Table, Depth, Slices),
        scouted(Handle, Walk, Table, Slices, Cores)
    ->  Word = going
    ;   statistics(inferences, Before),
        trie_lookup(Ledger, done, Earlier),
        Until is Before + 250_000,
        catch(steps(Walk, Table, Depth, Last, Until, Word), past_deadline, Word = going),
        statistics(inferences, After),
        trie_lookup(Ledger, done, Now),
        spent(Ledger, After - Before, Now - Earlier)
    ),
    maplist(trie_lookup(Ledger), [found, done, moves, work], [Found, Done, Moves, Work]),
    Waiting is Found - Done.

ledger(walk(_, _, _, books(_, Ledger, _)), Ledger).

spent(Ledger, Inferences, Nodes) :-
    counted(Ledger, work, Inferences, _),
    ( Nodes > 0 -> Cost is Inferences // Nodes + 1, trie_update(Ledger, cost, Cost) ; true ).

steps(Walk, Table, Depth, Last, Until, Word) :-
    Walk = walk(_, Module:Task, _, books(_, Ledger, _)),
    trie_lookup(Ledger, done, Done),
    Next is Done + 1,
    (   Module:settled(Task, Table)
    ->  Word = settled
    ;   trie_lookup(Ledger, Next, Node)
    ->  (   arg(1, Node, Depth),
            ( Last == 0 -> Word = level ; leads_beyond(Walk, Table, Node), Word = beyond )
        ->  true
        ;   ( arg(1, Node, Depth) -> true ; expand(Walk, Table, Node) ),
            finish(Ledger),
            statistics(inferences, Now),
            ( Now > Until -> Word = going ; steps(Walk, Table, Depth, Last, Until, Word) )
        )
    ;   Word = exhausted
    ).

expand(Walk, Table, Node) :-
    Walk = walk(_, _, _, books(Seen, Ledger, _)),
    Tally = moves(0),
    forall(arrival(Walk, Table, Seen, Tally, Node, Arrival), enqueue(Ledger, Arrival)),
    arg(1, Tally, Moves),
    counted(Ledger, moves, Moves, _).

% Some move from the node leads to a new position: one that is in neither the walk's Seen nor Met.
% The position is added to Met.
arrival(Walk, Table, Met, Tally, node(Depth, Path, Memo, Past), Digest-node(Deeper, [Move|Path], Next, Lasting)) :-
    Memo \== ended,
    Walk = walk(_, Module:Task, _, books(Seen, _, _)),
    go_to(Walk, Path),
    Deeper is Depth + 1,
    Module:successor(Task, Table, Path, Memo, Move, Next, Facts),
    arg(1, Tally, Before),
    After is Before + 1,
    nb_setarg(1, Tally, After),
    ( After mod 256 =:= 0 -> keep_deadline(Table) ; true ),
    key(Walk, Facts, Past, Lasting, Digest),
    \+ trie_lookup(Seen, Digest, _),
    is_new(Met, Digest),
    Module:reached(Task, Table, [Move|Path], Next).

%!  keep_deadline(+Table) is det.
%
%   Leave the present node unfinished if the time limit has passed, as it may among the moves of one position.

keep_deadline(Table) :-
    get_time(Now),
    ( trie_lookup(Table, deadline, Deadline), Now > Deadline -> throw(past_deadline) ; true ).

key(walk(_, _, Merging, books(_, _, Cache)), Facts, Past, Lasting, Digest) :-
    ( Merging == none -> Lasting = Past, Digest = none ; digest(Facts, Merging, Cache, Past, Lasting, Digest) ).

is_new(Seen, Digest) :-
    ( Digest == none -> true ; trie_insert(Seen, Digest, true) ).

file(walk(_, _, _, books(Seen, Ledger, _)), Arrival) :-
    ( arg(1, Arrival, Digest), is_new(Seen, Digest) -> enqueue(Ledger, Arrival) ; true ).

enqueue(Ledger, _-Node) :-
    counted(Ledger, found, 1, Number),
    trie_insert(Ledger, Number, Node).

finish(Ledger) :-
    counted(Ledger, done, 1, Number),
    trie_delete(Ledger, Number, _).

counted(Ledger, Key, More, Count) :-
    trie_lookup(Ledger, Key, Before),
    Count is Before + More,
    trie_update(Ledger, Key, Count).

% Some move from the node reaches a new position. Setting `bounded` keeps findings out there from
% being reported.
leads_beyond(Walk, Table, node(_, Path, Memo, Past)) :-
    Walk = walk(_, Module:Task, _, books(Seen, _, _)),
    go_to(Walk, Path),
    trie_update(Table, bounded, true),
    Module:successor(Task, Table, Path, Memo, _, _, Facts),
    key(Walk, Facts, Past, _, Digest),
    \+ trie_lookup(Seen, Digest, _),
    !.

go_to(walk(Subjects, _, _, books(_, Ledger, _)), Path) :-
    trie_lookup(Ledger, played, Played),
    trie_lookup(Ledger, start, Start),
    reverse(Path, Moves),
    shared_start(Played, Moves, Start, Kept, Rest),
    (   member(Subject, Subjects),
        back_to(Subject, Kept),
        member(Move, Rest),
        play_legal(Subject, Move),
        fail
    ;   true
    ),
    replace_entry(Ledger, played, Moves).

shared_start(Played, Moves, Count, Kept, Rest) :-
    (   Played = [Move|MorePlayed],
        Moves = [Move|More]
    ->  Next is Count + 1,
        shared_start(MorePlayed, More, Next, Kept, Rest)
    ;   Kept = Count,
        Rest = Moves
    ).

% Slices are four equal runs of the nodes that wait at this level. Fails if they are too little work
% to be worth a thread, or if one node is so much work that Ctrl-C would have to wait.
slices(walk(_, Module:Task, _, books(_, Ledger, _)), Table, Depth, Slices) :-
    maplist(trie_lookup(Ledger), [done, found, cost, work, alone], [Done, Found, Cost, Work, Alone]),
    Work > 2_000_000,
    Done >= Alone,
    current_predicate(Module:divisible/1),
    Module:divisible(Task),
    \+ Module:settled(Task, Table),
    Most is min(500_000 // Cost, (Found - Done) // 4),
    member(Size, [Most, Most // 2, Most // 4]),
    Size * Cost > 50_000,
    Last is Done + 4 * Size,
    trie_lookup(Ledger, Last, node(Level, _, _, _)),
    Level < Depth,
    !,
    findall(Nodes,
            (   between(0, 3, Slice),
                From is Done + Slice * Size + 1,
                To is From + Size - 1,
                findall(Node, ( between(From, To, Number), trie_lookup(Ledger, Number, Node) ), Nodes)
            ),
            Slices).

% Signals such as Ctrl-C are held back until the threads have ended. Their limit on inferences keeps
% that wait short.
scouted(Handle, Walk, Table, Slices, Cores) :-
    ( scout(Handle, _) -> true ; forall(member(_, Slices), sig_atomic(new_scout(Handle, Walk))) ),
    findall(Scout, scout(Handle, Scout), Scouts),
    entries(Table, Entries),
    maplist(scouting(Entries), Scouts, Slices, Goals, Reports),
    sig_atomic(catch(concurrent(Cores, Goals, []), error(resource_error(_), _), concurrent(1, Goals, []))),
    taken(Slices, Reports, Walk, Table).

scouting(Entries, Scout, Nodes, scout(Scout, Entries, Nodes, Report), Report).

new_scout(Handle, walk(Subjects, Task, Merging, books(Seen, Ledger, _))) :-
    findall(State-Copy, ( member(subject(State, _), Subjects), copy_state(State, Copy) ), Copies),
    renamed(Subjects-Task, [Copies], Others-Own),
    maplist(trie_new, [Place, Cache]),
    forall(( member(Key, [start, played]), trie_lookup(Ledger, Key, Value) ), trie_insert(Place, Key, Value)),
    assertz(scout(Handle, walk(Others, Own, Merging, books(Seen, Place, Cache)))).

entries(Table, Entries) :-
    findall(Key-Value, trie_gen(Table, Key, Value), Found),
    msort(Found, Entries).

scout(Scout, Entries, Nodes, Report) :-
    maplist(trie_new, [Table, Met]),
    forall(member(Key-Value, Entries), trie_insert(Table, Key, Value)),
    Tally = moves(0),
    Search = findall(Arrival, ( member(Node, Nodes), arrival(Scout, Table, Met, Tally, Node, Arrival) ), Arrivals),
    statistics(inferences, Before),
    (   catch(call_with_inference_limit(Search, 5_000_000, _), _, fail),
        statistics(inferences, After),
        Work is After - Before,
        Work < 5_000_000,
        entries(Table, Later),
        partition(is_remark, Later, Remarks, Rest),
        exclude(is_remark, Entries, Rest)
    ->  arg(1, Tally, Moves),
        Report = found(Arrivals, Remarks, Moves, Work)
    ;   Report = none,
        % A scout that was stopped may have any moves played, so its next slice starts from the
        % beginning.
        ledger(Scout, Ledger),
        replace_entry(Ledger, played, [])
    ),
    maplist(trie_destroy, [Table, Met]).

% A remark is a gap that changes nothing in the rest of the search, so a scout may note it.
is_remark(gap(Gap)-_) :-
    Gap \== long_turns.

% File the scouts' reports in order. Fails at the first slice that the walk must do itself.
taken([], [], _, _).
taken([Nodes|Slices], [Report|Reports], Walk, Table) :-
    ledger(Walk, Ledger),
    length(Nodes, Count),
    (   Report = found(Arrivals, Remarks, Moves, Work)
    ->  maplist(file(Walk), Arrivals),
        forall(( member(Key-Value, Remarks), \+ trie_lookup(Table, Key, _) ), trie_insert(Table, Key, Value)),
        forall(member(_, Nodes), finish(Ledger)),
        counted(Ledger, moves, Moves, _),
        spent(Ledger, Work, Count),
        taken(Slices, Reports, Walk, Table)
    ;   counted(Ledger, done, 0, Done),
        Alone is Done + Count,
        trie_update(Ledger, alone, Alone),
        fail
    ).

%!  record_finding(+Table, +Name, +Path:list, +Format, +Arguments:list) is det.
%!  has_finding(+Table, +Name) is semidet.
%!  findings(+Handle, -Findings:list) is det.
%
%   A finding is a dialogue that shows something, such as a counterexample. Only the first of each
%   Name is kept. Each of Findings is [Name, Reason, Moves].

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
