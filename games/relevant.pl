game(relevant, "Prakken's relevant dialogues").
about("Liberal dialogues in which whoever is losing speaks, and every move must bear on the first. Prakken \c
       2005, section 6.2.").
purpose(persuasion).
extends(liberal).

turn(r1, "P", [not(status(first, in)), not([option(unique_move), previous("P", _)])],
     "The proponent opens, and speaks while the first move is out.").
turn(r1, "O", [status(first, in), not([option(unique_move), previous("O", _)])],
     "The opponent speaks while the first move is in.").

relevance(r8, strong,
          "An attack on that move would not change who is winning, so no reply to it is relevant.").

example("Whoever is losing speaks until they are winning",
        ["P: argue(p since [q, r])", "O: concede(q) @1", "O: why(r) @1", "O: argue(~p) @1"],
        [refused(r1), refused(r8)]).
example("An abandoned line is irrelevant",
        ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q, r]) @2", "O: why(q) @3",
         "P: argue(p since [s]) @2", "O: why(r) @3"],
        [refused(r8)]).
example("With one move a turn, a surrender leaves nothing relevant to say",
        ["P: argue(p since [q, r])", "O: concede(q) @1"], [option(unique_move), ended, winner("P")]).
example("A surrender that changes nothing keeps the turn", ["P: argue(p since [q, r])", "O: concede(q) @1"],
        [to_move(["O"])]).
example("So it does for the proponent",
        ["P: argue(p since [q])", "O: argue(~q since [r, s]) @1", "P: concede(r) @2"], [to_move(["P"])]).
example("With unique moves it loses the turn, and so the game",
        ["P: argue(p since [q])", "O: argue(~q since [r, s]) @1", "P: concede(r) @2"],
        [option(unique_move), ended]).
example("With unique moves the proponent still opens", [], [option(unique_move), to_move(["P"])]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(r1, drop(previous('O', _)),
              "After a move of the proponent's, rule unique_move gives the opponent the turn too.").
