game(vote, "A plurality vote").
about("Each player votes once, in any order, and the candidate with most votes is chosen. It settles what a \c
       discussion has left open. The rules are ours.").
purpose(deliberation).

players(at_least(2)).
turns(liberal, single).
store(ballot, each, set, public).
store(tally, shared, set, public).
store(lead, shared, set, public).
parameter(candidates, [], "What may be voted for. With none listed, anything may be.").

locution(vote(C), "I vote for {C}.").
locution(abstain, "I abstain.").

reads(votes(C, N), "votes for {C}: {N}").

forbid(one_ballot, _, [any([said(speaker, abstain), holds(speaker, ballot, _)])],
       "{speaker} has already voted or abstained.").

require(candidate, vote(C), [parameter(candidates, Listed), Listed \= []], [member(C, Listed)],
        "{C} is not among the candidates, which are {Listed}.").

effect(count, vote(C), [not(option(secret)), votes(C, Before), N is Before + 1],
       [add(speaker, ballot, C), remove(shared, tally, votes(C, Before)), add(shared, tally, votes(C, N))],
       "A vote is recorded, and adds one to the tally of {C}.").

effect(lead, vote(C),
       [not(option(secret)), votes(C, Before), not([holds(shared, lead, votes(_, Most)), Most > Before]),
        N is Before + 1],
       [remove(shared, lead, _), add(shared, lead, votes(C, N))],
       "A candidate takes the lead by getting more votes than any other.").
note(lead,
     "So a tie goes to the candidate that reached its total first, and a vote ends in deadlock only if \c
      all abstain.").

ends(close, [move(N), player_count(N)], "The vote closes when every player has voted or abstained.").

outcome(plurality, C, [ended, holds(shared, lead, votes(C, _))],
        "The candidate in the lead at the close is chosen.").

option(secret, [secret, one_secret_ballot, secret_count],
       "Ballots are confidential: only the result is told, at the close.").
hide(secret, _, [], "Nobody else sees a ballot, or whether it was an abstention.").
forbid(one_secret_ballot, _, [said(speaker, vote(_))], "{speaker} has already voted.").
outcome(secret_count, C,
        [ended, all(X, said(_, vote(X)), Named), select(C, Named, Others), ballots(C, N),
         forall([member(Other, Others), ballots(Other, M)], M < N)],
        "In a secret vote, a candidate with more votes than any other is chosen.").
note(secret_count,
     "A tie has no outcome, since to break it by the order of the votes would tell who cast them.").

helper(ballots/2, "So many players have voted for the candidate, in the open or in secret.").
ballots(C, N) :- count(Voter, said(Voter, vote(C)), N).

helper(votes/2, "The candidate has this many votes.").
votes(C, N) :- holds(shared, tally, votes(C, N)).
votes(C, 0) :- \+ holds(shared, tally, votes(C, _)).

% Meanings

commitments(ballot).
means(vote(C), accepts(C)).
means(abstain, nothing).

example("The most votes win", ["a: vote(p)", "c: vote(q)", "b: vote(q)"],
        [players([a, b, c]), holds(shared, tally, votes(q, 2)), outcome(q), ended]).
example("A tie goes to the first to get there", ["a: vote(p)", "b: abstain", "c: vote(q)"],
        [players([a, b, c]), outcome(p)]).
example("Nobody votes twice", ["a: vote(p)", "a: vote(p)"], [players([a, b]), refused(one_ballot)]).
example("A vote is for a candidate", ["a: vote(r)"],
        [players([a, b]), set(candidates, [p, q]), refused(candidate)]).
example("A secret vote tells only its result", ["a: vote(p)", "c: vote(q)", "b: vote(q)"],
        [players([a, b, c]), option(secret), cannot_see(b, 1), lacks(shared, tally, _), outcome(q)]).
example("Nobody votes twice in secret", ["a: vote(p)", "a: vote(q)"],
        [players([a, b]), option(secret), refused(one_secret_ballot)]).
example("To abstain uses up the vote", ["b: abstain", "b: abstain"], [refused(one_ballot)]).
example("A candidate has one tally", ["a: vote(p)", "b: vote(p)"],
        [holds_only(shared, tally, [votes(p, 2)])]).
example("Nothing is chosen before the close", ["a: vote(p)"], [no_outcome]).
example("Nor is it in a secret vote", ["a: vote(p)"], [option(secret), no_outcome]).
example("A secret tie has no outcome", ["a: vote(p)", "b: vote(q)"], [option(secret), no_outcome]).
