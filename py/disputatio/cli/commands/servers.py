"""`serve` and `mcp`."""

from __future__ import annotations

import os
import signal
from importlib.util import find_spec
from typing import Annotated, NamedTuple

import typer

from disputatio import limits
from disputatio.cli.output import say
from disputatio.errors import InputError

_MEGABYTE = 1_000_000
GamesOption = Annotated[
    list[str] | None, typer.Option("--game", metavar="FILE", help="Offer a game of your own too.")
]


class Model(NamedTuple):
    """The options for the language model that clients may seat. Clients cannot choose its server."""

    llm_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Offer the agent llm, at this OpenAI-compatible server.")
    ] = None
    llm_model: Annotated[str | None, typer.Option(metavar="NAME", help="The model to ask there.")] = None
    llm_with: Annotated[
        list[str] | None, typer.Option(metavar="SETTING=VALUE", help="Set up llm, as in key_variable=MY_KEY.")
    ] = None
    llm_time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.01, max=86_400, help="For one move of the model.")
    ] = limits.MODEL_MOVE_SECONDS

    def settings(self) -> dict[str, str]:
        """The llm agent's settings, checked now so that a mistake stops the server from starting."""
        if not (self.llm_url or self.llm_model or self.llm_with):
            return {}
        if not (self.llm_url and self.llm_model):
            raise InputError("The agent llm needs both --llm-url and --llm-model.")
        from disputatio.agents.sessions import Session
        from disputatio.cli.seats import settings_from
        from disputatio.dialogue import load_game

        given = {"timeout": str(self.llm_time_limit), **settings_from(self.llm_with or [], "llm")}
        given |= {"url": self.llm_url, "model": self.llm_model}
        Session(load_game("debate").start()).reseated("pro", "llm", given)
        return given


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free port.")] = 8000,
    db: Annotated[str, typer.Option(metavar="FILE", help="Where dialogues are kept.")] = "disputatio.db",
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    games: GamesOption = None,
    names: Annotated[
        list[str] | None, typer.Option("--allow-host", metavar="NAME", help="Answer to this host name too.")
    ] = None,
    rate: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Requests a second from one address.")
    ] = None,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", max=86_400, help="For one request, or one move of an agent.")
    ] = limits.REQUEST_SECONDS,
    memory: Annotated[
        int, typer.Option(metavar="MB", min=0, help="Roughly the most memory for open dialogues.")
    ] = limits.HELD_BYTES // _MEGABYTE,
    *,
    model: Model,
) -> None:
    """Referee over HTTP, with a page to play in.

    Where other machines can reach it, starting a dialogue needs a key: DISPUTATIO_KEY, or else one that is
    made and shown at the start.
    """
    if not all(map(find_spec, ("fastapi", "uvicorn", "sse_starlette"))):
        raise InputError("The service is an optional extra. In a clone, run: pip install '.[service]'")
    from disputatio.http.access import new_token
    from disputatio.http.server import serve
    from disputatio.http.settings import ServiceSettings, is_local

    given = os.environ.get("DISPUTATIO_KEY") or None
    made = None if given or is_local(host, tuple(names or ())) else new_token()

    def announce(address: str) -> None:
        say(f"Serving at {address}\nDialogues are kept in {db}. Press Ctrl-C to stop.")
        if made:
            say(f"The key, for starting dialogues: {made}")

    settings = ServiceSettings(
        database=db,
        host=host,
        port=port,
        games=tuple(games or ()),
        names=tuple(names or ()),
        key=given or made,
        rate=rate,
        time_limit=time_limit,
        held_bytes=memory * _MEGABYTE,
        model=model.settings(),
        model_time_limit=model.llm_time_limit,
    )
    serve(settings, announce)


def mcp(
    games: GamesOption = None,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.01, max=86_400, help="For each step of a tool's work.")
    ] = limits.REQUEST_SECONDS,
    *,
    model: Model,
) -> None:
    """Offer the referee as tools to a language model, by MCP on standard input and output."""
    if find_spec("mcp") is None:
        raise InputError("The MCP server is an optional extra. In a clone, run: pip install '.[mcp]'")
    from disputatio.mcp.server import serve

    # The SDK's wait for input cannot be cancelled, and there is nothing to save.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    serve(games or (), time_limit, model.settings(), model.llm_time_limit)
