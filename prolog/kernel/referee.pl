:- module(disputatio_referee,
          [ judge/5,
            is_legal/3,
            may_speak/1,
            speakers/2,
            open_demand/3,
            answers/3,
            target_locution/2,
            read_locutions/4,
            linked/4,
            utter/2,
            irrelevant/2,
            apply_endings/1
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(context, [game/2, speaker/2, target/2, with_move/4]).
:- use_module(duties, [outlived_duties/2, update_duties/2]).
:- use_module(history, [next_in_rotation/2, played/4, previous/3, record_locution/2, record_move/2]).
:- use_module(players, [known_speaker/3, next_player/3, player/2]).
:- use_module(replies, [attach/2, relevant/3]).
:- use_module(runs, [apply_effects/2, apply_stage/2, end_run/2, ended_by/2]).
:- use_module(sorts, [well_sorted/2]).
:- use_module(state, [note/2]).
:- use_module(theory, [respelled/3]).

/** <module> Judging one move by one game's compiled rules

A violation is broken(Id, Sentence) for a rule about a locution, owed(Id, Sentence) for a demand,
unmet(Id, Sentence) for a condition on the move's outcome, or basic(Check, Details) for one of the checks
that every game makes.
*/

%!  judge(+Open, +Written:list, +Target, +Purpose, -Ruling) is det.
%
%   Ruling is legal(Context) or refused(Violations). If Purpose is `play`, a legal move's changes are left
%   in the journal. Purpose `listed` does the same for a move that has been listed in this very position,
%   and is not checked again. In any other case some changes may be left, for the caller to take back.

judge(Open, Written, Target, Purpose, Ruling) :-
    game(Open, Game),
    speaker(Open, Speaker),
    (   \+ next_player(Open, Speaker, _)
    ->  Ruling = refused([basic(speaker, stranger)])
    ;   ended_by(Open, Id)
    ->  Ruling = refused([basic(ended, by(Id))])
    ;   read_locutions(Written, Game, Open, Locutions)
    ->  with_move(Open, Target, Locutions, Context),
        violations(Game, Context, Written, Locutions, Purpose, Violations),
        ( Violations == [] -> Ruling = legal(Context) ; Ruling = refused(Violations) )
    ;   findall(Violation, unreadable(Game, Open, Written, Violation), Violations),
        Ruling = refused(Violations)
    ).

%!  is_legal(+Open, +Written:list, +Target) is semidet.
%
%   As judge/5, for a speaker who has a seat in a game that goes on, but it stops at the first violation. It may
%   leave changes for the caller to take back.

is_legal(Open, Written, Target) :-
    game(Open, Game),
    read_locutions(Written, Game, Open, Locutions),
    !,
    with_move(Open, Target, Locutions, Context),
    link(Game, Context, Locutions, Link),
    Link \== none,
    \+ violation(Game, Context, Locutions, _),
    (   ( Locutions = [_, _|_] ; Game:ensuring(Context) )
    ->  enact(Game, Context, Written, Locutions, Link, [])
    ;   true
    ).

read_locutions([], _, _, []).
read_locutions([Name-Contents|Written], Game, Context, [Locution|Locutions]) :-
    respelled(Contents, Context, Spelled),
    (   Game:locution(Name, Spelled, Locution, Sorts),
        well_sorted(Sorts, Context)
    ->  true
    ;   Game:locution(Name, Recased, Locution, Sorts),
        recased(Sorts, Spelled, Context, Recased),
        well_sorted(Sorts, Context)
    ),
    read_locutions(Written, Game, Context, Locutions).

% A player may be named in any letter case, as a speaker may.
recased([], [], _, []).
recased([Sort-_|Sorts], [Given|Contents], Context, [Content|More]) :-
    ( Sort == player -> atomic(Given), Given \== [], known_speaker(Context, Given, Content) ; Content = Given ),
    recased(Sorts, Contents, Context, More).

unreadable(Game, Context, _, Violation) :-
    turn_violation(Game, Context, Violation).
unreadable(Game, Context, Written, basic(locution, Locution)) :-
    member(Locution, Written),
    \+ read_locutions([Locution], Game, Context, _).

violations(Game, Context, Written, Locutions, Purpose, Violations) :-
    link(Game, Context, Locutions, Link),
    ( Purpose == listed -> Found = [] ; findall(Violation, violation(Game, Context, Locutions, Violation), Found) ),
    ( Link == none -> Early = [basic(reply, unlinked)|Found] ; Early = Found ),
    (   Link \== none,
        ( Purpose \== check, Early == [] ; Locutions = [_, _|_] ; Game:ensuring(Context) )
    ->  enact(Game, Context, Written, Locutions, Link, Late),
        append(Early, Late, Violations)
    ;   Violations = Early
    ).

% Link is the move's kind in the reply structure, `plain` in a game without one, or `none`.
link(Game, Context, [First|Others], Link) :-
    (   \+ Game:uses(replies)
    ->  ( target(Context, 0) -> Link = plain ; Link = none )
    ;   linked(Game, Context, First, Kind),
        \+ ( member(Other, Others), \+ linked(Game, Context, Other, _) )
    ->  Link = Kind
    ;   Link = none
    ).

linked(Game, Context, Locution, Kind) :-
    target_locution(Context, Target),
    Game:link(Locution, Target, Context, Kind, Id),
    !,
    note(Context, fired(Id)).

%!  target_locution(+Context, -Locution) is nondet.
%
%   Locution is in the move replied to, or is [] where the move replies to none.

target_locution(Context, Locution) :-
    target(Context, Target),
    (   Target == 0
    ->  Locution = []
    ;   played(Context, Target, _, Locution)
    ).

% Demands are made of whoever's turn it is.
violation(Game, Context, Locutions, Violation) :-
    (   turn_violation(Game, Context, Turn)
    ->  Violation = Turn
    ;   open_demand(Context, Demand, Sentence),
        Demand = demand(Id, _, _),
        (   member(Locution, Locutions),
            answers(Context, Demand, Locution)
        ->  note(Context, fired(Id)),
            fail
        ;   Violation = owed(Id, Sentence)
        )
    ).
violation(Game, Context, [First|_], Violation) :-
    Game:refusal(First, Context, _, Violation).
violation(Game, Context, Locutions, Violation) :-
    Locutions = [_, _|_],
    (   Game:turns(_, Most),
        Most \== multiple,
        length(Locutions, Count),
        Count > Most,
        \+ ( Game:compound_move(Locutions, Context, Id), note(Context, fired(Id)) ),
        Violation = basic(length, Most)
    ;   Game:disorder(Locutions, Context, Violation)
    ).

turn_violation(Game, Context, Violation) :-
    speaker(Context, Speaker),
    (   Game:uses(turn),
        findall(Player-broken(Id, Sentence), Game:turn(Context, Player, Id, Sentence), Turns),
        Turns = [_-First|_]
    ->  (   memberchk(Speaker-broken(Id, _), Turns)
        ->  note(Context, fired(Id)),
            fail
        ;   Violation = First
        )
    ;   Game:turns(strict, _),
        next_in_rotation(Context, Player),
        Player \== Speaker,
        Violation = basic(turn, Player)
    ).

%!  may_speak(+Context) is semidet.
%!  speakers(+Context, -Players:list) is det.
%
%   The rules of turn-taking let the speaker, or just these Players, make the next move.

may_speak(Context) :-
    game(Context, Game),
    speaker(Context, Speaker),
    next_player(Context, Speaker, _),
    \+ ended_by(Context, _),
    \+ turn_violation(Game, Context, _).

speakers(Context, Players) :-
    game(Context, Game),
    (   ended_by(Context, _)
    ->  Players = []
    ;   findall(Player, Game:turn(Context, Player, _, _), Named),
        Named \== []
    ->  findall(Player, ( member(Player, Named), player(Context, Player) ), Players)
    ;   Game:turns(strict, _)
    ->  next_in_rotation(Context, Player),
        Players = [Player]
    ;   findall(Player, player(Context, Player), Players)
    ).

%!  open_demand(+Context, -Demand, -Sentence) is nondet.
%!  answers(+Context, +Demand, +Locution) is semidet.
%
%   Demand is demand(Id, Key, Values): a demand rule, with the values of its variables.

open_demand(Context, Demand, Sentence) :-
    game(Context, Game),
    (   previous(Context, _, Locution),
        Game:demand(Locution, Context, Demand, Sentence)
    ;   Game:standing_demand(Context, Demand, Sentence)
    ).

answers(Context, demand(_, Key, Values), Locution) :-
    game(Context, Game),
    \+ \+ Game:answer(Key, Values, Locution, Context).

%!  irrelevant(+Context, +Strength) is semidet.

irrelevant(Context, Strength) :-
    target(Context, Target),
    once(played(Context, Target, _, _)),
    \+ relevant(Strength, Context, Target).

% Apply the move. Each locution is judged against the stores as those before it left them. If the
% caller passes [] for Violations, this fails at the first one.
enact(Game, Context, Written, [First|Others], Link, Violations) :-
    ( Game:uses(duties) -> outlived_duties(Context, Changes) ; Changes = none ),
    utter(Context, First),
    utter_rest(Others, Game, Context, Violations, Unmet),
    record_move(Context, Written),
    ( Link == plain -> true ; attach(Context, Link) ),
    ( Changes == none -> true ; update_duties(Context, Changes) ),
    apply_stage(after, Context),
    (   Game:ensuring(Context)
    ->  ( Unmet == [] -> \+ Game:unmet(Context, _) ; findall(Violation, Game:unmet(Context, Violation), Unmet) )
    ;   Unmet = []
    ).

utter(Context, Locution) :-
    apply_effects(Context, Locution),
    record_locution(Context, Locution).

utter_rest([], _, _, Tail, Tail).
utter_rest([Locution|Locutions], Game, Context, Violations, Tail) :-
    (   Violations == []
    ->  \+ Game:refusal(Locution, Context, _, _),
        More = []
    ;   findall(Violation, Game:refusal(Locution, Context, _, Violation), Violations, More)
    ),
    utter(Context, Locution),
    utter_rest(Locutions, Game, Context, More, Tail).

%!  apply_endings(+Context) is det.

apply_endings(Context) :-
    game(Context, Game),
    (   Game:ending(Context, Id)
    ->  note(Context, fired(Id)),
        end_run(Context, Id)
    ;   true
    ).
