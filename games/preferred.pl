game(preferred, "The argument game for preferred semantics").
about("The proponent builds a position that answers every attack and does not attack itself. It can force a \c
       win just when the first argument is in some preferred extension. Vreeswijk and Prakken 2000, \c
       Credulous and sceptical argument games for preferred semantics.").
purpose(semantics).

% The paper's text was not at hand, so its wording of the rules is unchecked. What is tested is its theorem,
% that the game decides credulous acceptance. Its sceptical game, which needs every preferred extension to be
% stable, is not here.

players(["P", "O"]).
turns(strict, single).

locution(argue(A:argument), "{A}.").

basic(turns, [turn], "The proponent starts, and the players then alternate.").

root(defeat, argue(_), [move(1)], "The first move is the argument in dispute.").
attack(defeat, argue(B), argue(A), [defeats(B, A)],
       "Every later argument defeats the one that it replies to.").
basic(defeat, [reply], "Every later argument defeats the one that it replies to.").

forbid(other_side, _, [target(speaker, _)], "{speaker} cannot reply to a move of their own.").

forbid(latest, _, [same(speaker, "P"), answered(_)], "The proponent must answer the latest attack.").
note(latest,
     "The opponent may go back to any of the proponent's arguments. The paper lets the proponent go back \c
      too. Here another defence is another dialogue, which does not change who can force a win.").

forbid(conflict, argue(A), [same(speaker, "P"), said("O", argue(A))],
       "{A} attacks the proponent's position, so the proponent cannot use it.").

forbid(no_repetition, argue(A), [same(speaker, "O"), said("O", argue(A))],
       "The opponent has already used {A}, and has been answered.").
note(no_repetition,
     "The paper lets the opponent repeat an argument in another line, where the same answer would meet it. \c
      The proponent may repeat its own.").

ends(eo_ipso, [speaker("O"), says(argue(A)), said("P", argue(A))],
     "The game ends when the opponent turns one of the proponent's own arguments against it.").
ends(no_move, [stuck], "The game ends when the player to move has no move.").

wins(winner, "P", [status(first, in)],
     "The proponent wins if the opponent cannot move, and leads while every attack is answered.").
wins(winner, "O", [status(first, out)], "The opponent wins if the game ends on its attack.").

% Meanings

means(argue(A), asserts(A)).

% Examples

example("An argument may be its own defence", ["P: argue(a)", "O: argue(b) @1", "P: argue(a) @2"],
        [theory("arg(a). arg(b). att(a, b). att(b, a)."), ended, winner("P")]).
example("An argument that attacks itself is lost", ["P: argue(a)", "O: argue(a) @1"],
        [theory("arg(a). att(a, a)."), ended, winner("O")]).
example("In a circle of three, the defender is attacked by what it defends",
        ["P: argue(a)", "O: argue(b) @1", "P: argue(c) @2", "O: argue(a) @3"],
        [theory("arg(a). arg(b). arg(c). att(b, a). att(c, b). att(a, c)."), ended, winner("O")]).
example("The opponent goes back, and the proponent cannot use its arguments",
        ["P: argue(a)", "O: argue(b) @1", "P: argue(a) @2", "O: argue(c) @1", "P: argue(b) @4"],
        [theory("arg(a). arg(b). arg(c). att(b, a). att(a, b). att(c, a). att(b, c)."), refused(conflict)]).
example("The proponent starts", ["O: argue(p)"], [refused(turns)]).
example("A reply defeats its target", ["P: argue(p since [q])", "O: argue(r) @1"], [refused(defeat)]).
example("Nobody replies to their own move",
        ["P: argue(p since [q])", "O: argue(~p since [r]) @1", "P: argue(~q) @1"], [refused(other_side)]).
example("The proponent does not go back",
        ["P: argue(p)", "O: argue(~p since [q]) @1", "P: argue(~q) @2", "O: argue(~p since [r]) @1",
         "P: argue(~q since [s]) @2"],
        [refused(latest)]).
example("The opponent does not repeat",
        ["P: argue(p)", "O: argue(~p) @1", "P: argue(p) @2", "O: argue(~p) @3"],
        [refused(no_repetition)]).
example("Nobody leads before the first argument", [], [no_winner]).
example("The proponent's own defence may be turned against it",
        ["P: argue(a)", "O: argue(b) @1", "P: argue(c) @2", "O: argue(c) @3"],
        [theory("arg(a). arg(b). arg(c). att(b, a). att(c, b). att(c, c). att(a, c)."), ended]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(conflict, drop(same(speaker, 'P')),
              "Rule no_repetition bars the opponent from the same moves, for another reason.").
no_difference(no_repetition, drop(same(speaker, 'O')),
              "Rule conflict bars the proponent from the same moves, for another reason.").
