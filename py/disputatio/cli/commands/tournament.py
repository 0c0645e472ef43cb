"""`tournament`: agents meet over topics, with sides swapped."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import typer

from disputatio.cli.dialogues import GameArgument, Setup, listed_names, parameter_values
from disputatio.cli.experiments import Running, SeedOption
from disputatio.cli.output import JsonOption, print_result
from disputatio.errors import InputError


def _several(name: str, metavar: str, words: str) -> object:
    return typer.Option(name, metavar=metavar, help=words)


def tournament(
    game: GameArgument,
    agents: Annotated[list[str], _several("--agents", "A,B", "Two or more. Name one with NAME=AGENT.")],
    seats: Annotated[
        list[str] | None,
        _several("--seat", "PLAYER=AGENT", "Fill a further seat, such as a judge's."),
    ] = None,
    given: Annotated[
        list[str] | None,
        _several("--with", "[NAME.]SETTING=VALUE", "Set up one agent or seat, or all with the setting."),
    ] = None,
    claims: Annotated[
        list[str] | None, _several("--claim", "FORMULA", "A topic, which the first side asserts. Repeat it.")
    ] = None,
    topics: Annotated[
        str | None, typer.Option(metavar="FILE", help="TOML, with a table for each topic.")
    ] = None,
    *,
    setup: Setup,
    vocabulary: Annotated[
        str | None, typer.Option(metavar="P,Q", help="What agents with no knowledge talk about.")
    ] = None,
    max_moves: Annotated[int, typer.Option(metavar="N", min=0, help="Stop a dialogue after so many.")] = 100,
    runs: Annotated[int, typer.Option(metavar="N", help="Pairs of dialogues for each match and topic.")] = 10,
    seed: SeedOption = 0,
    running: Running,
    as_json: JsonOption = False,
) -> None:
    """Play agents against each other on both sides of each topic, and give win rates with 95% intervals."""
    from disputatio.cli.seats import settings_by_player
    from disputatio.experiments import Standings, Tournament
    from disputatio.formulas import Formula

    entrants, others = _entries(agents), _entries(seats)
    entries = entrants | others
    if len(entries) < len(listed_names(agents)) + len(listed_names(seats)):
        raise InputError("Two agents have one name. Name them, as in --agents one=random,other=random.")
    settings = settings_by_player(entries, given or (), list(entries))
    made = {name: (agent, settings[name]) for name, agent in entries.items()}
    common: dict[str, Any] = {
        "players": setup.players and listed_names([setup.players]),
        "theory": setup.theory,
        "options": listed_names(setup.options),
        "vocabulary": vocabulary and Formula(f"[{vocabulary}]").parts,
        **parameter_values(setup.settings),
    }
    listed = ({} if topics is None else _topics(topics)) | {claim: {"claim": claim} for claim in claims or ()}
    contest = Tournament(
        game,
        {name: made[name] for name in entrants},
        listed or None,
        others={seat: made[seat] for seat in others},
        max_moves=max_moves,
        **common,
    )
    standings = Standings(running.results(contest.experiment, runs, seed))
    if running.plots is not None:
        standings.results.plot(["first_wins", "second_wins"], Path(running.plots, "wins.svg"), by="match")
    print_result(standings, as_json)


def _entries(options: list[str] | None) -> dict[str, str]:
    pairs = (each.partition("=") for each in listed_names(options))
    return {name.strip(): agent or name for name, _, agent in pairs}


def _topics(path: str) -> dict[str, Any]:
    """The topics in a TOML file. A theory's path is relative to that file."""
    import tomllib

    from disputatio.files import read_text, source_name

    try:
        topics = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"This is not TOML: {error}.", source_name(path)) from None
    if not topics or not all(isinstance(each, dict) for each in topics.values()):
        raise InputError("Start each topic with its name in brackets, as in [safety].", source_name(path))
    for topic in topics.values():
        if isinstance(topic.get("theory"), str):
            topic["theory"] = Path(path).parent / topic["theory"]
    return topics
