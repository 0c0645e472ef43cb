game(cbv, "Walton's CBV").
about("CB without points, and with veiled commitments that neither player knows of until one is disowned. \c
       Walton 1984, as given by Wells 2006, section 2.4.3.").
purpose(persuasion).
extends(cb).

store(dark, each, set, hidden).     % Walton's dark side. His light side is the store commitments

parameter(white_dark, [], "The first player's dark-side commitments.").
parameter(black_dark, [], "The second player's dark-side commitments.").
announce([white_thesis, black_thesis, move_limit]).

initially(dark_sides, [parameter(white_dark, Ss), member(S, Ss)], [add(white, dark, S)],
          "The first player's dark side is filled at the start.").
initially(dark_sides, [parameter(black_dark, Ss), member(S, Ss)], [add(black, dark, S)],
          "So is the second player's.").

% Additional commitment rule

effect(commitment_vi, withdraw(S), [holds(speaker, dark, S)], [remove(speaker, dark, S), add(speaker, S)],
       "Withdrawing a dark-side commitment brings it to the light side instead.").

% Replacement strategic rules. (i) is CB's. With the points gone, CB's (iii) becomes (ii).

drop(store(points)).
drop(strategic_iv).

ends(strategic_ii, [proved(_, _)], "The game ends when a player proves their thesis, as in CB.").
wins(strategic_ii, Player, [proved(Player, _)], "A player who proves their thesis wins.").
outcome(strategic_ii, proved(Thesis), [proved(_, Thesis)], "The thesis is proved.").

outcome(strategic_iii, draw, [ended, not(winner(_))], "If nobody has won by the end, the game is a draw.").

example("A dark-side commitment comes to light, and loses the game",
        ["white: question(q & p)", "black: withdraw(q & p)", "white: statement(q & p -> p)"],
        [set(black_dark, [q & p]), holds(black, q & p), lacks(black, dark, _), winner(white)]).
example("What stays dark proves nothing", ["white: statement(q & p -> p)", "black: statement(r)"],
        [set(black_dark, [q & p]), set(move_limit, 2), lacks(black, p), no_winner, outcome(draw)]).
example("A thesis may be proved from the dark side",
        ["white: question(q & p)", "black: withdraw(q & p)", "white: statement(q & p -> p)"],
        [set(black_dark, [q & p]), ended, outcome(proved(p))]).
example("Only what is on the dark side comes to light", ["white: withdraw(q)", "black: withdraw(q)"],
        [set(white_dark, [q]), holds(white, q), lacks(black, q), no_outcome]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(strategic_iii, drop(not(winner(_))),
              "A win has its outcome from an earlier rule. This keeps the rule true wherever a variant \c
               puts it.").
