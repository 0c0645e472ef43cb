:- module(disputatio_players,
          [ seat_range/3,
            named_seats/2,
            range_words/3,
            seat_players/2,
            add_seat/2,
            drop_seat/1,
            seat/3,
            player/2,
            player_count/2,
            next_player/3,
            known_speaker/3,
            hearer/2,
            role/3,
            assign/3,
            unassign/3
          ]).
:- use_module(library(lists), [append/3]).
:- use_module(context, [game/2, journal/2, run/2, speaker/2, target/2]).
:- use_module(inlining, [inline/1]).
:- use_module(state, [call_roll/1, delete/2, insert/3, note/2, ordered/4, put/3, revise_start/2, stamp/2, value/3]).

/** <module> Who sits where, and in what role

  | seats(Run)                | how many players there are |
  | seat(Run, Index)          | the player's name          |
  | player(Run, Name)         | the next player's name     |
  | rival(Run, Name)          | the other, in a game of two |
  | name(Key)                 | the player with this key   |
  | role(Run, Role, Name)     | a stamp                    |
*/

:- inline([seat/3, player_count/2, next_player/3]).

%!  seat_range(+Game, -Least, -Most) is det.
%!  named_seats(+Game, -Names:list) is det.
%!  range_words(+Least, +Most, -Text:string) is det.
%
%   How many players the game takes, where Most is 0 if it sets no maximum, and the seats that its author named.

seat_range(Game, Least, Most) :-
    Game:seats(Seats, Seating),
    length(Seats, Least),
    ( Seating = open(_, Limit) -> Most = Limit ; Most = Least ).

named_seats(Game, Names) :-
    Game:seats(Seats, Seating),
    ( Seating = open(Count, _) -> length(Names, Count), append(Names, _, Seats) ; Names = Seats ).

range_words(Least, Most, Text) :-
    (   Most == 0
    ->  format(string(Text), "~d or more", [Least])
    ;   Most == Least
    ->  format(string(Text), "~d", [Least])
    ;   format(string(Text), "~d to ~d", [Least, Most])
    ).

%!  seat_players(+Context, +Names:list) is det.

seat_players(Context, Names) :-
    run(Context, Run),
    length(Names, Count),
    insert(Context, seats(Run), Count),
    game(Context, Game),
    (   Names = [One, Other],
        seat_range(Game, _, 2)
    ->  insert(Context, rival(Run, One), Other),
        insert(Context, rival(Run, Other), One)
    ;   true
    ),
    Names = [First|_],
    seat_players(Names, 1, First, Run, Context).

seat_players([], _, _, _, _).
seat_players([Name|Names], Index, First, Run, Context) :-
    ( Names = [Next|_] -> true ; Next = First ),
    insert(Context, seat(Run, Index), Name),
    insert(Context, player(Run, Name), Next),
    ( Run == 0 -> name_key(Name, Key), put(Context, name(Key), Name) ; true ),
    Following is Index + 1,
    seat_players(Names, Following, First, Run, Context).

%!  add_seat(+Context, +Name) is semidet.
%!  drop_seat(+Context) is det.
%
%   Add a last seat to the whole dialogue, or take it away, as if from the start. Fails if the name is taken.

add_seat(Context, Name) :-
    name_key(Name, Key),
    \+ value(Context, name(Key), _),
    value(Context, seats(0), Count),
    seat(Context, 1, First),
    seat(Context, Count, Last),
    More is Count + 1,
    reseat(Context, [seats(0)-More, seat(0, More)-Name, name(Key)-Name, player(0, Last)-Name, player(0, Name)-First]).

drop_seat(Context) :-
    value(Context, seats(0), Count),
    Fewer is Count - 1,
    seat(Context, 1, First),
    seat(Context, Fewer, Last),
    seat(Context, Count, Name),
    name_key(Name, Key),
    reseat(Context, [seats(0)-Fewer, gone(seat(0, Count)), gone(name(Key)), gone(player(0, Name)), player(0, Last)-First]).

reseat(Context, Changes) :-
    journal(Context, Journal),
    arg(1, Journal, State),
    revise_start(State, Changes).

%!  seat(+Context, +Index, -Name) is semidet.
%!  player_count(+Context, -Count) is det.
%!  next_player(+Context, +Name, -Next) is semidet.
%!  player(+Context, ?Name) is nondet.

seat(Context, Index, Name) :-
    run(Context, Run),
    value(Context, seat(Run, Index), Name).

player_count(Context, Count) :-
    call_roll(Context),
    run(Context, Run),
    value(Context, seats(Run), Count).

next_player(Context, Name, Next) :-
    run(Context, Run),
    value(Context, player(Run, Name), Next).

player(Context, Name) :-
    (   var(Name)
    ->  player_count(Context, Count),
        between(1, Count, Index),
        seat(Context, Index, Name)
    ;   atomic(Name),
        ( next_player(Context, Name, _) -> true ; call_roll(Context), fail )
    ).

%!  known_speaker(+Context, +Given, -Name) is semidet.
%
%   Name is the player whom Given names, in any letter case.

known_speaker(Context, Given, Name) :-
    (   next_player(Context, Given, _)
    ->  Name = Given
    ;   name_key(Given, Key),
        value(Context, name(Key), Known),
        next_player(Context, Known, _)
    ->  Name = Known
    ;   call_roll(Context),
        fail
    ).

% Python has the one rule for matching names. The result of downcase_atom/2 would depend on the locale.
name_key(Name, Key) :-
    atom_string(Name, Text),
    janus:py_call('disputatio.dialogue.names':name_key(Text), Found),
    atom_string(Key, Found).

%!  hearer(+Context, ?Hearer) is nondet.
%
%   The other of two players. Among more, the speaker of the move replied to, or else each of the others.

hearer(Context, Hearer) :-
    speaker(Context, Speaker),
    run(Context, Run),
    (   value(Context, rival(Run, Speaker), Rival)
    ->  Hearer = Rival
    ;   hearer(Context, Speaker, Hearer)
    ).

hearer(Context, Speaker, Hearer) :-
    next_player(Context, Speaker, Next),
    (   player_count(Context, 2)
    ->  Hearer = Next
    ;   target(Context, Target),
        Target > 0
    ->  value(Context, move(Target), Record),
        arg(1, Record, Hearer)
    ;   player(Context, Hearer),
        Hearer \== Speaker
    ).

%!  role(+Context, ?Name, +Role) is nondet.
%!  assign(+Context, +Name, +Role) is det.
%!  unassign(+Context, +Name, +Role) is det.

role(Context, Name, Role) :-
    run(Context, Run),
    ordered(stamped, Context, role(Run, Role, Name), _).

assign(Context, Name, Role) :-
    run(Context, Run),
    stamp(Context, Stamp),
    put(Context, role(Run, Role, Name), Stamp),
    note(Context, assigned(Name, Role)).

unassign(Context, Name, Role) :-
    (   role(Context, Name, Role)
    ->  run(Context, Run),
        delete(Context, role(Run, Role, Name)),
        note(Context, unassigned(Name, Role))
    ;   true
    ).
