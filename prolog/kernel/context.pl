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
:- use_module(inlining, [inline/1]).
:- use_module(state, [value/3]).

/** <module> Where a rule is evaluated: one move, in one run of one game

A context is context(Journal, Game, Run, Speaker, Target, Locutions, Previous, Number). Game is the module
that holds the compiled rules. Run numbers a playing of it: 0 for the whole dialogue, and more for its
parts. Locutions is `unknown` while moves are being listed. Previous is the record of the run's last
move, as history.pl keeps it, and Number is this move's number in the whole dialogue.
*/

:- inline([journal/2, game/2, run/2, speaker/2, target/2, locutions/2, previous_record/2, number/2]).

%!  context(+Journal, +Game-Run, +Speaker, -Context) is det.
%
%   The context of a move that Speaker has yet to choose.

context(Journal, Game-Run, Speaker, Context) :-
    Context = context(Journal, Game, Run, Speaker, 0, [], Previous, Number),
    arg(2, Journal, Number),
    value(Context, head(Run), Last),
    value(Context, move(Last), Previous).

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
%   This and the predicates below read one field each. Given a fresh variable, arg/3 compiles to one
%   instruction.

journal(Context, Journal) :- arg(1, Context, Field), Journal = Field.
game(Context, Game) :- arg(2, Context, Field), Game = Field.
run(Context, Run) :- arg(3, Context, Field), Run = Field.
speaker(Context, Speaker) :- arg(4, Context, Field), Speaker = Field.
target(Context, Target) :- arg(5, Context, Field), Target = Field.
locutions(Context, Locutions) :- arg(6, Context, Field), Locutions = Field.
previous_record(Context, Previous) :- arg(7, Context, Field), Previous = Field.
number(Context, Number) :- arg(8, Context, Field), Number = Field.
