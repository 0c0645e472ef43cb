game(alternating_offers, "Alternating offers").
about("Two players take turns to offer a split of 100 units, which lose worth with each round. \c
       After Rubinstein, Perfect Equilibrium in a Bargaining Model, Econometrica 50 (1982).").
purpose(negotiation).

players([first, second]).
store(table, shared, set, public).
store(fallback, each, set, private).

parameter(rounds, 3, "How many offers may be made.").
parameter(first_discount, 0.9, "What a unit is worth to the first player after one round's delay.").
parameter(second_discount, 0.9, "What a unit is worth to the second player after one round's delay.").
parameter(first_value, 0, "With private values, what no deal is worth to the first player.").
parameter(second_value, 0, "With private values, what no deal is worth to the second player.").
announce([rounds, first_discount, second_discount]).
option(private_values, [dealt, walk_away], "Each player alone knows what no deal is worth to them.").

locution(offer(N:integer(0, 100)), "I keep {N} of the 100, and you have the rest.").
locution(accept, "Agreed.").
locution(reject, "No.").

reads(round(N), "round {N}").
reads(keeps(Player, N), "{Player} would keep {N}").
reads(split(A, B), "{A} for the first player, and {B} for the second").

entry(sensible, [parameter(rounds, R), R >= 1, forall(player(P), [discount(P, D), D >= 0, D =< 1])],
      "There must be a round at least, and each discount must be a number from 0 to 1.").
initially(start, [add(shared, table, round(1))], "The first round begins.").
initially(dealt, [parameter(first_value, A), parameter(second_value, B)],
          [add(first, fallback, A), add(second, fallback, B)], "Each player learns their own value.").

turn(floor, P, [proposer(P), not(standing(_, _))], "It is {P}'s round to make an offer.").
turn(floor, Q, [standing(P, _), next_player(P, Q)], "{Q} must answer the offer.").
demand(propose, _, [not(standing(_, _))], [offer(_)], "A round begins with an offer.").
demand(answer, _, [standing(_, _)], [accept, reject], "An offer must be accepted or rejected.").

effect(tabled, offer(N), [add(shared, table, keeps(speaker, N))], "The offer stands until it is answered.").
effect(agreed, accept, [add(shared, table, deal), end], "Accepting ends the game with a deal.").
effect(delayed, reject, [round(R), Next is R + 1],
       [remove(shared, table, _), add(shared, table, round(Next))], "Rejecting begins the next round.").
ends(no_deal, [round(R), parameter(rounds, Last), R > Last], "The game ends if the last offer is rejected.").

outcome(split, split(A, B), [share(first, A), share(second, B)], "A deal gives the two shares, in order.").
payoff(discounted, P, N * W, [share(P, N), discount(P, D), round(R), weight(D, R, W)],
       "A deal pays each player their share, times their discount for each round that has passed.").
payoff(walk_away, P, V, [ended, holds(P, fallback, V)], "With no deal, each player gets their own value.").

round(R) :- holds(shared, table, round(R)).
standing(P, N) :- holds(shared, table, keeps(P, N)).
proposer(P) :- round(R), (R mod 2 =:= 1 -> same(P, first) ; same(P, second)).
share(P, N) :- holds(shared, table, deal), standing(Q, Kept), (same(P, Q) -> N = Kept ; N is 100 - Kept).
discount(P, D) :- (same(P, first) -> parameter(first_discount, D) ; parameter(second_discount, D)).
weight(D, R, W) :- (R =:= 1 -> W = 1 ; Before is R - 1, weight(D, Before, V), W is V * D).

note(no_deal, "Rubinstein's players may bargain for ever over a pie that divides without limit, and each \c
               knows the other's preferences. The last round, whole units and private values are additions.").
note(discounted, "This is the paper's case of fixed discount factors. It was checked against the paper's \c
                  abstract and summaries of it, and not against its full text.").

commitments([]).
means(offer(N), proposes(keeps(speaker, N))).
means(accept, accepts(keeps(P, N)), [previous(P, offer(N))]).
means(reject, rejects(keeps(P, N)), [previous(P, offer(N))]).

example("A deal at once", ["first: offer(91)", "second: accept"],
        [ended, outcome(split(91, 9)), payoff(first, 91), payoff(second, 9), no_winner]).
example("Delay costs both", ["first: offer(95)", "second: reject", "second: offer(40)", "first: accept"],
        [set(second_discount, 0.5), payoff(first, 54), payoff(second, 20)]).
example("No deal", ["first: offer(95)", "second: reject"],
        [set(rounds, 1), option(private_values), set(second_value, 7), ended, payoff(second, 7)]).
example("Nobody accepts their own offer", ["first: offer(50)", "first: accept"], [refused(floor)]).
example("Nothing to accept", ["first: accept"], [refused(propose)]).
example("An answer comes first", ["first: offer(50)", "second: offer(50)"], [refused(answer)]).
example("Waiting cannot add worth", [], [set(first_discount, 2), refused(sensible)]).
example("An offer is no deal yet", ["first: offer(50)"],
        [option(private_values), set(first_value, 7), holds(first, fallback, 7), payoff(first, 0),
         no_outcome]).
example("The first player offers again in round 3",
        ["first: offer(90)", "second: reject", "second: offer(90)", "first: reject", "first: offer(80)",
         "second: accept"],
        [set(first_discount, 0.5), payoff(first, 20)]).
example("There is a round at least", [], [set(rounds, 0), refused(sensible)]).
example("No discount is negative", [], [set(first_discount, -0.5), refused(sensible)]).
example("A player may be wholly patient, or not at all", [],
        [set(first_discount, 1), set(second_discount, 0)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(proposer/1, replace(R mod 2 =:= 1, R mod 2 >= 1), "The remainder is 0 or 1.").
no_difference(weight/3, replace(R =:= 1, R =< 1), "Rounds are counted from 1.").
