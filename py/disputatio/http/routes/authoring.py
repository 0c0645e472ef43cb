"""Writing a game: texts to start from, and the problems, rules and properties of a client's own text."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio import limits
from disputatio.authoring.new_games import first_text
from disputatio.dialogue import game_names
from disputatio.dialogue.sources import find_source
from disputatio.errors import unknown_name
from disputatio.http import drafts
from disputatio.http.refusals import RequestError
from disputatio.http.routes.bodies import Body, Line, Name, Text
from disputatio.http.routes.games import Rules
from disputatio.http.service import Keyed, Open

router = APIRouter(tags=["Writing games"])

_NEW = "new"
_EXAMPLE = 'game(hello, "Hello"). players([ann, bob]). locution(greet, "Hello.").'

StarterName = Annotated[str, Path(max_length=200, description="A name from /starters.", examples=["dc"])]


class Draft(Body):
    game_text: Text = Field(
        description="A game's facts. They can name only shipped games.", examples=[_EXAMPLE]
    )


class Claims(Draft):
    properties: list[Name] | None = Field(None, description="By default, all.", examples=[["terminates"]])
    depth: int | None = Field(
        None, ge=0, le=limits.SEARCH_DEPTH, description="The most moves. By default, what the time allows."
    )
    vocabulary: list[Line] | None = Field(None, max_length=limits.SEARCH_WORDS, description="The content.")
    players: list[Name] | None = Field(None, max_length=limits.SERVED_PLAYERS)
    theory: Text | None = None
    options: list[Name] = Field([], description="Optional rules to switch on.")
    parameters: dict[Name, Line | int | list[Line]] = Field({}, description="The game's parameters.")


class Starters(BaseModel):
    titles: dict[str, str] = Field(description="By name.", examples=[{"dc": "Mackenzie's DC"}])
    most_bytes: int = Field(description="The limit on a game's text.")


class Starter(BaseModel):
    game_text: str = Field(description="A game's facts.", examples=[_EXAMPLE])


class Fault(BaseModel):
    kind: Literal["error", "failure", "warning", "unexercised"] = Field(
        description="A failure is of an example."
    )
    file: str = Field(description="game_text, or a shipped game that it names.", examples=["game_text"])
    line: int | None = Field(description="From 1, if it has one.")
    message: str


class Report(BaseModel):
    file: str = Field(description="What the problems call the text.")
    loads: bool = Field(description="Whether it is a game at all.")
    passes: bool = Field(description="It loads, and its examples pass.")
    examples: int = Field(description="How many it has.")
    problems: list[Fault] = Field(description="All that is wrong or doubtful.")
    unexercised: list[str] = Field(description="The ids of the rules that no example exercises.")


class Opening(BaseModel):
    moves: list[str] = Field(description="In notation.", examples=[["ann: greet", "bob: greet"]])
    players: list[str]
    theory: str | None
    options: list[str]
    parameters: dict[str, str] = Field(description="The game's parameters.")


class Outcome(BaseModel):
    property: str = Field(description="Its name.", examples=["terminates"])
    holds: bool | None = Field(description="Within the bounds in `summary`. Null is unknown.")
    applies: bool = Field(description="Whether the game has what the property is about.")
    exhaustive: bool = Field(description="Whether every dialogue was searched.")
    stopped: str | None = Field(description="time or memory, if that is why it is unknown.")
    summary: str = Field(
        description="The answer in words.", examples=["FAILS. Moves 1 to 2 can be played again and again."]
    )
    dialogue: Opening | None = Field(
        description="The counterexample or witness. With the `game_text`, it is a body for `POST /dialogues`."
    )


class Verification(BaseModel):
    holds: bool | None = Field(
        description="False if any property fails, and otherwise null if any is unknown."
    )
    vocabulary: list[str] = Field(description="The content that was searched over.")
    properties: list[Outcome] = Field(description="The answer for each.")
    notes: list[str] = Field(description="What else bears on the answers.")


@router.get("/starters")
async def list_starters(service: Open) -> Starters:
    """The texts that a new game can start from: that of `disputatio new`, and the shipped games."""
    groups = await service.threads.run(lambda: service.catalogue.groups)
    shipped = {each.name: each.title for group in groups.values() for each in group}
    titles = {name: shipped[name] for name in game_names()}
    return Starters(titles={_NEW: "A small game to build on"} | titles, most_bytes=limits.GAME_BYTES)


@router.get("/starters/{name}")
async def read_starter(service: Open, name: StarterName) -> Starter:
    """One of those texts. An operator's games are not among them, since a file may hold secrets."""
    if name == _NEW:
        return Starter(game_text=first_text("my_game"))
    if name not in game_names():
        raise RequestError(404, unknown_name("starter", name, [_NEW, *game_names()]))
    return Starter(game_text=(await service.threads.run(lambda: find_source(name))).text)


@router.post("/lint", response_model=Report)
async def lint_game(service: Keyed, draft: Draft) -> Response:
    """What `disputatio lint --json` gives. A game that does not load is a report too, with status 200."""
    return JSONResponse(await service.drafting.run(drafts.lint, draft.game_text))


@router.post("/describe", response_model=Rules)
async def describe_draft(service: Keyed, draft: Draft) -> Response:
    """The rules in words, as `GET /games/NAME` gives them."""
    return JSONResponse(await service.drafting.run(drafts.describe, draft.game_text, service.roster))


@router.post("/verify", response_model=Verification)
async def verify_game(service: Keyed, claims: Claims) -> Response:
    """Check the game's properties on every dialogue within bounds, as `disputatio verify` does."""
    return JSONResponse(
        await service.solving.run(drafts.verify, claims.model_dump(), service.solving.seconds)
    )
