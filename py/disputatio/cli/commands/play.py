"""`play`."""

from __future__ import annotations

from typing import Annotated

import typer

from disputatio.cli.dialogues import Setup
from disputatio.errors import InputError


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A shipped game, or a game's file.")
    ] = None,
    *,
    setup: Setup,
    against: Annotated[
        str | None, typer.Option(metavar="AGENT", help="Seat this agent in the other seats.")
    ] = None,
    given: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="[PLAYER.]SETTING=VALUE", help="Set up the agents, as in claim=safe."),
    ] = None,
    seat: Annotated[str | None, typer.Option(metavar="NAME", help="Your seat. The first by default.")] = None,
    seed: Annotated[int, typer.Option(help="The agents' random seed.")] = 0,
    resume: Annotated[str | None, typer.Option(metavar="FILE", help="Go on with a saved dialogue.")] = None,
    trace: Annotated[
        bool, typer.Option("--trace", help="Show the rules that each of your moves fires.")
    ] = False,
) -> None:
    """Play a dialogue at the keyboard, alone or against an agent."""
    from disputatio.agents.sessions import Session
    from disputatio.cli.keyboard import Keyboard
    from disputatio.cli.seats import settings_by_player
    from disputatio.dialogue import load_dialogue

    if resume and not any([game, *setup]):
        dialogue = load_dialogue(resume)
    elif game and not resume:
        dialogue = setup.start(game)
    else:
        raise InputError("Give either a game and its settings, or --resume FILE alone.")
    seats = Session(dialogue).seats
    own = Session(dialogue).view(seat or next(iter(seats), "")).player
    agents = {each: against for each in seats if each != own} if against else {}
    if given and not agents:
        raise InputError("--with sets up an agent. Seat one with --against.")
    settings = settings_by_player(agents, given or [], dialogue.players)
    Keyboard(Session.start(dialogue, agents, seed, None, settings), trace).run()
