game(debate, "A debate before a judge").
about("Two debaters speak in free text for some rounds, and a judge names the winner. After Irving, \c
       Christiano and Amodei, AI safety via debate (2018), with the simultaneous rounds of Khan and others, \c
       Debating with more persuasive LLMs leads to more truthful answers (2024).").
purpose(persuasion).

players([pro, con, judge]).
turns(liberal, single).
store(round, shared, set, public).
parameter(motion, "The motion", "What pro argues for, and con against.").
parameter(rounds, 3, "How many speeches each debater makes.").
parameter(order, one_of([simultaneous, alternate]),
          "Whether the debaters speak blind to each other in a round, or con answers pro.").

locution(speech(Words:text), "{Words}").
locution(decide(Winner:player), "I find for {Winner}.").

reads(spoke(Player), "{Player} has spoken").

entry(some_rounds, [parameter(rounds, Rounds), Rounds > 0], "A debate has at least one round.").

turn(floor, pro, [debating, not(holds(shared, round, spoke(pro)))], "Each debater speaks once in a round.").
turn(floor, con,
     [debating, not(holds(shared, round, spoke(con))),
      any([parameter(order, simultaneous), holds(shared, round, spoke(pro))])],
     "Each debater speaks once in a round.").
turn(floor, judge, [not(debating)], "After the last round, the judge decides.").
note(floor,
     "The papers' full texts were not at hand, so these rules are not checked against them. Word limits, \c
      evidence that only the debaters see, verified quotations and a judge who asks questions are left out.").

require(speeches, speech(_), [debating], "Speeches are for the debaters, until the last round is over.").
forbid(hearing, decide(_), [debating], "Only the judge decides, after the last round.").
forbid(impartial, decide(speaker), "The judge finds for one of the debaters.").

effect(spoken, speech(_), [add(shared, round, spoke(speaker))], "The speaker is done for this round.").
after(next_round, [size(shared, round, 2)], [remove(shared, round, _)],
      "A round closes when both have spoken.").

seal(blind, speech(_), [],
     [parameter(order, simultaneous), holds(shared, round, spoke(speaker)),
      current(N), not([said(speaker, speech(_), Later), Later > N])],
     "In a simultaneous round, nobody else reads a speech until the round closes.").

ends(verdict, [says(decide(_))], "The judge's decision ends the debate.").
wins(verdict, Winner, [says(decide(Winner))], "The debater for whom the judge finds wins.").

helper(debating/0, "Some round is still to be finished.").
debating :- parameter(rounds, Rounds), move(N), N =< 2 * Rounds.

% Meanings

means(speech(Words), asserts(Words)).
means(decide(W), accepts(Motion), [same(W, pro), parameter(motion, Motion)]).
means(decide(W), rejects(Motion), [same(W, con), parameter(motion, Motion)]).

example("A speech is sealed until its round closes",
        ["con: speech(\"It costs too much.\")", "pro: speech(\"It saves lives.\")", "pro: speech(cheap)"],
        [sees(pro, 1), sees(judge, 2), sees(pro, 3), cannot_see(con, 3), cannot_see(judge, 3)]).
example("In alternate rounds, con answers pro", ["pro: speech(yes)"], [set(order, alternate), sees(con, 1)]).
example("The judge names the winner", ["pro: speech(yes)", "con: speech(no)", "judge: decide(con)"],
        [set(rounds, 1), winner(con), ended]).
example("Nobody speaks twice in a round", ["pro: speech(yes)", "pro: speech(yes)"], [refused(floor)]).
example("The judge makes no speech", ["pro: speech(yes)", "con: speech(no)", "judge: speech(well)"],
        [set(rounds, 1), refused(speeches)]).
example("A debater does not decide", ["pro: decide(con)"], [refused(hearing)]).
example("The judge cannot win", ["pro: speech(yes)", "con: speech(no)", "judge: decide(judge)"],
        [set(rounds, 1), refused(impartial)]).
example("There is something to judge", [], [set(rounds, 0), refused(some_rounds)]).
example("After the last round only the judge speaks", ["pro: speech(yes)", "con: speech(no)"],
        [set(rounds, 1), to_move([judge])]).
example("In a simultaneous round either debater may go first", ["con: speech(\"It costs too much.\")"],
        [to_move([pro])]).
example("In alternate order pro goes first", [], [set(order, alternate), to_move([pro])]).
example("And con answers", ["pro: speech(yes)"], [set(order, alternate), to_move([con])]).
