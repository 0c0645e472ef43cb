:- module(disputatio_history,
          [ begin_history/2,
            record_move/2,
            record_locution/2,
            recorded_move/3,
            next_in_rotation/2,
            move_in_run/2,
            previous/3,
            ago/4,
            played/4,
            said/5,
            says/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(context, [game/2, locutions/2, number/2, previous_record/2, run/2, speaker/2]).
:- use_module(inlining, [inline/1]).
:- use_module(players, [next_player/3]).
:- use_module(state, [insert/3, insert_counting/6, ordered/4, put/3, stamp/2, value/3]).

/** <module> What has been said

  | move(N)                         | record(Speaker, Written, Target, Locutions, Run, Count, Before, Next) |
  | head(Run)                       | the number of the run's last move                                     |
  | said(Run, Locution, Speaker, N) | a stamp; kept only for a game whose rules ask                         |

A run is one playing of a game: the whole dialogue, or a part of it. Written is the move's locutions
as parsed, and Locutions is how the game's rules see them. Count is the move's number within the
run, Before is the run's previous move, and Next is who follows Speaker in the seating. A run starts
with an empty record, move(start(Run)).
*/

:- inline([next_in_rotation/2, move_in_run/2]).

%!  next_in_rotation(+Context, -Player) is det.
%!  move_in_run(+Context, ?Count) is semidet.

next_in_rotation(Context, Next) :-
    previous_record(Context, Record),
    arg(8, Record, Player),
    Next = Player.

move_in_run(Context, Count) :-
    previous_record(Context, Record),
    arg(6, Record, Before),
    Current is Before + 1,
    Count = Current.

%!  begin_history(+Context, +First) is det.

begin_history(Context, First) :-
    run(Context, Run),
    insert(Context, move(start(Run)), record([], [], 0, [], Run, 0, start(Run), First)),
    insert(Context, head(Run), start(Run)).

%!  record_move(+Context, +Written:list) is det.
%!  record_locution(+Context, +Locution) is det.

record_move(Context, Written) :-
    Context = context(_, _, Run, Speaker, Target, Locutions, _, Number),
    move_in_run(Context, Count),
    next_player(Context, Speaker, Next),
    value(Context, head(Run), Before),
    Record = record(Speaker, Written, Target, Locutions, Run, Count, Before, Next),
    insert_counting(Context, move(Number), Record, head(Run), Before, Number).

record_locution(Context, Locution) :-
    game(Context, Game),
    (   Game:uses(said_index)
    ->  run(Context, Run),
        speaker(Context, Speaker),
        number(Context, Number),
        stamp(Context, Stamp),
        put(Context, said(Run, Locution, Speaker, Number), Stamp)
    ;   true
    ).

%!  recorded_move(+Context, +Number, -Move) is semidet.
%
%   Move is as the parser gives it.

recorded_move(Context, Number, move(Speaker, Written, Target)) :-
    value(Context, move(Number), record(Speaker, Written, Target, _, _, _, _, _)).

%!  previous(+Context, ?Speaker, ?Locution) is nondet.
%!  ago(+Context, +Steps, ?Speaker, ?Locution) is nondet.
%!  played(+Context, +Number, ?Speaker, ?Locution) is nondet.

previous(Context, Speaker, Locution) :-
    previous_record(Context, Record),
    Record = record(Speaker, _, _, Locutions, _, _, _, _),
    (   Locutions = [Only]
    ->  Locution = Only
    ;   member(Locution, Locutions)
    ).

ago(Context, Steps, Speaker, Locution) :-
    integer(Steps),
    (   uninterrupted(Context, Steps, Found)
    ->  true
    ;   previous_record(Context, Record),
        back(Steps, Context, Record, Found)
    ),
    Found = record(Speaker, _, _, Locutions, _, _, _, _),
    member(Locution, Locutions).

% No other run has had a move in between, so there is no need to walk back.
uninterrupted(Context, Steps, Record) :-
    Steps > 0,
    number(Context, Number),
    Earlier is Number - Steps,
    value(Context, move(Earlier), Record),
    Record = record(_, _, _, _, Run, Count, _, _),
    run(Context, Run),
    move_in_run(Context, Current),
    Count =:= Current - Steps.

back(Steps, Context, Record, Found) :-
    (   Steps == 1
    ->  Found = Record
    ;   Steps > 1,
        Record = record(_, _, _, _, _, Count, Before, _),
        Count >= Steps,
        value(Context, move(Before), Earlier),
        Fewer is Steps - 1,
        back(Fewer, Context, Earlier, Found)
    ).

played(Context, Number, Speaker, Locution) :-
    integer(Number),
    run(Context, Run),
    value(Context, move(Number), record(Speaker, _, _, Locutions, Run, _, _, _)),
    member(Locution, Locutions).

%!  said(+Order, +Context, ?Speaker, ?Locution, ?Number) is nondet.

said(Order, Context, Speaker, Locution, Number) :-
    run(Context, Run),
    ordered(Order, Context, said(Run, Locution, Speaker, Number), _).

%!  says(+Context, ?Locution) is nondet.
%
%   Locution is in the move being judged.

says(Context, Locution) :-
    locutions(Context, Locutions),
    (   Locutions == unknown
    ->  throw(undecided)
    ;   member(Locution, Locutions)
    ).
