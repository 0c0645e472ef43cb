:- module(disputatio_deadlines,
          [ clock_seat/2,
            clock/2,
            running_deadline/3
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../logic/numbers', [numeric/2]).
:- use_module(context, [context/4, game/2]).
:- use_module(listing, [written/3]).
:- use_module(parts, [venue/4]).
:- use_module(play, [attempt/5]).
:- use_module(players, [named_seats/2, seat/3]).
:- use_module(runs, [ended_by/2]).
:- use_module(state, [open_journal/3]).

/** <module> Time as a move

The kernel never reads the time. It says which moves are due after how long, and whoever keeps the time plays
them. The seat that makes such a move is a clock.
*/

%!  clock_seat(+Game, -Index) is nondet.
%
%   Index is that of a seat which is a clock. A part's clock is the seat of the host's that the rule
%   which opens the part puts in its place. If that rule calculates the player, it is the seat with
%   the clock's name, and if it lists no players, the seat with the same index.

clock_seat(Game, Index) :-
    Game:clock(_, Index).
clock_seat(Game, Index) :-
    Game:part(Part, Inner, _),
    clock_seat(Inner, Own),
    (   Game:source(rule(_), rule(_, transition(_, _, Entered, _), _), _),
        Entered =.. [Part|Settings],
        memberchk(players(Players), Settings)
    *-> named_seats(Game, Seats),
        (   is_list(Players),
            nth1(Own, Players, Given),
            atomic(Given),
            atom_string(Name, Given),
            memberchk(Name, Seats)
        ->  true
        ;   named_seats(Inner, Inside),
            nth1(Own, Inside, Name)
        ),
        nth1(Index, Seats, Name)
    ;   Index = Own
    ).

%!  clock(+Context, ?Player) is nondet.
%
%   Context is in the whole dialogue, and not in a part.

clock(Context, Player) :-
    game(Context, Game),
    clock_seat(Game, Index),
    seat(Context, Index, Player).

%!  running_deadline(+State, +Game, -Deadline) is nondet.
%
%   Deadline is deadline(Id, Move, Seconds, Key): its rule holds, and its move is legal. Key stays the same for
%   as long as the rule's variables keep their values.

running_deadline(State, Game, deadline(Id, Move, Seconds, Key)) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, [], Anyone),
    findall(deadline(Id, move(Clock, Written, 0), Seconds, Key),
            (   clock(Anyone, Clock),
                context(Journal, Game-0, Clock, Open),
                venue(active, Open, Context, _),
                \+ ended_by(Context, _),
                game(Context, Member),
                Member:deadline(Context, Clock, Id, Locution, Amount, Values),
                numeric(Amount, Seconds),
                written([Locution], Context, Written),
                variant_sha1(Id-Written-Values, Key)
            ),
            Found),
    sort(4, @<, Found, Distinct),
    sort(3, @=<, Distinct, Deadlines),
    member(deadline(Id, Move, Seconds, Key), Deadlines),
    attempt(State, Game, Move, check, Refusal),
    Refusal == [].
