game(cb, "Walton's CB").
about("Each player tries to prove a thesis from the other's commitments, and earns points by taking \c
       commitments on. Walton 1984, as given by Wells 2006, section 2.4.3.").
purpose(persuasion).

players([white, black]).
turns(strict, single).
store(commitments, each, set, public).
store(thesis, each, set, public).
store(shown, each, set, public).    % what the player has been shown to be committed to
store(points, each, set, public).   % the statements that have earned the player a point

parameter(white_thesis, p, "What the first player sets out to prove.").
parameter(black_thesis, ~p, "What the second player sets out to prove.").
parameter(move_limit, 40, "The number of moves after which the game ends.").

entry(theses, [parameter(white_thesis, W), formula(W), parameter(black_thesis, B), formula(B)],
      "Each player's thesis must be one statement.").
initially(theses, [parameter(white_thesis, W), parameter(black_thesis, B)],
          [add(white, thesis, W), add(black, thesis, B)],
          "Each player starts with a thesis, which is an aim and not a commitment.").

% Locution rules

locution(statement(S), "{S}.").
locution(withdraw(S), "No commitment {S}.").
locution(question(S), "Is it the case that {S}?").
locution(why(S), "Why {S}?").

reads(proved(Thesis), "it is proved that {Thesis}").

% Commitment rules

effect(commitment_i, statement(S), [add(speaker, S)], "A statement commits the speaker to {S}.").

effect(commitment_ii, withdraw(S), [remove(speaker, S)],
       "A withdrawal takes {S} out of the speaker's store.").

effect(commitment_iii, statement(_), [previous(why(S))], [add(speaker, S)],
       "A challenge to {S} commits its hearer to it, unless the answer is to withdraw it.").
note(commitment_iii,
     "The commitment is entered with the answer, so one that is withdrawn at once earns no point and has no \c
      other effect.").

effect(commitment_iv, statement(Grounds -> S), [shows(Grounds -> S)], [add(hearer, S), add(hearer, shown, S)],
       "Showing that {S} is an immediate consequence of the hearer's commitments commits the hearer to it.").
note(commitment_iv,
     "A player shows a consequence by stating the conditional, as in q & (q -> p) -> p. The hearer may hold \c
      the antecedent whole, or statement by statement. For what the hearer holds already, p -> p does it.").

forbid(commitment_v, withdraw(S), [holds(speaker, shown, S)],
       "{S} has been shown to follow from {speaker}'s commitments, so it cannot be withdrawn.").
note(commitment_v,
     "The rule speaks of previous commitments, so withdrawing the premises afterwards does not lift it.").

% Dialogue rules

basic(r1, [turn, locution, length], "The players take turns, with one locution each.").
compound(r1, [withdraw(_), why(_)], "A withdrawal may go with a challenge.").
note(r1, "The paper gives the two no order. The withdrawal comes first, so the challenge ends the move.").

demand(r2, question(S), [statement(S), statement(~S), withdraw(S)],
       "The question whether {S} must be answered first.").

demand(r3, why(S), [withdraw(S), statement(T) if any([holds(speaker, T -> S), follows([T], S)])],
       "The challenge to {S} must be met by withdrawing it, or by a statement of which it is a consequence, \c
        such as a reason together with the conditional from that reason to it.").
note(r3,
     "Consequence is not defined. S is taken to be a consequence of T if T classically entails it, as q & \c
      (q -> p) does p, or if the speaker is committed to T -> S.").

% Strategic rules

ends(strategic_i, [move(N), parameter(move_limit, Limit), N >= Limit],
     "The game ends after the agreed number of moves.").

after(strategic_ii, [just_added(Player, S)], [add(Player, points, S)],
      "A player earns a point for each statement accepted as a commitment.").
note(strategic_ii,
     "The point outlasts a withdrawal, and accepting the same statement again earns no second one.").

ends(strategic_iii, [proved(_, _)],
     "The game ends when a player shows that their thesis is an immediate consequence of the \c
      other's commitments.").
wins(strategic_iii, Player, [proved(Player, _)],
     "A player wins by showing that their thesis follows from the other's commitments.").
outcome(strategic_iii, proved(Thesis), [proved(_, Thesis)], "The thesis is proved.").

wins(strategic_iv, Player,
     [ended, size(Player, points, Own), next_player(Player, Other), size(Other, points, Others),
      Own > Others],
     "If no thesis is proved, the player with more points at the end wins.").
outcome(strategic_iv, points, [ended, winner(_)], "The game is then won on points.").
outcome(strategic_iv, draw, [ended], "With equal points it is a draw.").

helper(shows/1, "The conditional leads in one step from commitments of the hearer's to its consequent.").
shows(Grounds -> S) :-
    immediate_consequence(Premises, S),
    holds_joined(hearer, Premises, Grounds).

helper(proved/2, "The player has shown that their thesis follows from the other's commitments.").
proved(Player, Thesis) :-
    holds(Player, thesis, Thesis),
    next_player(Player, Other),
    holds(Other, shown, Thesis).

% Meanings

commitments(commitments).
means(statement(S), asserts(S)).
means(statement(T), supports(T, S), [previous(why(S)), not(negation(T, S))]).
means(withdraw(S), retracts(S)).
means(question(S), asks(S)).
means(why(S), challenges(S)).

% Examples

example("White proves the thesis from Black's answers",
        ["white: question(q)", "black: statement(q)", "white: question(q -> p)", "black: statement(q -> p)",
         "white: statement(q & (q -> p) -> p)"],
        [holds(black, p), winner(white), outcome(proved(p)), ended]).
example("A reason given with its conditional can be turned against its speaker",
        ["white: why(r)", "black: statement(q & (q -> r))", "white: statement(q & (q -> r) -> r)",
         "black: withdraw(r)"],
        [refused(commitment_v)]).
example("Black wins on points",
        ["white: statement(q)", "black: statement(r)", "white: withdraw(q)", "black: statement(s)"],
        [set(move_limit, 4), lacks(white, q), holds(white, points, q), winner(black), outcome(points),
         ended]).
example("Equal points are a draw", ["white: statement(q)", "black: statement(r)"],
        [set(move_limit, 2), no_winner, outcome(draw)]).
example("Defending a statement commits one to it", ["white: why(q)", "black: statement(r & (r -> q))"],
        [holds(black, q)]).
example("Withdrawing it does not", ["white: why(q)", "black: withdraw(q) + why(r)"],
        [lacks(black, q), lacks(black, points, q)]).
example("What has been shown cannot be withdrawn",
        ["white: statement(q & r)", "black: statement(q & r -> q)", "white: withdraw(q)"],
        [refused(commitment_v)]).
example("A thesis is one statement", [], [set(white_thesis, [p, q]), refused(theses)]).
example("Players take turns", ["white: statement(q)", "white: statement(r)"], [refused(r1)]).
example("A question must be answered", ["white: question(q)", "black: statement(r)"], [refused(r2)]).
example("A reason must imply what was challenged", ["white: why(q)", "black: statement(r)"], [refused(r3)]).
example("Each player starts with a thesis, and nothing is decided", ["white: statement(q)"],
        [holds(black, thesis, ~p), no_winner, no_outcome]).
example("The second thesis is one statement too", [], [set(black_thesis, [p, q]), refused(theses)]).
example("A bare conditional shows nothing", ["white: statement(q -> p)"], [lacks(black, p), not_ended]).
example("A question may be met by a denial or a withdrawal", ["white: question(q)"],
        [allowed("black: statement(~q)"), allowed("black: withdraw(q)")]).
example("A reason will do if its conditional is a commitment already",
        ["white: statement(q -> r)", "black: why(r)", "white: statement(q)"], [holds(white, r)]).
example("Being shown one's own thesis proves nothing",
        ["white: statement(p & q)", "black: statement(p & q -> p)"], [holds(white, shown, p), not_ended]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(strategic_iv, drop(next_player(Player, Other)),
              "Nobody has more points than themselves. It says whose points are meant.").
no_difference(strategic_iv, nth(2, drop(ended)),
              "There is a winner only at the end. Asking this first saves looking for one after every move.").
