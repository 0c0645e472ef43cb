game(grounded, "The argument game for grounded semantics").
about("The players take turns to defeat each other's arguments. The proponent has a winning strategy just \c
       when the first argument is in the grounded extension. Prakken 2005, section 2.1.").
purpose(semantics).

players(["P", "O"]).
turns(strict, single).

locution(argue(A:argument), "{A}.").

basic(turns, [turn], "The proponent starts, and the players then alternate.").

root(defeat, argue(_), [move(1)], "The first move is the argument in dispute.").
attack(defeat, argue(B), argue(A), [defeats(B, A)],
       "Every later argument defeats the one that it replies to.").
basic(defeat, [reply], "Every later argument defeats the one that it replies to.").

% The paper's game is a single line of play, and a strategy is a tree of such lines. Here a player may go back
% to an earlier move, so that one dialogue can hold a whole strategy.

forbid(other_side, _, [target(speaker, _)], "{speaker} cannot reply to a move of their own.").

forbid(new_reply, argue(A), [answered(argue(A))], "That move has already been answered with {A}.").

option(unique_reply, "Nobody goes back, so a dialogue is the paper's single line of play.").
forbid(unique_reply, _, [answered(_)], "That move has already had its one reply.").

relevance(backtracking, strong, "Going back must reopen the dispute, by changing who is winning.").
note(backtracking, "The paper has no backtracking here. This is the relevance of its section 6.").

forbid(no_repetition, argue(A), [same(speaker, "P"), in_line(speaker, argue(A))],
       "The proponent has already used {A} in this line of play.").
note(no_repetition,
     "The paper lets a circle of defeats run for ever, which is no win for the proponent. This rule ends it \c
      with the same result. The opponent may repeat.").

ends(no_move, [stuck], "The game ends when the player to move has no move.").

wins(winner, "P", [status(first, in)],
     "The proponent wins if the opponent cannot move, and leads until it does.").
wins(winner, "O", [status(first, out)],
     "The opponent wins if the proponent cannot move, and leads until it does.").

% Meanings

means(argue(A), asserts(A)).

% Examples

example("An argument is defended against both its attackers",
        ["P: argue(a)", "O: argue(b) @1", "P: argue(d) @2", "O: argue(c) @1", "P: argue(d) @4"],
        [theory("arg(a). arg(b). arg(c). arg(d). att(b, a). att(c, a). att(d, b). att(d, c)."), winner("P"),
         ended]).
example("An argument cannot be its own defence",
        ["P: argue(a)", "O: argue(b) @1", "P: argue(a) @2"],
        [theory("arg(a). arg(b). att(a, b). att(b, a)."), refused(no_repetition), winner("O")]).
example("The opponent may repeat",
        ["P: argue(a)", "O: argue(b) @1", "P: argue(c) @2", "O: argue(b) @3"],
        [theory("arg(a). arg(b). arg(c). att(b, a). att(b, c). att(c, b)."), winner("O"), ended]).
example("The proponent starts", ["O: argue(p)"], [refused(turns)]).
example("A reply defeats its target", ["P: argue(p since [q])", "O: argue(r) @1"], [refused(defeat)]).
example("Nobody replies to their own move",
        ["P: argue(p since [q])", "O: argue(~p since [r]) @1", "P: argue(~q) @1"], [refused(other_side)]).
example("A reply is not repeated",
        ["P: argue(p)", "O: argue(~p since [q]) @1", "P: argue(~q) @2", "O: argue(~p since [q]) @1"],
        [refused(new_reply)]).
example("An argument that is already beaten is left alone",
        ["P: argue(p)", "O: argue(~p since [q]) @1", "P: argue(~q) @2", "O: argue(~p since [r]) @1",
         "P: argue(~q since [s]) @2"],
        [refused(backtracking)]).
example("A single line of play",
        ["P: argue(p)", "O: argue(~p since [q]) @1", "P: argue(~q) @2", "O: argue(~p since [r]) @1"],
        [option(unique_reply), refused(unique_reply)]).
example("Nobody leads before the first argument", [], [no_winner]).
