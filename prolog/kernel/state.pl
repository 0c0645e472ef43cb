:- module(disputatio_state,
          [ new_state/1,
            copy_state/2,
            copy_state/3,
            amend/3,
            logged/3,
            revise_start/2,
            free_state/1,
            move_count/2,
            state_bytes/2,
            state_nodes/2,
            open_journal/3,
            following_journal/2,
            commit/1,
            undo_move/1,
            value/3,
            entry/3,
            ordered/4,
            put/3,
            insert/3,
            insert_counting/6,
            replace/4,
            replace_all/4,
            delete/2,
            change_stamps/4,
            stamp/2,
            stamp_move/2,
            start_stamp/2,
            mark/2,
            rollback/2,
            touched/3,
            note/2,
            notes/2,
            peek/1,
            peeked/1,
            call_roll/1,
            roll_called/1
          ]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module('../limits', [limit/2]).
:- use_module('../problems', [problem/3]).
:- use_module(inlining, [inline/1]).

/** <module> A dialogue's state: hash-indexed facts, and a log that takes them back

A state is a trie from ground keys to values. Its keys are

  | count                          | the number of moves played                            |
  | a stamp                        | how to take back the change that has it               |
  | cells                          | the size of all the large values that have been kept  |
  | roll_called                    | a move has depended on who is not a player            |
  | imagined                       | runs.pl                                               |
  | option(Name), theory, runs     | the dialogue's settings, and the last run's number    |
  | item, was, cell, index         | stores.pl                                             |
  | seat, seats, player            | players.pl                                            |
  | rival, name, role              | players.pl                                            |
  | move, head, said               | history.pl                                            |
  | stuck                          | results.pl                                            |
  | gist                           | sentences.pl                                          |
  | veils                          | audience.pl                                           |
  | reply, root, first             | replies.pl                                            |
  | node, stretch                  | statuses.pl                                           |
  | parameter, ended, part, run    | a run of a game: runs.pl and parts.pl                 |

Changes go through a journal(State, N, LastStamp, Mode, Flags, Cells) for move N, and are logged
before they are made. Raising `count` commits them. Whatever lies beyond `count`, left by a refused,
tried or interrupted move, is taken back when the next journal opens. Cells is the size of the large
values that the move has stored. Mode is `judging`, `tracing`, or watching(Goal), which calls Goal
on every key that is read. Flags has a bit for peek/1 and one for call_roll/1.

Most predicates take a Context: any term whose first argument is a journal.
*/

:- meta_predicate
    copy_state(+, 3, -),
    replace_all(+, +, +, 2).

:- inline([stamp/2, stamp_move/2, start_stamp/2, value/3, entry/3, mark/2, note/2]).

%!  stamp(+Context, -Stamp:positive_integer) is det.
%!  stamp_move(+Stamp, -Number) is det.
%!  start_stamp(+Number, -Stamp) is det.
%
%   Stamps grow with every change, and tell the move that made it.

stamp(Context, Stamp) :-
    arg(1, Context, Journal),
    arg(3, Journal, Last),
    Stamp is Last + 1.

stamp_move(Stamp, Number) :-
    Number is Stamp // 268435399.

% The multiplier is a prime, because keys that share their low bits share a bucket in the trie's
% hash table.
start_stamp(Number, Stamp) :-
    Stamp is Number * 268435399.

%!  new_state(-State) is det.
%!  copy_state(+State, -Copy) is det.
%!  copy_state(+State, :Shown, -Copy) is det.
%!  free_state(+State) is det.
%
%   copy_state/3 copies each entry through call(Shown, Key, Value, ValueInCopy). Where that fails,
%   the key is left out, and so are the logged changes to it.

new_state(State) :-
    trie_new(State),
    trie_insert(State, count, -1).

copy_state(State, Copy) :-
    trie_new(Copy),
    forall(trie_gen(State, Key, Value), trie_insert(Copy, Key, Value)).

copy_state(State, Shown, Copy) :-
    trie_new(Copy),
    forall(( trie_gen(State, Key, Value), \+ integer(Key), call(Shown, Key, Value, Seen) ), trie_insert(Copy, Key, Seen)),
    findall(Stamp-Change,
            (   trie_gen(State, Stamp, Change),
                integer(Stamp),
                (   ( Change = new(Changed) ; Change = old(Changed, _) ; Change = toggled(Changed, _, _) )
                ->  call(Shown, Changed, _, _)
                ;   true
                )
            ),
            Changes),
    keysort(Changes, Log),
    copy_log(Log, 0, Copy).

% The changes of each move are numbered afresh, or the gaps would tell how many were secret.
copy_log([], _, _).
copy_log([Stamp-Change|Log], Last, Copy) :-
    stamp_move(Stamp, Number),
    start_stamp(Number, Start),
    Next is max(Last, Start) + 1,
    trie_insert(Copy, Next, Change),
    copy_log(Log, Next, Copy).

free_state(State) :-
    trie_destroy(State).

%!  amend(+State, +Number, +Entries:list) is det.
%
%   Add each Key-Value, unless the key is there, as one more change of a move that has been played.

amend(State, Number, Entries) :-
    start_stamp(Number, Start),
    last_change(State, Start, Last),
    amend_after(Entries, Last, State).

amend_after([], _, _).
amend_after([Key-Value|Entries], Last, State) :-
    (   trie_lookup(State, Key, _)
    ->  Stamp = Last
    ;   Stamp is Last + 1,
        trie_insert(State, Stamp, new(Key)),
        trie_insert(State, Key, Value)
    ),
    amend_after(Entries, Stamp, State).

%!  logged(+State, +Number, ?Change) is nondet.
%
%   The move of that number, which has been played, made Change, such as new(Key). Changes come in order.

logged(State, Number, Change) :-
    start_stamp(Number, Start),
    last_change(State, Start, Last),
    between(Start, Last, Stamp),
    trie_lookup(State, Stamp, Change).

%!  revise_start(+State, +Changes:list) is det.
%
%   Each of Changes is Key-Value, or gone(Key). They count as part of setting up, which is never undone.

revise_start(State, Changes) :-
    move_count(State, _),
    sig_atomic(forall(member(Change, Changes),
                      ( Change = Key-Value -> overwrite(State, Key, Value) ; Change = gone(Key), trie_delete(State, Key, _) ))).

%!  move_count(+State, -Count) is det.
%
%   Also takes back whatever is uncommitted. Setting a dialogue up is move 0.

move_count(State, Count) :-
    trie_lookup(State, count, Count),
    Next is Count + 1,
    take_back(State, Next).

take_back(State, Number) :-
    start_stamp(Number, Start),
    First is Start + 1,
    (   trie_lookup(State, First, _)
    ->  Later is Number + 1,
        take_back(State, Later),
        last_change(State, First, Last),
        revert(State, Last, Start)
    ;   true
    ).

last_change(State, Known, Last) :-
    Next is Known + 1,
    (   trie_lookup(State, Next, _)
    ->  last_change(State, Next, Last)
    ;   Last = Known
    ).

revert(State, Stamp, Mark) :-
    (   Stamp > Mark
    ->  (   trie_lookup(State, Stamp, Change)
        ->  revert_change(Change, State, Stamp),
            trie_delete(State, Stamp, _)
        ;   true
        ),
        Earlier is Stamp - 1,
        revert(State, Earlier, Mark)
    ;   true
    ).

revert_change(new(Key), State, _) :-
    ( trie_delete(State, Key, _) -> true ; true ).
revert_change(old(Key, Value), State, _) :-
    overwrite(State, Key, Value).
revert_change(counted(Key, Counter, Old), State, _) :-
    trie_update(State, Counter, Old),
    ( trie_delete(State, Key, _) -> true ; true ).
revert_change(olds(Pairs), State, _) :-
    update_all(Pairs, State).
revert_change(recipe(Recipe), State, Stamp) :-
    call(Recipe, at(journal(State, 0, 0, judging, 0, 0)), Olds),
    trie_update(State, Stamp, olds(Olds)),
    update_all(Olds, State).
revert_change(toggled(Key, Stamp, Was), State, _) :-
    trie_lookup(State, Key, Stamps),
    with_stamp(Was, Stamp, Stamps, Before),
    trie_update(State, Key, Before).
revert_change(note(_), _, _).

%!  open_journal(+State, +Mode, -Journal) is det.
%!  following_journal(+Context, -Journal) is det.
%
%   A journal for the next move, or for trying moves after Context's before that is committed.

open_journal(State, Mode, journal(State, Number, Start, Mode, 0, 0)) :-
    trie_lookup(State, count, Count),
    Number is Count + 1,
    start_stamp(Number, Start),
    First is Start + 1,
    ( trie_lookup(State, First, _) -> take_back(State, Number) ; true ).

following_journal(Context, journal(State, Next, Start, Mode, 0, 0)) :-
    arg(1, Context, journal(State, Number, _, Before, _, _)),
    ( Before == tracing -> Mode = judging ; Mode = Before ),
    Next is Number + 1,
    start_stamp(Next, Start).

%!  commit(+Journal) is det.
%!  undo_move(+State) is semidet.
%
%   commit/1 throws, and commits nothing, if the dialogue would pass a limit.

commit(Journal) :-
    Journal = journal(State, Number, Last, _, Flags, Own),
    limit(dialogue_moves, Most),
    ( Number > Most -> problem(limit, unknown, too_many_played(Most)) ; true ),
    ( ( Flags < 2 ; trie_lookup(State, roll_called, _) ) -> true ; insert(at(Journal), roll_called, true) ),
    (   Own > 0
    ->  check_bytes(Journal, 100, Cells),
        put(at(Journal), cells, Cells)
    ;   % Measuring after every small move would slow them all.
        ( Number /\ 15 =:= 0 ; start_stamp(Number, Start), Last > Start + 64 )
    ->  check_bytes(Journal, 100, _)
    ;   true
    ),
    trie_update(State, count, Number).

undo_move(State) :-
    move_count(State, Count),
    Count > 0,
    Before is Count - 1,
    trie_update(State, count, Before),
    take_back(State, Count).

%!  state_bytes(+State, -Bytes) is det.
%
%   Roughly the memory that the state takes. The trie counts its nodes, and small values go with those.

state_bytes(State, Bytes) :-
    open_journal(State, judging, Journal),
    journal_bytes(Journal, _, Bytes).

%!  state_nodes(+Context, -Nodes) is det.

state_nodes(Context, Nodes) :-
    arg(1, Context, Journal),
    arg(1, Journal, State),
    '$trie_property'(State, node_count(Nodes)).

journal_bytes(journal(State, _, _, _, _, Own), Cells, Bytes) :-
    ( trie_lookup(State, cells, Before) -> Cells is Before + Own ; Cells = Own ),
    '$trie_property'(State, node_count(Nodes)),
    Bytes is 150 * Nodes + 8 * Cells.

check_bytes(Journal, Percent, Cells) :-
    journal_bytes(Journal, Cells, Bytes),
    limit(dialogue_bytes, Most),
    ( Bytes * 100 > Most * Percent -> problem(limit, unknown, too_much_held(Most)) ; true ).

%!  value(+Context, +Key, -Value) is semidet.
%!  entry(+Context, ?Key, -Value) is nondet.
%
%   entry/3 comes in no fixed order, and must be exhausted or cut before the state changes.

value(Context, Key, Value) :-
    arg(1, Context, Journal),
    arg(1, Journal, State),
    arg(4, Journal, Mode),
    ( atom(Mode) -> true ; watch(Mode, Key) ),
    trie_lookup(State, Key, Value).

entry(Context, Key, Value) :-
    arg(1, Context, Journal),
    arg(1, Journal, State),
    arg(4, Journal, Mode),
    ( atom(Mode) -> true ; watch(Mode, Key) ),
    trie_gen(State, Key, Value).

watch(watching(Goal), Key) :-
    call(Goal, Key).

%!  ordered(+Order, +Context, ?Key, -Value) is nondet.
%
%   As entry/3, but in the order of the values unless Order is `any`, which is for asking if one exists.

ordered(Order, Context, Key, Value) :-
    arg(1, Context, Journal),
    arg(1, Journal, State),
    arg(4, Journal, Mode),
    ( atom(Mode) -> true ; watch(Mode, Key) ),
    (   ground(Key)
    ->  trie_lookup(State, Key, Value)
    ;   Order == any
    ->  trie_gen(State, Key, Value)
    ;   % Most searches find nothing, which is quicker to learn without findall/3.
        \+ \+ trie_gen(State, Key, _),
        findall(Value-Key, trie_gen(State, Key, Value), Pairs),
        msort(Pairs, Sorted),
        pair(Sorted, Value, Key)
    ).

pair([Pair|Pairs], Value, Key) :-
    (   Pairs == []
    ->  Pair = Value-Key
    ;   ( Pair = Value-Key ; pair(Pairs, Value, Key) )
    ).

%!  touched(+Context, ?Key, -Keys:list) is det.
%
%   Keys are those of the form of Key that Context's move has added, changed or deleted, in order.

touched(Context, Key, Keys) :-
    arg(8, Context, Number),
    start_stamp(Number, Start),
    touched(Start, Context, Key, Keys).

touched(Last, Context, Key, Keys) :-
    Stamp is Last + 1,
    (   value(Context, Stamp, Change)
    ->  (   ( Change = new(Found) ; Change = old(Found, _) ),
            \+ Found \= Key
        ->  Keys = [Found|More]
        ;   Keys = More
        ),
        touched(Stamp, Context, Key, More)
    ;   Keys = []
    ).

%!  put(+Context, +Key, +Value) is det.
%!  insert(+Context, +Key, +Value) is det.
%!  replace(+Context, +Key, +Old, +Value) is det.
%!  delete(+Context, +Key) is det.
%
%   insert/3 and replace/4 are put/3 for a key that is known to be new, or known to hold Old.

put(Context, Key, Value) :-
    (   value(Context, Key, Old)
    ->  replace(Context, Key, Old, Value)
    ;   insert(Context, Key, Value)
    ).

replace(Context, Key, Old, Value) :-
    log(Context, old(Key, Old), Value, State),
    overwrite(State, Key, Value).

insert(Context, Key, Value) :-
    log(Context, new(Key), Key-Value, State),
    trie_update(State, Key, Value).

delete(Context, Key) :-
    (   value(Context, Key, Old)
    ->  log(Context, old(Key, Old), Key-Old, State),
        trie_delete(State, Key, _)
    ;   true
    ).

%!  insert_counting(+Context, +Key, +Value, +Counter, +Old, +New:integer) is det.
%
%   insert/3, and replace/4 of the key Counter, for the cost of logging one change.

insert_counting(Context, Key, Value, Counter, Old, New) :-
    log(Context, counted(Key, Counter, Old), Value, State),
    trie_update(State, Key, Value),
    trie_update(State, Counter, New).

%!  change_stamps(+Context, +Key, +Stamp, +Wanted) is det.
%
%   Key holds a list of stamps, newest first, in which Stamp is to be `present` or `absent`. Logging the
%   whole list instead would make the log grow with its square.

change_stamps(Context, Key, Stamp, Wanted) :-
    value(Context, Key, Before),
    ( Wanted == present -> Was = absent ; Was = present ),
    log(Context, toggled(Key, Stamp, Was), Key, State),
    with_stamp(Wanted, Stamp, Before, Stamps),
    trie_update(State, Key, Stamps).

with_stamp(present, Stamp, Before, Stamps) :-
    sort(0, @>, [Stamp|Before], Stamps).
with_stamp(absent, Stamp, Before, Stamps) :-
    ( selectchk(Stamp, Before, Others) -> Stamps = Others ; Stamps = Before ).

%!  replace_all(+Context, +Olds:list, +News:list, :Recipe) is det.
%
%   replace/4 for many Key-Value pairs. Afterwards, call(Recipe, Context, Olds) must find Olds again. A
%   long list is in the log only while it is being applied, or the log would grow with its square.

replace_all(Context, Olds, News, Recipe) :-
    log(Context, olds(Olds), Recipe, State),
    update_all(News, State),
    (   Olds = [_, _, _, _, _, _, _, _|_]
    ->  mark(Context, Stamp-_),
        trie_update(State, Stamp, recipe(Recipe))
    ;   true
    ).

update_all([], _).
update_all([Key-Value|Pairs], State) :-
    overwrite(State, Key, Value),
    update_all(Pairs, State).

% Where one compound replaces another, SWI-Prolog 9.2 miscounts the references to their atoms.
overwrite(State, Key, Value) :-
    ( compound(Value) -> trie_update(State, Key, 0) ; true ),
    trie_update(State, Key, Value).

% Kept is what the change leaves in memory, and is measured. One move can add without end, so the
% limit on size is checked during the move too. That check allows 10% more, so that a full dialogue
% can still be read and have its moves listed.
log(Context, Change, Kept, State) :-
    arg(1, Context, Journal),
    Journal = journal(State, _, Last, _, _, _),
    '$term_size'(Kept, _, Size),
    ( Size > 48 -> arg(6, Journal, Before), Cells is Before + Size, nb_setarg(6, Journal, Cells) ; true ),
    ( Last /\ 31 =:= 0 -> check_bytes(Journal, 110, _) ; true ),
    Stamp is Last + 1,
    nb_setarg(3, Journal, Stamp),
    trie_insert(State, Stamp, Change).

%!  mark(+Context, -Mark) is det.
%!  rollback(+Context, +Mark) is det.

mark(Context, Mark) :-
    arg(1, Context, Journal),
    arg(3, Journal, Last),
    arg(6, Journal, Cells),
    Mark = Last-Cells.

rollback(Context, Stamp-Cells) :-
    arg(1, Context, Journal),
    Journal = journal(State, _, Last, _, _, _),
    revert(State, Last, Stamp),
    nb_setarg(3, Journal, Stamp),
    nb_setarg(6, Journal, Cells).

%!  note(+Context, +Event) is det.
%!  notes(+Context, -Events:list) is det.
%
%   What happened in this move, kept only when tracing.

note(Context, Event) :-
    arg(1, Context, Journal),
    arg(4, Journal, Mode),
    (   Mode == tracing
    ->  log(Context, note(Event), Event, _)
    ;   true
    ).

notes(Context, Events) :-
    arg(1, Context, journal(State, Number, Last, _, _, _)),
    start_stamp(Number, Start),
    findall(Event, ( between(Start, Last, Stamp), trie_lookup(State, Stamp, note(Event)) ), Events).

%!  peek(+Context) is det.
%!  peeked(+Context) is semidet.
%
%   A rule has gone through something that the speaker may not see, so a refusal withholds its findings.

peek(Context) :-
    raise(Context, 1).

peeked(Context) :-
    arg(1, Context, journal(_, _, _, _, Flags, _)),
    Flags /\ 1 =:= 1.

%!  call_roll(+Context) is det.
%!  roll_called(+Context) is semidet.
%
%   A rule has counted the players, gone through them, or found that a name is no player's. Until one has, in this
%   journal or in a move that has been played, one more seat would have changed nothing.

call_roll(Context) :-
    raise(Context, 2).

roll_called(Context) :-
    arg(1, Context, journal(State, _, _, _, Flags, _)),
    ( Flags >= 2 -> true ; trie_lookup(State, roll_called, _) ).

raise(Context, Bit) :-
    arg(1, Context, Journal),
    arg(5, Journal, Before),
    Flags is Before \/ Bit,
    nb_setarg(5, Journal, Flags).

disputatio_problems:wording(too_many_played(Most), "The dialogue has reached the limit of ~D moves.", [Most]).
disputatio_problems:wording(too_much_held(Most),
    "The dialogue's moves and stores would pass the limit of ~D bytes.", [Most]).
