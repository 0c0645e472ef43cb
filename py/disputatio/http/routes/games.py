"""The games and agents on offer."""

from __future__ import annotations

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio.dialogue import Game
from disputatio.dialogue.catalogue import Entry
from disputatio.errors import InputError
from disputatio.hosting import jobs
from disputatio.http import page_model
from disputatio.http.refusals import RequestError
from disputatio.http.routes.bodies import DRAWN, SVG
from disputatio.http.service import Open, Service

router = APIRouter(tags=["Games"])

GameName = Annotated[str, Path(max_length=200, description="A name from /games.", examples=["dc"])]


class Rules(BaseModel):
    """What `disputatio describe --json` gives, and then the sections, `clocks` and `agents`."""

    name: str = Field(description="What `game` takes.", examples=["dc"])
    title: str
    about: str
    purpose: str | None
    extends: list[str] = Field(description="The games whose rules it takes over.")
    players: list[str] = Field(description="The seats' names by default.", examples=[["white", "black"]])
    takes_more_players: bool = Field(description="Whether it can have more than those.")
    most_players: int | None = Field(description="Null if there is no bound.")
    seating: str = Field(description="The seats, in words.")
    turns: str = Field(description="Who may speak when, in words.")
    roles: dict[str, str | None] = Field(description="Each role, and the seat that starts in it.")
    stores: list[dict[str, Any]] = Field(description="Each one's name, structure and visibility.")
    store_uses: dict[str, list[str]] = Field(description="Which stores hold commitments or challenges.")
    locutions: list[dict[str, Any]] = Field(description="What can be said, each with the rules about it.")
    rules: list[dict[str, Any]] = Field(description="Each one's id, sentence, meaning, file and line.")
    replies: list[dict[str, Any]] = Field(description="What may reply to what.")
    options: dict[str, str] = Field(description="What each optional rule does.")
    parameters: list[dict[str, Any]] = Field(description="What a dialogue can be given when it starts.")
    readings: dict[str, str] = Field(description="How the game's own terms read.")
    helpers: list[dict[str, Any]] = Field(description="The conditions that the game defines for itself.")
    notes: dict[str, list[str]] = Field(description="The author's remarks, by rule.")
    parts: list[dict[str, Any]] = Field(description="The games that it is made of.")
    sections: list[dict[str, Any]] = Field(description="The rules in words: headings, paragraphs and tables.")
    plain_sections: list[dict[str, Any]] = Field(description="Those for players, with no notation.")
    clocks: list[str]
    agents: list[dict[str, Any]] = Field(description="Those that can play it, with their settings.")


@router.get("/games")
async def list_games(service: Open) -> list[Entry]:
    """The shipped games, and those that the operator named, in order of purpose."""
    groups = await service.threads.run(lambda: service.catalogue.groups)
    return [each for group in groups.values() for each in group]


@router.get("/games/{name}", response_model=Rules)
async def describe_game(service: Open, name: GameName) -> Response:
    """The rules, as `disputatio describe --json` gives them, and the `agents` that can play the game."""
    game = await _offered(service, name)
    return JSONResponse(await service.threads.run(partial(page_model.rules, game, service.roster)))


@router.get("/games/{name}/diagram", response_class=Response, responses=DRAWN)
async def draw_game(service: Open, name: GameName) -> Response:
    """A picture of what replies to what."""
    game = await _offered(service, name)
    return Response(await service.drawing.run(jobs.reply_diagram, game.source), media_type=SVG)


@router.get("/agents")
async def list_agents(service: Open) -> list[str]:
    """The built-in agents that can take a seat. A game's `agents` are those that can play it."""
    return service.roster.names()


async def _offered(service: Service, name: str) -> Game:
    try:
        return await service.threads.run(partial(service.catalogue.named, name))
    except InputError as error:
        raise RequestError(404, str(error)) from None
