:- module(disputatio_lookahead,
          [ winnable/2,
            new_search/4,
            free_search/2,
            solve/6,
            with_waiting/4,
            new_budget/3,
            check_budget/1
          ]).
:- use_module(library(apply), [include/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(library(record)).
:- use_module('../kernel/deadlines', [clock/2, running_deadline/3]).
:- use_module('../kernel/play', [listed_move/5, to_speak/3]).
:- use_module('../kernel/players', [player/2]).
:- use_module('../kernel/results', [final_context/3, has_ended/3, winners/2]).
:- use_module('../kernel/state', [move_count/2, undo_move/1]).
:- use_module('../language/compiled', [new_key/1]).
:- use_module('../syntax/parser', [parse_move/2]).
:- use_module('../syntax/tokens', [name_term/2]).
:- use_module(candidate_moves, [candidate/2, choices/4, chooser/3, gaps/2]).
:- use_module(goals, [attained/4]).
:- use_module(inspection, [game_rule/2, here/2, subject/2]).
:- use_module(position_keys, [named_move/3, position_facts/5, walk_memory/2]).
:- use_module(sight, [seen_moves/3]).
:- use_module(trying, [back_to/2, legal/2, moves_fields/2, play_legal/2, play_move/2, replace_entry/3, tried/2, words/2]).

/** <module> Whether a player can force a win, or a goal

The player has won when the dialogue has ended with them among its winners. Where others may speak as well,
they are taken to speak first, so the player's win must survive every move of theirs. If they may stall,
it must also survive their silence wherever the player could speak and is not yet winning.

A position's value is Word-Line. Word is `won` or `lost`, which no deeper search over the same
content changes, or else `open`. Line is the play in which the losing side holds out longest. Two
merged positions may number their moves differently, so Line refers to moves by the names that
position_keys.pl gives them.

The search is made in passes, each with one of two stances. A `cautious` pass looks for a win, so it
gives a position up as soon as one of the others' moves leaves it open. A `hopeful` pass looks for a
loss, so it gives up as soon as one of the player's own moves does. It counts a line that returns to
an earlier position as lost, since a win never needs a loop. If that position then proves not to be
lost, the losses found so far cannot be trusted: the `era` counter goes up, and losses of earlier
eras are ignored.

Known is a trie, with the gaps that candidate_moves.pl notes and these:

  | Digest                | won(Line), lost(Era, Line), or open(Stance, Moves) within so many     |
  | above(Digest)         | it is on the line being played, and `assumed` if taken to be lost     |
  | noted                 | the gaps of the first position have been noted                        |
  | era                   | the present era, once any loop has been met                           |
  | reply(Name)           | the Speaker-Written of the reply that last refuted this move          |
  | plan(Seen)            | the move of a player who has seen this, or `wait`                     |
  | ruled_out(Seen, Move) | this plan failed, and `replan` is present until planning begins again |
*/

:- record search(chooser, memory, goal, player, sight, others, known, stance, guide, budget, work).
:- dynamic open_search/2.

%!  winnable(+Game, -Answer:integer) is det.

winnable(Game, Answer) :-
    ( game_rule(Game, rule(_, _, Body)), ( Body = wins(_, _) ; Body = wins_together(_, _) ) -> Answer = 1 ; Answer = 0 ).

%!  with_waiting(+Subject, +Moves:list, -Spoken:list, -Waiting:list) is det.
%
%   Spoken are those of Moves that no clock makes. Waiting holds the clock's move that comes if nobody speaks.

with_waiting(Subject, Moves, Spoken, Waiting) :-
    Subject = subject(State, Game),
    here(Subject, Context),
    findall(Clock, clock(Context, Clock), Clocks),
    (   Clocks == []
    ->  Spoken = Moves,
        Waiting = []
    ;   findall(Move, ( member(Move, Moves), arg(1, Move, Speaker), \+ memberchk(Speaker, Clocks) ), Spoken),
        ( running_deadline(State, Game, deadline(_, Due, _, _)) -> Waiting = [Due] ; Waiting = [] )
    ).

%!  new_search(+Handle, +Aim:list, +Scope:list, -Key) is det.
%!  free_search(+Key, -Done) is det.
%
%   Aim is [Goal, Name, Sight, Others]. Goal is `win` or a goal's key. Name is the player's, or "" to ask
%   whether the goal comes about whatever anyone does. Sight is `all`, or `own` if the player must
%   choose by what they can see. Others is `speak`, or `stall` if they may. Scope is [Content, Merge],
%   where Content is as chooser/3 takes it and Merge is 1 or 0.

new_search(Handle, [Goal, Name, Sight, Others], [Content, Merge], Key) :-
    subject(Handle, Subject),
    ( atom_length(Name, 0) -> Player = [] ; name_term(Name, Player) ),
    chooser(Subject, Content, Chooser),
    ( Merge == 1, Sight == all -> walk_memory(Subject, Memory) ; Memory = whole ),
    trie_new(Known),
    make_search([chooser(Chooser), memory(Memory), goal(Goal), player(Player), sight(Sight), others(Others),
                 known(Known)], Search),
    new_key(Key),
    assertz(open_search(Key, Search)).

free_search(Key, done) :-
    forall(retract(open_search(Key, Search)), ( search_known(Search, Known), trie_destroy(Known) )).

%!  solve(+Key, +First:list, +Stance, +Guide:list, +Bounds:list, -Answer:list) is det.
%
%   One pass, which uses what earlier ones found. First holds the texts of the moves among which the player chooses
%   before anyone else speaks, or is empty. Guide is empty, or is [Side, Texts]: the side that is expected to win,
%   `own` or `theirs`, and content that it should try last. It bears only on speed. Bounds is [Depth, Seconds,
%   Inferences]. Answer is [Word, Line, Loop, Gaps, Positions, Moves, Inferences], where Word is a value's or
%   `stopped`. Loop is the number of moves at the end of a lost Line that can be played again and again. Gaps are as
%   in candidate_moves.pl.

solve(Key, Texts, Stance, Advice, [Depth, Seconds, Inferences], [Word, Fields, Loop, Gaps, Positions, Moves, Spent]) :-
    open_search(Key, Stored),
    statistics(inferences, Before),
    new_budget(Seconds, Inferences, Budget),
    Work = work(0, 0),
    ( Advice = [Side, Poor] -> words(Poor, Words), Guide = guide(Side, Words) ; Guide = none ),
    set_search_fields([stance(Stance), guide(Guide), budget(Budget), work(Work)], Stored, Search),
    search_subject(Search, Subject),
    arg(1, Subject, State),
    move_count(State, Count),
    search_known(Search, Known),
    findall(Move, ( member(Text, Texts), parse_move(Text, Move) ), First),
    At = at(Count, [], Depth, []),
    % The player's first moves come from Python, so what they leave out has not been noted.
    ( First \== [], trie_insert(Known, noted, true) -> sides(Search, At, _, _, _) ; true ),
    catch(( planned_value(First, Search, At, Word-Found), shown_line(Word, Search, At, Found, Line, Loop) ),
          out_of_budget,
          ( back_to(Subject, Count), abandon_pass(Search), Word = stopped, Line = [], Loop = 0 )),
    moves_fields(Line, Fields),
    gaps(Known, Gaps),
    Work = work(Positions, Moves),
    statistics(inferences, After),
    Spent is After - Before.

search_subject(Search, Subject) :-
    search_chooser(Search, Chooser),
    arg(1, Chooser, Subject).

abandon_pass(Search) :-
    search_known(Search, Known),
    findall(Digest, trie_gen(Known, above(Digest), _), Digests),
    forall(member(Digest, Digests), leave(Known, Digest, open)).

% At is at(Count, Path, Left, Names). The dialogue has Count moves, and the search may make Left more. Path holds
% those that it has made, newest first, and Names their Number-Name pairs.
root_value(First, Search, At, Value) :-
    (   First \== [],
        \+ arg(3, At, 0)
    ->  search_subject(Search, Subject),
        include(legal(Subject), First, Moves),
        best(Moves, own, Search, At, Value)
    ;   value(Search, At, Value)
    ).

value(Search, At, Value) :-
    search_goal(Search, Goal),
    search_subject(Search, Subject),
    search_player(Search, Player),
    (   Goal \== win,
        attained(Subject, Goal, Player, _)
    ->  Value = won-[]
    ;   arg(3, At, 0),
        search_stance(Search, cautious)
    ->  ( has_won(Search) -> Value = won-[] ; Value = open-[] )
    ;   search_sight(Search, own)
    ->  onward(Search, At, Value)
    ;   stock_reply(Search, At, Found)
    ->  Value = Found
    ;   digest(Search, At, Digest),
        (   recalled(Search, Digest, At, Known)
        ->  Value = Known
        ;   explored(Search, Digest, At, Value)
        )
    ).

% Where players may reply to any earlier move, one line of replies comes up in many positions. The
% reply that refuted the last move elsewhere is tried first, which saves listing the moves.
stock_reply(Search, At, Value) :-
    search_guide(Search, guide(theirs, _)),
    search_stance(Search, cautious),
    At = at(Count, _, _, [_-Last|_]),
    search_known(Search, Known),
    trie_lookup(Known, reply(Last), Speaker-Written),
    search_subject(Search, Subject),
    Move = move(Speaker, Written, Count),
    play_move(Subject, Move),
    value_of_played(Search, At, Move, Value),
    ( Value = won-_ -> trie_delete(Known, reply(Last), _), fail ; true ).

note_reply(Search, At, Value) :-
    (   search_guide(Search, guide(theirs, _)),
        Value = lost-[name(Speaker, Written, Above, _)|_],
        At = at(_, _, _, [_-Last|_]),
        Above == Last
    ->  search_known(Search, Known),
        replace_entry(Known, reply(Last), Speaker-Written)
    ;   true
    ).

% The winner is checked first, since finding that nobody can move is much slower.
has_won(Search) :-
    search_goal(Search, win),
    is_winning(Search),
    search_subject(Search, subject(State, Game)),
    has_ended(State, Game, _).

is_winning(Search) :-
    search_subject(Search, subject(State, Game)),
    search_player(Search, Player),
    final_context(State, Game, Context),
    winners(Context, Winners),
    memberchk(Player, Winners).

others_may_stall(Search) :-
    search_others(Search, stall),
    \+ is_winning(Search).

digest(Search, at(_, Path, _, Names), Digest) :-
    search_memory(Search, Memory),
    search_subject(Search, Subject),
    position_facts(Memory, Subject, Path, Names, Facts),
    % Who is winning may depend on the last move, which the facts leave out.
    ( others_may_stall(Search) -> sort([stall|Facts], Sorted) ; sort(Facts, Sorted) ),
    variant_sha1(Sorted, Digest).

recalled(Search, Digest, at(_, _, Left, _), Value) :-
    search_known(Search, Known),
    (   trie_lookup(Known, Digest, Entry),
        still_holds(Entry, Search, Left, Found)
    ->  Value = Found
    ;   trie_lookup(Known, above(Digest), _),
        trie_update(Known, above(Digest), assumed),
        ( trie_lookup(Known, era, _) -> true ; trie_insert(Known, era, 0) ),
        Value = lost-[]
    ).

still_holds(won(Line), _, Left, won-Line) :-
    length(Line, Length),
    Length =< Left.
still_holds(lost(Era, Line), Search, _, lost-Line) :-
    search_known(Search, Known),
    era(Known, Era).
still_holds(open(Stance, Moves), Search, Left, open-[]) :-
    search_stance(Search, Stance),
    Moves >= Left.

era(Known, Era) :-
    ( trie_lookup(Known, era, Found) -> Era = Found ; Era = 0 ).

% Where nobody can move, the result may depend on the last move, which the digest leaves out. Such a
% value is not kept.
explored(Search, Digest, At, Word-Line) :-
    search_known(Search, Known),
    search_stance(Search, Stance),
    (   Stance == hopeful
    ->  trie_insert(Known, above(Digest), entered),
        onward(Search, At, Word-Line),
        leave(Known, Digest, Word)
    ;   onward(Search, At, Word-Line)
    ),
    (   Word == open
    ->  arg(3, At, Left),
        replace_entry(Known, Digest, open(Stance, Left))
    ;   Line == []
    ->  true
    ;   Word == won
    ->  replace_entry(Known, Digest, won(Line))
    ;   era(Known, Era),
        replace_entry(Known, Digest, lost(Era, Line))
    ).

leave(Known, Digest, Word) :-
    trie_delete(Known, above(Digest), Mark),
    (   Mark == assumed,
        Word \== lost
    ->  era(Known, Era),
        Next is Era + 1,
        trie_update(Known, era, Next)
    ;   true
    ).

onward(Search, At, Value) :-
    count_work(Search, 1),
    sides(Search, At, Own, Theirs, Waiting),
    append(Own, Waiting, Choices),
    (   Theirs == []
    ->  unopposed(Choices, Search, At, Value)
    ;   Waiting == [],
        Own \== [],
        \+ may_wait(Search)
    ->  Value = open-[]
    ;   best(Theirs, theirs, Search, At, Spoken),
        note_reply(Search, At, Spoken),
        (   % The others may also keep silent, while a deadline runs or by stalling.
            ( Spoken = won-_ ; Spoken = open-_, search_stance(Search, hopeful) ),
            ( Waiting \== [] ; Own \== [], others_may_stall(Search) )
        ->  unopposed(Choices, Search, At, Silent),
            worse(Spoken, Silent, Value)
        ;   Value = Spoken
        )
    ).

unopposed(Moves, Search, At, Value) :-
    (   Moves == []
    ->  ( has_won(Search) -> Found = won-[] ; Found = lost-[] )
    ;   chosen(Moves, Search, At, Found)
    ),
    ( Found = lost-_, unfilled_move(Search) -> Value = open-[] ; Value = Found ).

worse(One, Other, Worse) :-
    (   Other = won-Line,
        ( One = open-_ ; One = won-Longer, length(Line, Length), length(Longer, Most), Most >= Length )
    ->  Worse = One
    ;   Worse = Other
    ).

% Split the legal moves into the player's Own and Theirs. A clock's move comes only if nobody
% speaks, so it is set apart in Waiting, unless the question is about the clock itself or about
% nobody.
sides(Search, at(_, Path, _, _), Own, Theirs, Waiting) :-
    search_chooser(Search, Chooser),
    search_known(Search, Known),
    search_player(Search, Player),
    choices(Chooser, Known, Path, Listed),
    arg(1, Chooser, Subject),
    (   Player \== [],
        with_waiting(Subject, Listed, Spoken, Waiting),
        \+ memberchk(move(Player, _, _), Waiting)
    ->  true
    ;   Spoken = Listed,
        Waiting = []
    ),
    partition(spoken_by(Player), Spoken, Own, Theirs).

spoken_by(Player, move(Player, _, _)).

% Somebody may have a move here that the search could not fill in.
unfilled_move(Search) :-
    search_known(Search, Known),
    trie_lookup(Known, gap(long_turns), _),
    search_chooser(Search, Chooser),
    \+ candidate(Chooser, _),
    search_subject(Search, subject(State, Game)),
    \+ has_ended(State, Game, _).
unfilled_move(Search) :-
    search_known(Search, Known),
    once(trie_gen(Known, gap(unfilled(_)), _)),
    search_chooser(Search, Chooser),
    search_subject(Search, subject(State, Game)),
    to_speak(State, Game, Speakers),
    member(Speaker, Speakers),
    Move = move(Speaker, _, _),
    \+ candidate(Chooser, Move),
    listed_move(State, Game, Speaker, finite, Move),
    !.

%!  best(+Moves:list, +Side, +Search, +At, -Value) is det.
%
%   Value is that of the first move that gives Side what it wants, or else that of the longest resistance.

best(Moves, Side, Search, At, Value) :-
    (   arg(3, At, 0)
    ->  Value = open-[]
    ;   search_stance(Search, Stance),
        ( Side == own -> Worst = lost ; Worst = won ),
        ( memberchk(Side-Stance, [own-hopeful, theirs-cautious]) -> Enough = open ; Enough = none ),
        in_guided_order(Moves, Side, Search, Ordered),
        best(Ordered, Worst, Enough, Search, At, Worst-[], Value)
    ).

% A win is proved soonest by answering the latest move with sound content, and leaving the others least to say.
in_guided_order(Moves, Side, Search, Ordered) :-
    (   search_guide(Search, guide(Side, Poor)),
        Moves = [_, _|_]
    ->  findall(Fault-Back-Move,
                (   member(Move, Moves),
                    Move = move(_, Written, Target),
                    ( member(_-Contents, Written), member(Word, Poor), memberchk(Word, Contents) -> Fault = 1 ; Fault = 0 ),
                    Back is -Target
                ),
                Ranked),
        keysort(Ranked, Sorted),
        group_pairs_by_key(Sorted, [_-Likeliest|Groups]),
        findall(Count-Move, ( member(Move, Likeliest), answers_after(Likeliest, Search, Move, Count) ), Counted),
        keysort(Counted, Fewest),
        pairs_values(Fewest, Front),
        findall(Move, ( member(_-Group, Groups), member(Move, Group) ), Back),
        append(Front, Back, Ordered)
    ;   Ordered = Moves
    ).

% Count is how many answers Move allows. Counting is worth its cost only where moves have targets,
% since there every unanswered move comes up again later.
answers_after(Rivals, Search, Move, Count) :-
    (   Rivals = [move(_, _, Target), _|_],
        Target > 0
    ->  search_chooser(Search, Chooser),
        arg(1, Chooser, Subject),
        findall(Answer, ( tried(Subject, Move), candidate(Chooser, Answer) ), Answers),
        length(Answers, Count)
    ;   Count = 0
    ).

best([], _, _, _, _, Value, Value).
best([Move|Moves], Worst, Enough, Search, At, SoFar, Value) :-
    value_after(Search, At, Move, Word-Line),
    (   Word == open
    ->  ( Enough == open -> Value = open-[] ; best(Moves, Worst, Enough, Search, At, open-[], Value) )
    ;   Word \== Worst
    ->  Value = Word-Line
    ;   SoFar = Worst-Longest,
        length(Longest, Most),
        length(Line, Length),
        Length > Most
    ->  best(Moves, Worst, Enough, Search, At, Worst-Line, Value)
    ;   best(Moves, Worst, Enough, Search, At, SoFar, Value)
    ).

value_after(Search, At, Move, Value) :-
    search_subject(Search, Subject),
    play_legal(Subject, Move),
    value_of_played(Search, At, Move, Value).

% Move has just been played. It is taken back once its value is known.
value_of_played(Search, At, Move, Word-[Name|Line]) :-
    search_budget(Search, Budget),
    check_budget(Budget),
    count_work(Search, 2),
    next(At, Move, Next),
    arg(4, Next, [_-Name|_]),
    value(Search, Next, Word-Line),
    search_subject(Search, subject(State, _)),
    undo_move(State).

next(at(Count, Path, Left, Names), Move, at(Next, [Move|Path], Fewer, [Next-Name|Names])) :-
    named_move(Names, Move, Name),
    Next is Count + 1,
    Fewer is Left - 1.

count_work(Search, Place) :-
    search_work(Search, Work),
    arg(Place, Work, Before),
    After is Before + 1,
    nb_setarg(Place, Work, After).

% A lost line that was pieced together from remembered values may stop at a position where some
% other line looped. It is then played on until it ends or repeats a position of its own.
shown_line(Word, Search, At, Found, Line, Loop) :-
    (   Word == lost,
        search_known(Search, Known),
        trie_lookup(Known, era, _)
    ->  set_stance_of_search(hopeful, Search, Hopeful),
        played_out(Found, Hopeful, At, [], Line, Loop),
        search_subject(Search, Subject),
        arg(1, At, Count),
        back_to(Subject, Count)
    ;   At = at(Count, _, _, Names),
        numbered_line(Found, Count, Names, Line),
        Loop = 0
    ).

numbered_line([], _, _, []).
numbered_line([Name|More], Count, Names, [Move|Moves]) :-
    numbered_move(Names, Name, Move),
    Next is Count + 1,
    numbered_line(More, Next, [Next-Name|Names], Moves).

numbered_move(Names, name(Speaker, Written, Above, _), move(Speaker, Written, Target)) :-
    ( memberchk(Number-Above, Names) -> Target = Number ; Target = Above ).

played_out(Found, Search, At, Passed, Line, Loop) :-
    digest(Search, At, Digest),
    At = at(Count, Path, _, Names),
    (   nth1(Back, Passed, Digest)
    ->  Line = [],
        Loop = Back
    ;   ( Found == [] -> value(Search, at(Count, Path, 1_000, Names), Value) ; Value = lost-Found ),
        Value = lost-[Name|Rest]
    ->  numbered_move(Names, Name, Move),
        search_subject(Search, Subject),
        play_legal(Subject, Move),
        next(At, Move, Next),
        Line = [Move|More],
        played_out(Rest, Search, Next, [Digest|Passed], More, Loop)
    ;   Line = [],
        Loop = 0
    ).

% A player who cannot see everything must make the same move in all positions that look the same to
% them. The first move that wins in one of those becomes the plan for all. The first plan that then
% fails is ruled out, and planning begins again. A win found this way is certain, but a win that
% depends on choosing between speaking and waiting may be missed.
planned_value(First, Search, At, Value) :-
    search_known(Search, Known),
    findall(plan(Seen), trie_gen(Known, plan(Seen), _), Plans),
    forall(member(Key, [replan|Plans]), ignore(trie_delete(Known, Key, _))),
    root_value(First, Search, At, Found),
    (   Found = won-_
    ->  Value = Found
    ;   trie_lookup(Known, replan, _)
    ->  planned_value(First, Search, At, Value)
    ;   findall(ruled_out(Seen, Move), trie_gen(Known, ruled_out(Seen, Move), _), Bans),
        forall(member(Ban, Bans), trie_delete(Known, Ban, _)),
        Value = Found
    ).

chosen(Moves, Search, At, Value) :-
    (   sight(Search, Known, Seen)
    ->  (   trie_lookup(Known, plan(Seen), Move)
        ->  ( memberchk(Move, Moves) -> best([Move], own, Search, At, Value) ; Value = open-[] ),
            (   Value \= won-_,
                \+ trie_lookup(Known, replan, _),
                trie_insert(Known, ruled_out(Seen, Move), true)
            ->  trie_insert(Known, replan, true)
            ;   true
            )
        ;   findall(Move, ( member(Move, Moves), \+ trie_lookup(Known, ruled_out(Seen, Move), _) ), Allowed),
            best(Allowed, own, Search, At, Value),
            (   Value = won-[Name|_]
            ->  arg(4, At, Names),
                numbered_move(Names, Name, Move),
                trie_insert(Known, plan(Seen), Move)
            ;   true
            )
        )
    ;   best(Moves, own, Search, At, Value)
    ).

may_wait(Search) :-
    (   sight(Search, Known, Seen)
    ->  ( trie_lookup(Known, plan(Seen), Plan) -> Plan == wait ; trie_insert(Known, plan(Seen), wait) )
    ;   true
    ).

sight(Search, Known, Seen) :-
    search_sight(Search, own),
    search_known(Search, Known),
    search_subject(Search, Subject),
    search_player(Search, Player),
    seen_moves(Subject, Player, Moves),
    variant_sha1(Moves, Seen).

%!  new_budget(+Seconds, +Inferences, -Budget) is det.
%!  check_budget(+Budget) is det.
%
%   check_budget/1 throws `out_of_budget` once the time or the inferences are spent.

new_budget(Seconds, Inferences, budget(Most, Deadline)) :-
    get_time(Now),
    Deadline is Now + Seconds,
    statistics(inferences, Spent),
    Most is Spent + Inferences.

check_budget(budget(Most, Deadline)) :-
    statistics(inferences, Spent),
    get_time(Now),
    ( Spent =< Most, Now < Deadline -> true ; throw(out_of_budget) ).
