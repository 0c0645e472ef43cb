:- module(disputatio_results,
          [ final_context/3,
            has_ended/3,
            result/4,
            standing_result/3
          ]).
:- use_module(context, [game/2, last_context/4]).
:- use_module(listing, [stuck/3]).
:- use_module(parts, [latest_part/2]).
:- use_module(runs, [end_run/2, ended_by/2]).
:- use_module(state, [open_journal/3]).

/** <module> How a dialogue stands: whether it has ended, its winner and its outcome */

%!  final_context(+State, +Game, -Context) is det.
%
%   The context of the last move, in which `ended` is also true of a game that ends by being stuck.

final_context(State, Game, Context) :-
    open_journal(State, judging, Journal),
    last_context(Journal, Game, 0, Context),
    (   Game:uses(ended),
        ends_stuck(Context, Id)
    ->  end_run(Context, Id)
    ;   true
    ).

%!  has_ended(+State, +Game, -Id) is semidet.
%
%   Id is the rule that ended the dialogue.

has_ended(State, Game, Id) :-
    open_journal(State, judging, Journal),
    last_context(Journal, Game, 0, Context),
    (   ended_by(Context, Id)
    ->  true
    ;   ends_stuck(Context, Id)
    ).

% Looking for a legal move is dear, so it is done when asked and not after every move. A combined game
% has to know at once, and parts.pl sees to that.
ends_stuck(Context, Id) :-
    Context = context(Journal, Game, Run, _, _, _, _, _),
    \+ Game:uses(combination),
    once(Game:ending_when_stuck(Context, Id)),
    stuck(Journal, Game, Run).

%!  standing_result(+Context, +Kind, ?Value) is semidet.
%
%   The result as the run's last move left it, whichever move Context is about.

standing_result(context(Journal, Game, Run, _, _, _, _, _), Kind, Value) :-
    last_context(Journal, Game, Run, Last),
    result(Last, Kind, _, Value).

%!  result(+Context, +Kind, -Id, ?Value) is semidet.
%
%   Kind is `winner` or `outcome`. The first rule that holds decides. Where none does, a host takes the
%   result of its latest part.

result(Context, Kind, Id, Value) :-
    game(Context, Game),
    (   Game:result(Kind, Context, Id, Found)
    ->  true
    ;   once(latest_part(Context, Inner)),
        result(Inner, Kind, Id, Found)
    ),
    Value = Found.
