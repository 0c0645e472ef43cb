game(withdraw, "Wells's withdraw meta-game").
about("One move, which ends the dialogue. It is laid over a game that has no rule for ending, as in \c
       dc+withdraw. Wells 2006, chapter 6.").
purpose(agent_protocol).

players(at_least(1)).
turns(liberal, single).

locution(quit, "I withdraw from this dialogue.").

ends(quit, [says(quit)], "The dialogue ends when a player quits, and the stores stay as they are.").
note(quit, "Wells calls the move withdraw, which several games already use for giving up a commitment.").

% Meanings

means(quit, nothing).

example("Any player may quit", ["b: quit"], [players([a, b]), ended, no_winner]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(quit, drop(says(quit)), "The game has no other move. The rule says which move is meant.").
