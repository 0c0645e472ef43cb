"""`verify`, `compare`, `adequacy`, `measure`, `hint` and `review`."""

from __future__ import annotations

import signal
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from disputatio import limits
from disputatio.cli import INTERRUPTED, OUT_OF_TIME
from disputatio.cli.dialogues import (
    GameArgument,
    OptionsOption,
    PlayersOption,
    SetOption,
    Setup,
    TranscriptArgument,
    WidthOption,
    listed_names,
    parameter_values,
)
from disputatio.cli.output import JsonOption, print_json, print_lines, print_result, say
from disputatio.errors import InputError

if TYPE_CHECKING:
    from disputatio.analysis import Progress

Vocabulary = Annotated[
    list[str] | None,
    typer.Option("--vocabulary", metavar="P,Q", help="Use these formulas and arguments as content."),
]
TimeLimit = Annotated[float | None, typer.Option(metavar="SECONDS", help="Stop searching after this long.")]
MemoryLimit = Annotated[
    float, typer.Option(metavar="MB", help="Stop when the search has used this much memory.")
]
MovesSoFar = Annotated[
    str | None,
    typer.Argument(metavar="[TRANSCRIPT]", help="The moves so far, as a transcript or a saved dialogue."),
]


class Bounds(NamedTuple):
    """The options of a search through every dialogue."""

    depth: Annotated[
        int | None,
        typer.Option(metavar="N", help="The most moves in a dialogue. By default, what a few seconds allow."),
    ] = None
    statements: Annotated[int, typer.Option(metavar="K", help="How many atomic statements to use.")] = 2
    vocabulary: Vocabulary = None
    negations: Annotated[bool, typer.Option("--negations", help="Use their negations too.")] = False
    compounds: Annotated[
        bool, typer.Option("--compounds", help="Use each pair joined by &, | and -> too.")
    ] = False
    width: WidthOption = None
    no_merge: Annotated[bool, typer.Option("--no-merge", help="Search equal positions separately.")] = False
    time_limit: TimeLimit = None
    memory_limit: MemoryLimit = limits.SEARCH_MEGABYTES

    def keywords(self) -> dict[str, Any]:
        """As `verify` and `compare` take them."""
        given = self._asdict() | {"vocabulary": _words(self.vocabulary), "merge": not self.no_merge}
        del given["no_merge"]
        return given


def verify(
    game: GameArgument,
    transcript: MovesSoFar = None,
    properties: Annotated[
        list[str] | None,
        typer.Option(
            "--property",
            metavar="NAME",
            help="no_dead_end, terminates, rule_consistent, no_forced_contradiction, no_circular_support, "
            "cumulative, all_rules_used, or one of the game's own. By default, all.",
        ),
    ] = None,
    *,
    bounds: Bounds,
    setup: Setup,
    as_json: JsonOption = False,
) -> None:
    """Check a game's properties on every dialogue within bounds.

    The exit status is 1 if a property fails, and otherwise 3 if one is left unknown.
    """
    from disputatio import analysis

    dialogue = setup.position(game, transcript)
    with _watched() as watch:
        result = analysis.verify(dialogue, listed_names(properties) or None, **bounds.keywords(), **watch)
    print_result(result, as_json)
    _leave(result.holds, watch["cancelled"]())


def compare(
    first: Annotated[str, typer.Argument(metavar="A", help="A shipped game's name, or a game's file.")],
    second: Annotated[str, typer.Argument(metavar="B", help="The game to compare it with.")],
    transcript: MovesSoFar = None,
    *,
    bounds: Bounds,
    setup: Setup,
    second_options: Annotated[
        list[str] | None,
        typer.Option("--b-option", metavar="NAME", help="Switch an optional rule on in B alone."),
    ] = None,
    second_settings: Annotated[
        list[str] | None, typer.Option("--b-set", metavar="NAME=VALUE", help="Set a parameter of B alone.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the rules that differ, and a shortest dialogue that tells two games apart.

    The exit status is 0 if they play alike within the bounds, 1 if not, and 3 if that is left unknown.
    """
    from disputatio import analysis

    own, other = _shared_out([first, second], setup)
    options = [*(other.options or ()), *(second_options or ())]
    settings = [*(other.settings or ()), *(second_settings or ())]
    one = own.position(first, transcript)
    two = other._replace(options=options, settings=settings).start(second, transcript)
    with _watched() as watch:
        result = analysis.compare(one, two, **bounds.keywords(), **watch)
    print_result(result, as_json)
    _leave(result.equivalent, watch["cancelled"]())


def adequacy(
    game: GameArgument,
    semantics: Annotated[str, typer.Argument(metavar="SEMANTICS", help="Such as grounded or preferred.")],
    arguments: Annotated[int, typer.Option(metavar="N", help="The most arguments in a framework.")] = 3,
    sceptical: Annotated[
        bool, typer.Option("--sceptical", help="Accept what is in every extension, not what is in some.")
    ] = False,
    proponent: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default, the first who can assert the claim.")
    ] = None,
    claim_parameter: Annotated[
        str | None, typer.Option(metavar="NAME", help="The parameter that takes the claim, if one does.")
    ] = None,
    players: PlayersOption = None,
    options: OptionsOption = None,
    settings: SetOption = None,
    effort: Annotated[int, typer.Option(metavar="MOVES", help="The most work for one case.")] = 25_000,
    time_limit: TimeLimit = None,
    memory_limit: MemoryLimit = limits.SEARCH_MEGABYTES,
    as_json: JsonOption = False,
) -> None:
    """Check on every small framework that the proponent can force a win just when the claim is accepted.

    The exit status is 0 if so, 1 if not, and 3 if that is left unknown.
    """
    from disputatio import analysis

    with _watched("{0.depth} arguments: {0.positions:,} cases, {0.moves:,} moves") as watch:
        result = analysis.adequacy(
            game,
            semantics,
            arguments,
            sceptical=sceptical,
            proponent=proponent,
            claim_parameter=claim_parameter,
            players=None if players is None else listed_names([players]),
            options=listed_names(options),
            parameters=parameter_values(settings),
            effort=effort,
            time_limit=time_limit,
            memory_limit=memory_limit,
            **watch,
        )
    print_result(result, as_json)
    _leave(result.holds, watch["cancelled"]())


def measure(
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Games' names or files. By default, all shipped."),
    ] = None,
    full: Annotated[
        bool, typer.Option("--full", help="Add further measures, one of which needs a search.")
    ] = False,
    transcript: Annotated[
        str | None,
        typer.Option("--dialogue", metavar="TRANSCRIPT", help="Measure this dialogue's messages instead."),
    ] = None,
    *,
    setup: Setup,
    as_json: JsonOption = False,
) -> None:
    """Tabulate games by the static measures of Wells (2006), or measure one dialogue's messages."""
    from disputatio import analysis
    from disputatio.analysis.measures import COLUMNS, FURTHER_COLUMNS
    from disputatio.dialogue import game_names

    names = games or list(game_names())
    if transcript is not None:
        if len(names) > 1 or full:
            raise InputError("With --dialogue, name the one game that it is in, and leave out --full.")
        dialogue = setup.position(names[0], transcript)
        print_result(analysis.performance(dialogue), as_json)
        return
    starts = [own.start(name) for name, own in zip(names, _shared_out(names, setup), strict=True)]
    found = list(map(analysis.measure, starts))
    searched = list(zip(found, map(analysis.unforced, starts), strict=True)) if full else []
    if as_json:
        further = [each.to_dict() | {"unforced": search.to_dict()} for each, search in searched]
        print_json(further or [each.to_dict() for each in found])
        return
    _print_table([COLUMNS, *(each.row() for each in found)])
    print_lines(f"{each.game}: {note}" for each in found for note in each.notes)
    if full:
        print_lines([""])
        _print_table([FURTHER_COLUMNS, *(each.further_row(search) for each, search in searched)])
    for each, search in searched:
        if not search.holds:
            print_lines([f"{each.game}: {search.reason}", *(f"    {m}" for m in search.counterexample or ())])


def _print_table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print_lines("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def hint(
    game: GameArgument,
    transcript: MovesSoFar = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="By default, the one to move.")] = None,
    within: Annotated[int, typer.Option(metavar="N", help="How many moves to look ahead.")] = 6,
    vocabulary: Vocabulary = None,
    width: WidthOption = None,
    time_limit: TimeLimit = 10,
    *,
    setup: Setup,
    as_json: JsonOption = False,
) -> None:
    """Say whether a player can force a win and how, or, where rules give payoffs, what pays best.

    The exit status is 0 if so or if the best play is found, 1 if not, and 3 if that is left unknown.
    """
    from disputatio.analysis import hint

    dialogue = setup.position(game, transcript)
    found = hint(dialogue, player, within, _words(vocabulary), width=width, time_limit=time_limit)
    print_result(found, as_json)
    _leave(found.forced)


def review(
    game: GameArgument,
    transcript: TranscriptArgument,
    *,
    setup: Setup,
    as_json: JsonOption = False,
) -> None:
    """Find circular support, self-contradiction, unanswered challenges and irrelevant moves.

    The exit status is 1 if there are any, and otherwise 3 if the game does not say enough to tell.
    """
    from dataclasses import asdict

    from disputatio import analysis

    findings = analysis.review(setup.position(game, transcript))
    if as_json:
        print_json({"findings": [asdict(finding) for finding in findings]})
    else:
        say("\n".join(map(str, findings)) or "Nothing is amiss.")
    kinds = {finding.kind for finding in findings}
    _leave(None if kinds == {"unknown"} else not kinds)


def _words(given: list[str] | None) -> list[str] | None:
    from disputatio.dialogue import Move

    return None if not given else [word for text in given for word in Move.parse(f"a: b({text})").contents]


def _shared_out(games: Iterable[str], setup: Setup) -> list[Setup]:
    """Each game's setup, with the options and parameters that it has. One that none has is an error."""
    from disputatio.dialogue import load_game

    loaded = [load_game(game) for game in games]
    options, values = listed_names(setup.options), parameter_values(setup.settings)

    def share(names: Iterable[str], known: list[Collection[str]]) -> list[list[str]]:
        having = {name: [name in own or name.lower() in own for own in known] for name in names}
        return [[name for name, has in having.items() if has[n] or not any(has)] for n in range(len(known))]

    own_options = share(options, [game.options for game in loaded])
    own_values = share(values, [game.parameters for game in loaded])
    return [
        setup._replace(options=chosen, settings=[f"{name}={values[name]}" for name in given])
        for chosen, given in zip(own_options, own_values, strict=True)
    ]


@contextmanager
def _watched(
    line: str = "depth {0.depth}: {0.positions:,} positions, {0.moves:,} moves",
) -> Iterator[dict[str, Any]]:
    """Show progress on a terminal. A first Ctrl-C ends the search with what it has, and a second at once."""
    interrupts = []

    def interrupt(*_: object) -> None:
        interrupts.append(True)
        signal.signal(signal.SIGINT, usual)

    def show(progress: Progress) -> None:
        print(f"\r{line.format(progress)}\x1b[K", end="", file=sys.stderr, flush=True)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield {"progress": show if sys.stderr.isatty() else None, "cancelled": lambda: bool(interrupts)}
    finally:
        signal.signal(signal.SIGINT, usual)
        if sys.stderr.isatty():
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _leave(answer: bool | None, interrupted: bool = False) -> None:
    raise typer.Exit(INTERRUPTED if interrupted else OUT_OF_TIME if answer is None else int(not answer))
