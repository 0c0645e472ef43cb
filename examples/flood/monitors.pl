game(monitors, "The flood monitors").
about("Water monitors, each of which sees only its own stretch of river, discover a risk together and decide what to do about it. The scenario is from McBurney and Parsons, Agent Communications for Chance Discovery, section 2.").

players([upland, dam, town]).

part(inquiry, inquiry).
part(deliberation, deliberation).
part(vote, vote).

sequence(respond, inquiry, deliberation(set(goal, avert(Risk))), [in(inquiry, [outcome(Risk)])],
         "Once the inquiry has found a risk, the monitors deliberate on how to avert it.").

sequence(deadlock, deliberation, vote(set(candidates, Options)), [undecided(Options)],
         "If the deliberation ends without a single answer, the monitors vote.").

helper(undecided/1, "These proposals all stand; or none stands, and these are all that were made.").
undecided(Options) :-
    in(deliberation, [all(O, standing(O), Options)]),
    Options = [_, _|_].
undecided(Options) :-
    in(deliberation, [not(standing(_)), all(O, holds(shared, proposals, proposal(O, _)), Options)]),
    Options = [_|_].

example("One standing proposal needs no vote",
        ["upland: report(flood)", "town: warn(flood)",
         "upland: propose(sandbags)", "upland: skip", "dam: skip", "town: skip", "upland: skip"],
        [outcome(sandbags), ended]).
example("Two standing proposals go to a vote",
        ["upland: report(flood)", "town: warn(flood)",
         "upland: propose(sandbags)", "upland: propose(evacuate)", "upland: skip", "dam: skip", "town: skip", "upland: skip"],
        [active(vote), not_ended]).
