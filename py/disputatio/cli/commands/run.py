"""`run`: agents play against each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from disputatio.cli.dialogues import GameArgument, Setup
from disputatio.cli.output import JsonOption, print_json, print_lines, print_text, say
from disputatio.errors import InputError

if TYPE_CHECKING:
    from disputatio.agents import Agent, Run, Transition
    from disputatio.analysis import Performance
    from disputatio.dialogue import Dialogue, Move

_COUNTS = ("replies", "malformed", "illegal", "prompt_tokens", "completion_tokens")


def run(
    game: GameArgument,
    agents: Annotated[
        str,
        typer.Option(
            "--agents",
            "--agent",
            metavar="A,B",
            help="An agent for each player, or one for all: random, knowledge, grounded and so on.",
        ),
    ] = "random",
    claim: Annotated[
        str | None, typer.Option(metavar="FORMULA", help="What the first player's agent argues for.")
    ] = None,
    given: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="[PLAYER.]SETTING=VALUE",
            help="Set up one agent, as in O.theory=olga.pl, or all that have the setting.",
        ),
    ] = None,
    *,
    setup: Setup,
    opening: Annotated[
        str | None, typer.Option("--from", metavar="TRANSCRIPT", help="Go on from these moves.")
    ] = None,
    vocabulary: Annotated[
        str | None, typer.Option(metavar="P,Q", help="What agents with no knowledge talk about.")
    ] = None,
    order: Annotated[
        str, typer.Option(metavar="NAME", help="Where several may speak: rotation or random.")
    ] = "rotation",
    on_illegal: Annotated[
        str, typer.Option(metavar="NAME", help="When an agent finds no legal move: raise, pass or forfeit.")
    ] = "raise",
    max_moves: Annotated[int, typer.Option(metavar="N", min=0, help="Stop after this many moves.")] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The random seed.")] = 0,
    runs: Annotated[int, typer.Option(metavar="N", min=1, help="Play this many, and count the results.")] = 1,
    measure: Annotated[
        bool, typer.Option("--measure", help="Add the messages' number and size, and the CPU time.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Say why the winner is winning.")] = False,
    transitions: Annotated[
        bool, typer.Option("--transitions", help="In Fatio, add the transitions TR1 to TR21.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Let agents play against each other, and print the transcript."""

    from disputatio.agents import run_dialogue, trace_transitions
    from disputatio.formulas import Formula

    start = setup.position(game, opening)
    seats = _seats([each for each in start.players if each not in start.clocks], agents, claim, given or [])
    rules: dict[str, Any] = {"max_moves": max_moves, "order": order, "on_illegal": on_illegal}
    if vocabulary is not None:
        rules["vocabulary"] = Formula(f"[{vocabulary}]").parts
    if transitions and (runs > 1 or measure):
        raise InputError("Trace one run at a time, and leave out --measure, which would time the tracing.")
    if explain and (runs > 1 or transitions):
        raise InputError("Explain one run at a time, and leave out --transitions.")
    costs: list[Performance] = []

    def play(dialogue: Dialogue, seed: int, on_move: Callable[[Move], object] | None = None) -> Run:
        played: list[Run] = []

        def go() -> None:
            played.append(run_dialogue(dialogue, seats, seed=seed, on_move=on_move, **rules))

        if measure:
            from disputatio.analysis import performance

            costs.append(performance(dialogue, go))
        else:
            go()
        return played[0]

    if runs > 1:
        each = (play(start.fork(), seed + number) for number in range(runs))
        pays = start.game.has_payoff_rules
        tally = [(one.winners, one.reason, one.dialogue.length, one.payoffs if pays else {}) for one in each]
        _print_tally(tally, sum(costs[1:], costs[0]) if measure else None, _usage(seats), as_json)
    elif transitions:
        _print_trace(*trace_transitions(start, seats, seed=seed, **rules), seed, as_json)
    elif as_json:
        result = play(start, seed)
        extras: dict[str, object] = {"measures": measure and costs[0].to_dict(), "usage": _usage(seats)}
        extras["explanation"] = explain and start.explain()
        print_json(_fields(result, seed) | {key: value for key, value in extras.items() if value})
    else:
        print_text(start.transcript())
        say(_summary(play(start, seed, lambda move: say(str(move)))))
        print_lines(f"% {line}" for line in (start.explain().splitlines() if explain else ()))
        print_lines(f"% {line}" for cost in costs for line in str(cost).splitlines())
    for player, counts in {} if as_json else _usage(seats).items():
        figures = ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in counts.items())
        say(f"% {player}: {figures}")


def _fields(result: Run, seed: int) -> dict[str, object]:
    fields = result.dialogue.to_dict() | {"reason": result.reason, "seed": seed, "silences": result.silences}
    return fields | {"winner": result.winner, "winners": list(result.winners), "payoffs": result.payoffs}


def _print_trace(result: Run, trace: list[Transition], seed: int, as_json: bool) -> None:
    """Each move comes after the transitions that led to it, which are comments."""
    if as_json:
        print_json(_fields(result, seed) | {"transitions": [each.to_dict() for each in trace]})
        return
    dialogue = result.dialogue
    print_text(dialogue.transcript().removesuffix(str(dialogue)))
    lines = [(each.move, 2 * bool(each.locution), f"% {each}") for each in trace]
    lines += [(number, 1, str(move)) for number, move in enumerate(dialogue.moves, 1)]
    print_lines(text for _, _, text in sorted(lines, key=lambda line: line[:2]))
    say(_summary(result))


def _seats(players: Sequence[str], agents: str, claim: str | None, given: list[str]) -> dict[str, Agent]:
    from disputatio.agents.registry import make_agent
    from disputatio.cli.seats import settings_by_player

    names = agents.split(",")
    names *= len(players) if len(names) == 1 else 1
    if len(names) != len(players):
        raise InputError(f"The players are {', '.join(players)}: give one agent, or {len(players)}.")
    seats = dict(zip(players, names, strict=True))
    claims = [] if claim is None else [f"{players[0]}.claim={claim}"]
    settings = settings_by_player(seats, [*claims, *given], players)
    return {player: make_agent(name, **settings[player]) for player, name in seats.items()}


def _usage(seats: Mapping[str, Agent]) -> dict[str, dict[str, int]]:
    """Each language model's counts of replies and tokens, over all the runs."""
    models = {player: agent for player, agent in seats.items() if hasattr(agent, "prompt_tokens")}
    return {player: {name: getattr(agent, name) for name in _COUNTS} for player, agent in models.items()}


def _summary(result: Run) -> str:
    """How the run ended, as a comment, so that the output is still a transcript."""
    from disputatio.dialogue.words import payoffs_sentence, winners_sentence

    dialogue = result.dialogue
    length = f"{dialogue.length} move{'s' * (dialogue.length != 1)}"
    silent = f"{result.player} has no" if result.player else "nobody has any"
    words = {
        "ended": f"The dialogue ended after {length}.",
        "limit": f"Stopped at the limit, after {length}.",
        "silence": f"After {length}, {silent} more to say.",
        "forfeit": f"After {length}, {result.player} forfeits.",
    }[result.reason]
    outcome = f"The outcome is {dialogue.outcome}." if dialogue.outcome else ""
    is_over = dialogue.ended or result.reason == "forfeit"
    sentences = winners_sentence(result.winners, is_over), outcome, payoffs_sentence(dialogue)
    reason = " ".join(result.silences.get(result.player or "", "").split())
    return f"% {' '.join(filter(None, [words, reason, *sentences]))}"


def _print_tally(
    results: Sequence[tuple[tuple[str, ...], str, int, dict[str, float]]],
    cost: Performance | None,
    usage: Mapping[str, object],
    as_json: bool,
) -> None:
    from disputatio.dialogue.words import payoff_words

    winners = Counter(winner for team, *_ in results for winner in team)
    reasons = Counter(reason for _, reason, *_ in results)
    moves = sum(length for _, _, length, _ in results) / len(results)
    payoffs = {name: sum(each[name] for *_, each in results) / len(results) for name in results[0][-1]}
    if as_json:
        tally = {"runs": len(results), "winners": winners, "reasons": reasons, "moves": moves}
        extras = {"payoffs": payoffs, "measures": cost and cost.to_dict(), "usage": usage}
        print_json(tally | {key: value for key, value in extras.items() if value})
        return
    say(f"runs: {len(results)}\nmean moves: {moves:.1f}")
    if payoffs:
        say(f"mean payoffs: {payoff_words({name: round(mean, 3) for name, mean in payoffs.items()})}")
    for title, counts in (("winners", winners), ("stopped by", reasons)):
        say(f"{title}: {', '.join(f'{name} {count}' for name, count in counts.most_common()) or 'none'}")
    if cost:
        say(str(cost))
