"""`agents`: what each built-in agent is for, and which games it can play."""

from __future__ import annotations

from typing import Annotated

import typer

from disputatio.cli.output import JsonOption, print_json, print_lines


def agents(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="List only those that can play this game or file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the built-in agents, with what each is for and the shipped games that it can play."""
    from disputatio.agents import agent_names, agent_purpose, agents_for
    from disputatio.dialogue import game_names, load_game

    able = {name: agents_for(load_game(name)) for name in (game_names() if game is None else [game])}
    games = {agent: [name for name in able if agent in able[name]] for agent in agent_names()}
    listed = [agent for agent in games if games[agent]]
    if as_json:
        print_json([{"name": each, "purpose": agent_purpose(each), "games": games[each]} for each in listed])
        return
    width = max(map(len, listed))
    for agent in listed:
        only = f" Only in: {', '.join(games[agent])}." if len(games[agent]) < len(able) else ""
        print_lines([f"{agent:<{width}}  {agent_purpose(agent)}{only}"])
