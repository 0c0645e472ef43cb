:- module(disputatio_context,
          [ context/4,
            journal/2,
            game/2,
            run/2,
            speaker/2,
            target/2,
            locutions/2,
            previous_record/2,
            number/2,
            with_move/4,
            last_context/4
          ]).
:- use_module(state, [value/3]).

/** <module> Where a rule is evaluated: one move, in one run of one game

A context is context(Journal, Game, Run, Speaker, Target, Locutions, Previous, Number). Game is the module
that holds the compiled rules. Run numbers a playing of it: 0 for the whole dialogue, and more for its
parts. Locutions is `unknown` while moves are being listed. Previous is the record of the run's last
move, as history.pl keeps it, and Number is this move's number in the whole dialogue.
*/

%!  context(+Journal, +Game-Run, +Speaker, -Context) is det.
%
%   The context of a move that Speaker has yet to choose.

context(Journal, Game-Run, Speaker, context(Journal, Game, Run, Speaker, 0, [], Previous, Number)) :-
    arg(2, Journal, Number),
    value(at(Journal), head(Run), Last),
    value(at(Journal), move(Last), Previous).

%!  last_context(+Journal, +Game, +Run, -Context) is det.
%
%   The context of the run's last move, in which results are judged.

last_context(Journal, Game, Run, context(Journal, Game, Run, Speaker, Target, Locutions, Previous, Number)) :-
    value(at(Journal), head(Run), Last),
    value(at(Journal), move(Last), record(Speaker, _, Target, Locutions, _, Count, Before, _)),
    (   Count == 0
    ->  Number = 0,
        Previous = record([], [], 0, [], Run, -1, Last, [])
    ;   Number = Last,
        value(at(Journal), move(Before), Previous)
    ).

%!  with_move(+Context, +Target, +Locutions, -Changed) is det.

with_move(context(Journal, Game, Run, Speaker, _, _, Previous, Number), Target, Locutions,
          context(Journal, Game, Run, Speaker, Target, Locutions, Previous, Number)).

%!  journal(+Context, -Journal) is det.
%
%   This and the rest read one field each.

journal(context(Journal, _, _, _, _, _, _, _), Journal).
game(context(_, Game, _, _, _, _, _, _), Game).
run(context(_, _, Run, _, _, _, _, _), Run).
speaker(context(_, _, _, Speaker, _, _, _, _), Speaker).
target(context(_, _, _, _, Target, _, _, _), Target).
locutions(context(_, _, _, _, _, Locutions, _, _), Locutions).
previous_record(context(_, _, _, _, _, _, Previous, _), Previous).
number(context(_, _, _, _, _, _, _, Number), Number).
