game(deliberation_backing, "Deliberation, settled by backing").
about("The moves of Kok's deliberation dialogues, with an outcome that goes by how many agents doubt each \c
       proposal and how many argue for it.").
purpose(deliberation).
extends(deliberation).

drop(definition8).

outcome(backing, O, [best_backing(Doubters, Defenders), backed(O, Doubters, Defenders)],
        "The outcome is the proposal that the fewest agents doubt; of those, the one that the most defend; \c
         of those, the earliest.").
note(backing,
     "A proposal need not be in. So one agent cannot block what the others want, and any proposal is \c
      preferred to none.").

helper(backed/3, "It has been proposed, so many agents doubt it, and so many defend it.").
backed(O, Doubters, Defenders) :-
    holds(shared, proposals, proposal(O, N)),
    count(Who, doubts(N, Who), Doubters),
    count(Who, defends(N, Who), Defenders).

helper(doubts/2, "The proposal in that move has been questioned or rejected by this agent.").
doubts(N, Who) :- reply(N, Who, _, _).

helper(defends/2, "A question about the proposal in that move has an answer by this agent that is in.").
defends(N, Who) :-
    reply(N, _, why_propose(_), Question),
    reply(Question, Who, argue(_), Answer),
    status(Answer, in).

helper(best_backing/2, "No proposal has fewer doubters than one with these, or as many and more defenders.").
best_backing(Doubters, Defenders) :-
    all([Against, For], backed(_, Against, For), Backings),
    member([Doubters, Defenders], Backings),
    not([member([Fewer, More], Backings), any([Fewer < Doubters, [Fewer =:= Doubters, More > Defenders]])]).

example("The proposal that fewer agents doubt is chosen, although it is out",
        ["a: propose(o1)", "a: propose(o2)", "a: skip", "b: why_propose(o1) @1", "b: skip",
         "c: why_propose(o1) @1", "c: reject(o2) @2"],
        [players([a, b, c]), status(2, out), outcome(o2)]).
example("Between proposals that are doubted alike, an argument decides",
        ["a: propose(o1)", "a: propose(o2)", "a: skip", "b: why_propose(o1) @1", "b: why_propose(o2) @2",
         "b: skip", "a: argue(goal since [o2] by r1) @5"],
        [players([a, b]), outcome(o2)]).
example("A defeated argument does not count",
        ["a: propose(o1)", "a: propose(o2)", "a: skip", "b: why_propose(o1) @1", "b: why_propose(o2) @2",
         "b: skip", "a: argue(goal since [o2] by r1) @5", "a: skip", "b: argue(~r1) @7"],
        [players([a, b]), outcome(o1)]).
example("Fewer doubters outweigh more defenders",
        ["a: propose(o1)", "a: skip", "b: why_propose(o1) @1", "b: skip", "a: propose(o2)",
         "a: argue(goal since [o1]) @3"],
        [outcome(o2)]).

% Changes that no dialogue can notice, for `lint --mutate`

no_difference(best_backing/2, replace(Fewer =:= Doubters, Fewer =< Doubters),
              "The branch before it takes the case of fewer doubters.").
