:- module(disputatio_duties,
          [ outlived_duties/2,
            update_duties/2,
            pressing_demand/3,
            postponed_demand/4,
            barred_reply/4,
            owes/3,
            duty_fact/2
          ]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(context, [game/2, locutions/2, run/2, speaker/2]).
:- use_module(history, [move_in_run/2]).
:- use_module(players, [player_count/2]).
:- use_module(referee, [answers/3]).
:- use_module(state, [delete/2, entry/3, note/2, ordered/4, put/3, stamp/2]).

/** <module> Replies that a player must make later, or must not make

  | duty(Run, Player, Kind, Demand, When) | Stamp-Sentence |

Kind is `due`, `barred`, or `banned` for a reply that is barred for ever. Those pile up, and are kept apart so that no
move has to go through them. Demand is as in referee.pl. When is `ever`, by(Move), within(N) or at(N). N counts down
with the player's own moves, so equal duties look alike whenever they were incurred.
*/

%!  outlived_duties(+Context, -Changes:list) is det.
%!  update_duties(+Context, +Changes:list) is det.
%
%   Call outlived_duties/2 before a move has its effects, to find the speaker's duties that it ends
%   or brings nearer. Call update_duties/2 only after the effects, since a barred reply applies to
%   all of the move's locutions. It makes those Changes, and adds the duties that the move sets off.

outlived_duties(Context, Changes) :-
    findall(change(Kind, Demand, When, Later, Sentence),
            (   member(Kind, [due, barred]),
                speakers_duty(Context, Kind, Demand, When, Sentence),
                ( \+ met(Kind, Demand, When, Context), nearer(When, Kind, Context, Later) -> true ; Later = over ),
                Later \== When
            ),
            Changes).

update_duties(Context, Changes) :-
    run(Context, Run),
    speaker(Context, Speaker),
    forall(member(change(Kind, Demand, When, _, _), Changes), delete(Context, duty(Run, Speaker, Kind, Demand, When))),
    forall(( member(change(Kind, Demand, _, Later, Sentence), Changes), Later \== over ),
           keep(Context, duty(Run, Speaker, Kind, Demand, Later), Sentence)),
    incur_duties(Context).

incur_duties(Context) :-
    game(Context, Game),
    run(Context, Run),
    locutions(Context, Locutions),
    findall(duty(Run, Player, Kind, Demand, When)-Sentence,
            (   member(Locution, Locutions),
                Game:incurs(Locution, Context, duty(Player, Kind, Demand, Given), Sentence),
                timing(Given, When)
            ),
            Duties),
    forall(member(Duty-Sentence, Duties),
           ( Duty = duty(_, _, _, demand(Id, _, _), _), note(Context, fired(Id)), keep(Context, Duty, Sentence) )).

timing(next, within(1)).
timing(ever, ever).
timing(by(Move), by(Move)) :- integer(Move).
timing(within(Count), within(Count)) :- integer(Count), Count > 0.
timing(at(Count), at(Count)) :- integer(Count), Count > 0.

keep(Context, Duty, Sentence) :-
    stamp(Context, Stamp),
    put(Context, Duty, Stamp-Sentence).

met(due, Demand, When, Context) :-
    has_begun(When),
    locutions(Context, Locutions),
    member(Locution, Locutions),
    answers(Context, Demand, Locution).

has_begun(When) :-
    ( When = at(Count) -> Count == 1 ; true ).

nearer(ever, _, _, ever).
nearer(by(Move), Kind, Context, by(Move)) :- ( Kind == due -> true ; move_in_run(Context, Now), Now < Move ).
nearer(within(Count), _, _, within(Fewer)) :- Count > 1, Fewer is Count - 1.
nearer(at(Count), _, _, at(Fewer)) :- Count > 1, Fewer is Count - 1.

speakers_duty(Context, Kind, Demand, When, Sentence) :-
    run(Context, Run),
    speaker(Context, Speaker),
    ordered(stamped, Context, duty(Run, Speaker, Kind, Demand, When), _-Sentence).

%!  pressing_demand(+Context, -Demand, -Sentence) is nondet.
%!  postponed_demand(+Context, -Demand, -When, -Sentence) is nondet.
%
%   A demand is pressing if this move is the speaker's last chance to meet it, and otherwise
%   postponed.

pressing_demand(Context, Demand, Sentence) :-
    speakers_duty(Context, due, Demand, When, Sentence),
    is_last_chance(When, Context).

postponed_demand(Context, Demand, When, Sentence) :-
    speakers_duty(Context, due, Demand, When, Sentence),
    \+ is_last_chance(When, Context).

is_last_chance(within(1), _).
is_last_chance(at(1), _).
is_last_chance(by(Move), Context) :-
    game(Context, Game),
    ( Game:turns(strict, _), \+ Game:uses(turn) -> player_count(Context, Wait) ; Wait = 1 ),
    move_in_run(Context, Now),
    Now + Wait > Move.

%!  barred_reply(+Context, +Kind, ?Demand, -Sentence) is nondet.
%
%   The rule of Demand, with these values of its variables, binds the speaker's move.

barred_reply(Context, Kind, Demand, Sentence) :-
    speakers_duty(Context, Kind, Demand, When, Sentence),
    ( When = by(Move) -> move_in_run(Context, Now), Now =< Move ; has_begun(When) ).

%!  owes(+Context, ?Player, +Id) is nondet.

owes(Context, Player, Id) :-
    run(Context, Run),
    findall(Player, ordered(stamped, Context, duty(Run, Player, due, demand(Id, _, _), _), _), Players),
    list_to_set(Players, Distinct),
    member(Player, Distinct).

%!  duty_fact(+Context, -Fact) is nondet.
%
%   What a search must remember of the run's duties.

duty_fact(Context, duty(Player, Key, Values, When)) :-
    run(Context, Run),
    entry(Context, duty(Run, Player, _, demand(_, Key, Values), When), _).
