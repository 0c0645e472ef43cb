"""Listing, filling, checking and playing moves."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio.agents.sessions import Session
from disputatio.agents.turns import Turn
from disputatio.dialogue import Foul, Move
from disputatio.formulas import Formula
from disputatio.http import page_model
from disputatio.http.routes.bodies import (
    Body,
    Illegal,
    Line,
    MoveCount,
    Problem,
    Responses,
    Revision,
    Verdict,
)
from disputatio.http.routes.contents import content_text
from disputatio.http.routes.scenes import Composed, Picks
from disputatio.http.service import Open, Visit, Visiting
from disputatio.http.undoing import check_not_undone

router = APIRouter(tags=["Moves"])

_REFUSALS: Responses = {
    409: {"model": Problem, "description": "Another move was played from that position, or it was undone"},
    422: {"model": Illegal, "description": "The move breaks the rules"},
    507: {"model": Problem, "description": "The move could not be written to disk, and was not played"},
}


class Attempt(Body):
    move: Line | dict[str, Any] = Field(
        description="In notation, where the speaker may be left out, or as the turn's schema has it.",
        examples=["statement(rain)"],
    )


class Play(Attempt):
    position: MoveCount | None = Field(
        None, description="How many moves had been played when this was chosen."
    )
    revision: Revision | None = Field(None, description="How many undos there had been by then.")


class Played(BaseModel):
    legal: bool
    number: int
    move: str
    repeated: bool = Field(description="This is a retry: the move had been played from that position.")
    foul: Foul | None = Field(None, description="The move is illegal, and the game has punished it.")


class LegalMoves(BaseModel):
    moves: list[str] = Field(description="A _ is a hole to fill.")
    position: int
    revision: int


class TurnSchema(BaseModel):
    json_schema: dict[str, Any] = Field(description="Of the bodies that make the player's legal moves.")
    instructions: str = Field(description="The same in words, for a prompt.")
    position: int
    revision: int


class Filled(BaseModel):
    move: str


class Filling(Body):
    template: Line = Field(examples=["white: statement(_)"])
    contents: list[Line | dict[str, Any] | list[Any]] = Field(
        description='For each hole, a formula, {"sentence": words}, a list, or content built from those.',
        examples=[[{"if": [{"sentence": "It rained"}], "then": {"sentence": "It is wet"}}]],
    )


class Composition(Body):
    parts: list[Filling] = Field(
        min_length=1,
        description="Several, where a turn may have many locutions.",
        examples=[[{"template": "white: statement(_)", "contents": [{"sentence": "It rained"}]}]],
    )
    goes_on: bool = Field(
        False, description="Also give what the turn lacks, and the `choices` that may join it."
    )


class Picking(Body):
    template: Line = Field(examples=["white: statement(_)"])
    begun: Line | None = Field(None, description="The turn so far, if the template is to join one.")


@router.post("/dialogues/{id}/moves", response_model=Played, responses=_REFUSALS)
async def play_move(visit: Visiting, play: Play) -> Response:
    """Play a move for the token's player. It is on disk before this returns."""
    player = visit.caller.seat()
    # A choice cannot be read by the schema of a position that is gone.
    check_not_undone(visit.opened.access.undos, play.position, play.revision)
    move = await _move(visit, play, play.position)
    return JSONResponse(await visit.opened.play(player, move, play.position, play.revision))


@router.post("/dialogues/{id}/check", response_model=Verdict)
async def check_move(visit: Visiting, attempt: Attempt) -> Response:
    """A dry run: the move's verdict, with nothing changed."""
    visit.caller.seat()
    move = await _move(visit, attempt, None)
    verdict = await visit.read(lambda session: session.check(move))
    return JSONResponse(verdict.to_dict())


@router.get("/dialogues/{id}/moves", response_model=LegalMoves)
async def list_legal_moves(
    visit: Visiting,
    vocabulary: Annotated[
        list[str] | None, Query(description="A formula to fill holes with. Repeat it.")
    ] = None,
    templates: Annotated[bool, Query(description="Leave the holes, even under a theory.")] = False,
) -> Response:
    """The legal moves of the token's player."""

    def listed(session: Session) -> dict[str, object]:
        moves = session.view().legal_moves(vocabulary, templates=templates)
        return {"moves": list(map(str, moves)), **visit.place(session)}

    return JSONResponse(await visit.read(listed))


@router.get("/dialogues/{id}/schema", response_model=TurnSchema)
async def read_turn_schema(visit: Visiting) -> Response:
    """A JSON Schema for structured output. A reply that follows it is a body for `POST /moves`."""

    def described(session: Session) -> dict[str, object]:
        menu = Turn(session.view()).menu
        return {"json_schema": menu.schema, "instructions": str(menu), **visit.place(session)}

    return JSONResponse(await visit.read(described))


@router.post("/fill")
async def fill_template(service: Open, filling: Filling) -> Filled:
    """Make a move from a template, such as `white: statement(_)`, and what goes in its holes."""
    move = await service.threads.run(lambda: _filled(filling, Formula.named))
    return Filled.model_construct(move=str(move))


@router.post("/dialogues/{id}/compose", response_model=Composed)
async def compose_move(visit: Visiting, composition: Composition) -> Response:
    """As `POST /fill`, with the sentences that the dialogue has, and with the parts in the game's order."""
    visit.caller.seat()

    def compose(session: Session) -> dict[str, object]:
        parts = [_filled(each, session.view().statement) for each in composition.parts]
        return page_model.composed(session, parts, composition.goes_on)

    return JSONResponse(await visit.read(compose))


@router.post("/dialogues/{id}/picks", response_model=Picks)
async def list_picks(visit: Visiting, picking: Picking) -> Response:
    """What the player has seen, and for each hole of a template which of it can be legal there."""
    visit.caller.seat()
    return JSONResponse(
        await visit.read(lambda session: page_model.picks(session, picking.template, picking.begun))
    )


async def _move(visit: Visit, attempt: Attempt, position: int | None) -> Move | str:
    """A choice is read by the schema of its own position, so that a repeated request is recognised."""
    if isinstance(attempt.move, str):
        return attempt.move
    return await visit.read(
        lambda session: page_model.session_at(session, position).chosen({"move": attempt.move})
    )


def _filled(filling: Filling, statement: Callable[[str], Formula]) -> Move:
    return Move.parse(filling.template).fill(*(content_text(each, statement) for each in filling.contents))
