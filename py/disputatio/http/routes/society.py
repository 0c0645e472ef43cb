"""Running a graph-colouring society."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio import limits
from disputatio.hosting import jobs
from disputatio.http.routes.bodies import Body, Illustrated, Name, Piece, Seed, Text
from disputatio.http.service import Keyed
from disputatio.pictures.colouring import colouring_svg

router = APIRouter(tags=["Society"])

# The run's share of the time limit. The rest is for ending the last dialogue and sending the run.
_SHARE_TO_ARGUE = 0.7


class Society(Body):
    graph: Text | None = Field(None, description="In DIMACS format. By default, a random colourable graph.")
    vertices: int = Field(16, ge=1, le=limits.PICTURE_NODES, description="Of the random graph.", examples=[5])
    edges: int = Field(28, ge=0, le=limits.PICTURE_EDGES, description="Of the random graph.", examples=[6])
    colours: int = Field(4, ge=2, le=100, description="How many the vertices may use.", examples=[3])
    game: Name = Field("dc", description="The game that they argue in.")
    agents: Name = Field("purposeful", description="Their kind: purposeful or random.")
    seed: Seed = Field(0, description="It fixes the random graph and the run.")
    max_dialogues: int | None = Field(
        None, ge=0, description="Stop after so many, and not when progress stops."
    )
    move_limit: int = Field(100, ge=10, le=1000, description="Where a dialogue is cut short.")
    words: bool = Field(False, description="Give each dialogue in words too.")
    picture: bool = Field(True, description="Wait for a picture of the result too.")


class Choices(BaseModel):
    games: list[str] = Field(description="The games that Wells compares.")
    agents: list[str] = Field(description="The kinds of agent.")


class Change(BaseModel):
    vertex: int = Field(description="The vertex that changed.")
    old: int = Field(alias="from", description="Its colour before.")
    to: int = Field(description="Its colour after.")


class Said(BaseModel):
    speaker: str = Field(description="Such as v3.")
    words: list[Piece] = Field(description="The move in words.")


class Dispute(BaseModel):
    number: int = Field(description="From 1.")
    conflict: list[int] = Field(description="The vertex that opened it, and its neighbour.")
    transcript: list[str] = Field(description="Its lines in notation, with any heading.")
    said: list[Said] = Field([], description="Its moves, only if `words` was asked for.")
    messages: int = Field(description="Its moves, and any message that leaves it unfinished.")
    changes: list[Change] = Field(description="What it led to.")


class SocietyRun(Illustrated):
    summary: str = Field(description="How it ended, in words.")
    coloured: bool = Field(description="Whether no conflict is left.")
    limit: Literal["dialogues", "time", "patience"] | None = Field(
        description="What stopped it early: `max_dialogues`, the time limit, or a long lack of progress."
    )
    colouring: dict[str, int] = Field(description="Each vertex's colour at the end.")
    conflicts: list[list[int]] = Field(description="The edges whose ends still have one colour.")
    dialogues: int = Field(description="How many were held.")
    changes: int = Field(description="Of colour, in all.")
    messages: int = Field(description="In all the dialogues.")
    steps: list[Dispute] = Field(description="The dialogues, in order.")
    start: dict[str, int] = Field(description="Each vertex's colour at the start.")
    vertices: int = Field(description="How many. They are numbered from 1.")
    edges: list[list[int]] = Field(description="Pairs of vertices.")
    colours: int = Field(description="As asked. They are numbered from 1.")
    fills: dict[str, str] = Field(description="Each colour as the picture has it, as #rrggbb.")
    game: str = Field(description="As asked.")
    agents: str = Field(description="As asked.")
    seed: int = Field(description="As asked.")
    format: int = Field(description="The version of this record.")


@router.get("/colouring")
async def list_societies() -> Choices:
    """The games that a society can argue in, and the kinds of its agents."""
    from disputatio.experiments.colouring import AGENTS, GAMES

    return Choices(games=list(GAMES), agents=list(AGENTS))


@router.post("/colouring", response_model=SocietyRun)
async def colour_graph(service: Keyed, society: Society) -> Response:
    """Let a graph's vertices argue about their colours. If time runs out, it gives the run so far."""
    seconds = service.solving.seconds * _SHARE_TO_ARGUE
    run = await service.solving.run(jobs.colouring, society.model_dump(), seconds)
    if society.picture:
        colouring = {int(vertex): colour for vertex, colour in run["colouring"].items()}
        run |= await service.illustration(len(colouring), colouring_svg, colouring, run["edges"])
    return JSONResponse({"svg": None} | run)
