game(cbz, "Walton's CBZ").
about("The strictest of Walton's games: CBV in which a withdrawal or an inconsistency calls for a \c
       resolution, and an illegal move loses. Walton 1984, as given by Wells 2006, section 2.4.3.").
purpose(persuasion).
extends(cbv).

role(offender).
store(requests, each, set, public).     % the resolution requests that the player owes

parameter(white_light, [], "Commitments that the first player keeps from an earlier game.").
parameter(black_light, [], "Commitments that the second player keeps from an earlier game.").
announce([white_thesis, black_thesis, move_limit, white_light, black_light]).

% Locution rules

locution(resolve(S), "Which is it: {S}, or its negation?").
locution(release(S), "You may withdraw {S}.").
locution(consent, "I see nothing left on our dark sides, and agree to stop.").
locution(forfeit, "I give up.").

% Commitment rules. (i) to (iv) are CB's, and (vi) is CBV's.

forbid(commitment_v, withdraw(S), [holds(speaker, shown, S)],
       "{S} has been shown to follow from {speaker}'s commitments, so it can be withdrawn only after \c
        {hearer} releases it.").
require(commitment_v, release(S), [holds(hearer, shown, S)],
        "{S} has not been shown to follow from {hearer}'s commitments.").
effect(commitment_v, release(S), [remove(hearer, shown, S)],
       "The player who showed {S} may agree to its being withdrawn.").
note(commitment_v, "The paper does not say how a player agrees. Here it takes a move, release.").

after(commitment_vii, [just_added(Player, S), negation(S, T), holds(Player, dark, T)],
      [remove(Player, dark, T), add(Player, T)],
      "When a statement enters the light side, its negation follows it from the dark side.").
after(commitment_vii, [just_added(Player, S), negation(S, T), holds(Player, dark, T)],
      [remove(Player, dark, T), add(Player, T)],
      "When that appears on the light side, the statement itself leaves the dark side too.").

note(commitment_viii, "Nothing else changes a player's commitments.").

% Dialogue rules

drop(r1).
drop(r2).
drop(r3).

basic(dialogue_i, [turn, locution, length], "The players take turns, with exactly one locution each.").

demand(dialogue_ii, question(S), [statement(S), statement(~S), withdraw(S), forfeit],
       "The question whether {S} must be answered first.").

demand(dialogue_iii, why(S), [withdraw(S), statement(_), forfeit],
       "The challenge to {S} must be met by withdrawing it, or by a statement.").

require(dialogue_iv, resolve(S),
        [any([holds(hearer, S), holds(hearer, ~S), [disowned(T), same_issue(S, T)]])],
        "{hearer} is committed neither to {S} nor to its negation.").
note(dialogue_iv,
     "The request that rule (vii) demands is allowed too, although the withdrawal has deleted S. Otherwise \c
      no move would be legal.").

demand(dialogue_v, resolve(S), [statement(S), statement(~S), forfeit],
       "The request to resolve {S} must be met by stating it or its negation.").
note(dialogue_v, "By commitment rule (viii), the answer deletes nothing.").

after(dialogue_vi, [just_added(Player, S), inconsistent(Player, S, T), next_player(Player, Other)],
      [add(Other, requests, T)],
      "When a player's light side comes to hold both {T} and its negation, the other player owes a \c
       resolution request.").
demand(dialogue_vi, _, [holds(speaker, requests, _), free],
       [resolve(S) if [holds(speaker, requests, T), concerns(S, T)], forfeit],
       "{hearer} is committed to a statement and its negation, so {speaker} must ask for a resolution.").
effect(dialogue_vi, resolve(S), [concerns(S, T)], [remove(speaker, requests, T)],
       "One request discharges the duty.").
effect(dialogue_vi, withdraw(S), [concerns(S, T)], [remove(hearer, requests, T)],
       "Withdrawing either statement ends it too, and rule (vii) takes over.").

demand(dialogue_vii, _, [disowned(S)], [resolve(S), resolve(~S), forfeit],
       "{hearer} has withdrawn {S} from their light side, so {speaker} must ask for a resolution.").
note(dialogue_vii,
     "It applies if S was on the light side before the withdrawal, and also if the withdrawal brought \c
      it there.").

% Strategic rules. (ii) is CBV's, and CBV's (i) and (iii) become (iii) and (iv).

sanction(strategic_i,
         [dialogue_i, dialogue_ii, dialogue_iii, dialogue_iv, dialogue_v, dialogue_vi, dialogue_vii],
         [assign(speaker, offender), end], "{speaker} has broken a dialogue rule, and so loses at once.").
wins(strategic_i, Other, [role(Offender, offender), next_player(Offender, Other)],
     "A player wins if the other breaks a dialogue rule.").
outcome(strategic_i, foul, [role(_, offender)], "The game is then won by the other's foul.").
ends(strategic_i, [says(forfeit)], "A player may also forfeit at any of their turns.").
wins(strategic_i, hearer, [says(forfeit)], "A player wins if the other forfeits.").
outcome(strategic_i, forfeit, [says(forfeit)], "The game is then won by forfeit.").
note(strategic_i,
     "The paper speaks of six dialogue rules and lists seven: all count here. What is said out of turn, or \c
      is no locution, is only refused. So is a breach of commitment rule (v). The move forfeit is ours.").

ends(strategic_iii, [move(N), parameter(move_limit, Limit), N >= Limit],
     "The game ends at the move limit, as in CB.").

outcome(strategic_iv, draw, [ended, not(winner(_))], "A game that ends with no winner is a draw.").
ends(strategic_iv, [says(consent), previous(consent)],
     "The game ends if both players agree that the dark sides are empty.").
initially(strategic_iv, [parameter(white_light, Ss), member(S, Ss)], [add(white, S)],
          "A new game may keep the first player's light side.").
initially(strategic_iv, [parameter(black_light, Ss), member(S, Ss)], [add(black, S)],
          "And the second player's.").
initially(strategic_iv, [holds(Player, S), negation(S, T), holds(Player, dark, T)],
          [remove(Player, dark, T), add(Player, T)],
          "Commitment rule (vii) applies to what is kept.").
initially(strategic_iv, [holds(Player, S), inconsistent(Player, S, T), next_player(Player, Other)],
          [add(Other, requests, T)],
          "So does dialogue rule (vi).").
note(strategic_iv,
     "The players judge whether the dark sides are empty: a referee who checked would give that away.").

% Helpers

helper(free/0, "The last move demands no answer.").
free :- not(any([previous(question(_)), previous(why(_)), previous(resolve(_)), disowned(_)])).

helper(disowned/1, "The hearer has just withdrawn it, and it was or now is on their light side.").
disowned(S) :-
    previous(withdraw(S)),
    current(Now),
    Before is Now - 2,
    any([holds(hearer, S), held(hearer, commitments, S, Before)]).

helper(same_issue/2, "They are the same statement, or one is the other's negation.").
same_issue(S, T) :- S = T ; negation(S, T).

helper(concerns/2, "The first is the second, or the second with a ~ before it.").
concerns(S, T) :- S = T ; S = ~T.

helper(inconsistent/3, "The player holds the third and its negation, and the second is one of the two.").
inconsistent(Player, S, T) :- concerns(S, T), Denial = ~T, holds_all(Player, [T, Denial]).

% Meanings

means(resolve(S), asks(S)).
means(release(_), nothing).
means(consent, nothing).
means(forfeit, nothing).

% Examples

example("A statement draws its negation from the dark side, and a resolution is owed",
        ["white: statement(q)", "black: statement(r)"],
        [set(white_dark, [~q]), holds(white, ~q), lacks(white, dark, _), refused(dialogue_vi)]).
example("One resolution is enough",
        ["white: statement(q)", "black: resolve(q)", "white: statement(q)", "black: statement(r)"],
        [set(white_light, [~q]), holds(white, ~q), lacks(black, requests, _)]).
example("A withdrawal calls for a resolution",
        ["white: statement(q)", "black: question(q)", "white: withdraw(q)", "black: statement(r)"],
        [lacks(white, q), refused(dialogue_vii)]).
example("What was shown may be withdrawn by agreement",
        ["white: statement(q & r)", "black: statement(q & r -> q)", "white: statement(s)",
         "black: release(q)", "white: withdraw(q)"],
        [lacks(white, q)]).
example("Only what was shown needs agreement", ["white: release(q)"], [refused(commitment_v)]).
example("Without agreement it stays",
        ["white: statement(q & r)", "black: statement(q & r -> q)", "white: withdraw(q)"],
        [refused(commitment_v)]).
example("No move has two locutions", ["white: withdraw(q) + why(q)"], [refused(dialogue_i)]).
example("A question must be answered", ["white: question(q)", "black: why(q)"], [refused(dialogue_ii)]).
example("A challenge must be met", ["white: why(q)", "black: question(q)"], [refused(dialogue_iii)]).
example("A resolution needs a commitment", ["white: resolve(q)"], [refused(dialogue_iv)]).
example("A resolution allows no withdrawal",
        ["white: statement(q)", "black: resolve(q)", "white: withdraw(q)"], [refused(dialogue_v)]).
example("A player who will not answer forfeits", ["white: question(q)", "black: forfeit"],
        [winner(white), outcome(forfeit), ended]).
example("An illegal move loses", ["white: question(q)", "black: why(q)"],
        [sanctioned(strategic_i), winner(white), outcome(foul), ended]).
example("Time runs out", ["white: statement(q)"], [set(move_limit, 1), outcome(draw), ended]).
example("An inconsistency kept from an earlier game calls for a resolution", ["white: statement(r)"],
        [set(black_light, [q]), set(black_dark, [~q]), refused(dialogue_vi)]).
example("The players agree to stop", ["white: consent", "black: consent"], [no_winner, outcome(draw), ended]).
example("A question may be answered either way", ["white: question(q)"],
        [allowed("black: statement(q)"), allowed("black: statement(~q)")]).
example("A challenge may be met by any statement", ["white: why(q)"],
        [allowed("black: withdraw(q)"), allowed("black: statement(q)"), allowed("black: forfeit")]).
example("A resolution may name either side of a commitment", ["white: statement(q)", "black: resolve(~q)"],
        [allowed("white: statement(q)"), allowed("white: statement(~q)"), allowed("white: forfeit")]).
example("After a withdrawal, the request is about what was withdrawn",
        ["white: statement(q)", "black: question(q)", "white: withdraw(q)"],
        [allowed("black: resolve(q)"), allowed("black: resolve(~q)"), allowed("black: forfeit"),
         refused("black: resolve(r)", dialogue_iv)]).
example("Withdrawing what was kept from an earlier game calls for a request",
        ["white: withdraw(q)", "black: question(r)"], [set(white_light, [q]), refused(dialogue_vii)]).
example("So does bringing a statement to light", ["white: withdraw(q)", "black: question(r)"],
        [set(white_dark, [q]), refused(dialogue_vii)]).
example("Withdrawing what was never held does not",
        ["white: why(q)", "black: statement(r)", "white: withdraw(q)", "black: question(s)"], [no_outcome]).
example("What is kept brings its negation to light, and nothing else", [],
        [set(black_light, [q]), set(black_dark, [~q, r]), set(white_dark, [~q]), holds_only(black, dark, [r]),
         holds_only(white, dark, [~q])]).
example("A request that is owed names either statement", [],
        [set(black_light, [q, ~q, r]), allowed("white: resolve(q)"), allowed("white: resolve(~q)"),
         allowed("white: forfeit"), refused("white: resolve(r)", dialogue_vi)]).
example("A request discharges one duty", ["white: resolve(q)"],
        [set(black_light, [q, ~q, r, ~r]), holds_only(white, requests, [r])]).
example("So does a withdrawal", ["white: withdraw(q)"],
        [set(white_light, [q, ~q, r, ~r]), holds_only(black, requests, [r])]).
example("An owed request waits for an answer", ["white: question(r)", "black: statement(r)"],
        [set(white_light, [q, ~q])]).
example("It waits for a defence", ["white: why(r)", "black: statement(s)"], [set(white_light, [q, ~q])]).
example("It waits for a resolution", ["white: resolve(r)", "black: statement(r)"],
        [set(white_light, [q, ~q]), set(black_light, [r])]).
example("It waits for the request that a withdrawal calls for", ["white: withdraw(r)", "black: resolve(r)"],
        [set(white_light, [q, ~q, r])]).
example("A statement and its negation leave the dark side together", ["white: statement(q)"],
        [set(white_dark, [q, ~q, r]), holds_only(white, dark, [r]), holds_only(white, [q, ~q])]).
example("One player's consent ends nothing", ["white: consent", "black: statement(q)"], [not_ended]).
example("Two locutions in a turn are a foul", ["white: withdraw(q) + why(q)"], [sanctioned(strategic_i)]).
example("So is ignoring a challenge", ["white: why(q)", "black: question(r)"], [sanctioned(strategic_i)]).
example("So is a groundless request", ["white: resolve(q)"], [sanctioned(strategic_i)]).
example("So is ignoring a request", ["white: statement(q)", "black: resolve(q)", "white: question(r)"],
        [sanctioned(strategic_i)]).
example("So is overlooking an inconsistency", ["white: question(r)"],
        [set(black_light, [q, ~q]), sanctioned(strategic_i)]).
example("So is overlooking a withdrawal", ["white: withdraw(q)", "black: question(r)"],
        [set(white_light, [q]), sanctioned(strategic_i)]).
example("The negation of a new commitment leaves the dark side", ["white: statement(q)"],
        [set(white_dark, [~q]), holds_only(white, dark, [])]).
example("Only the new commitment's issue is owed a request",
        ["white: statement(r)", "black: resolve(q)", "white: statement(q)", "black: statement(s)",
         "white: statement(t)"],
        [set(white_light, [q, ~q]), holds_only(black, requests, [])]).
example("A double negation follows a negation to the light side", ["white: statement(q)"],
        [set(white_dark, [~q, ~~q]), holds(white, ~~q)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(strategic_iv, drop(not(winner(_))),
              "A win has its outcome from an earlier rule. This keeps the rule true wherever a variant \c
               puts it.").
no_difference(strategic_iv, nth(2, drop(holds(Player, S))),
              "The helper would find the same pairs by itself. It is meant to be asked about a given \c
               statement.").
no_difference(commitment_vii, drop(remove(Player, dark, T)),
              "The second fact would remove it. Each fact moves a statement whole.").
