game(weakly_relevant, "Prakken's weakly relevant dialogues").
about("Liberal dialogues in which every move must give its speaker a new way to win, or take one from the \c
       other player. So several attacks can be made in a row. Prakken 2005, section 6.4.").
purpose(persuasion).
extends(liberal).

turn(r1, "P", [move(1)], "The proponent makes the first move.").
turn(r1, Player, [not(option(unique_move)), previous(Player, _), not(winner(Player))],
     "{Player} keeps the turn until they are winning.").

relevance(r8, weak,
          "An attack on that move would neither make a winning part for {speaker} nor break one \c
           of {hearer}'s.").
note(r8, "Prakken calls it R8 prime.").

example("Two counterarguments in a row must both be answered",
        ["P: argue(safe since [airbag])", "O: argue(~safe since [reports]) @1",
         "O: argue(~safe since [fast]) @1", "P: why(reports) @2", "O: argue(reports since [newspaper]) @4"],
        [refused(r1)]).
example("A line that is already lost is irrelevant",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q, r]) @2", "O: why(q) @3",
         "P: argue(p since [s]) @2", "O: why(r) @3"],
        [refused(r8)]).
example("The proponent opens", [], [to_move(["P"])]).
example("With unique moves a loser does not keep the turn",
        ["P: argue(p since [q, r])", "O: concede(q) @1", "O: why(r) @1"],
        [option(unique_move), refused(unique_move)]).
