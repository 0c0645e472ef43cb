"""Listing, filling, checking and playing moves."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio.agents.sessions import Session
from disputatio.agents.turns import Turn
from disputatio.dialogue import Foul, Move
from disputatio.errors import InputError
from disputatio.formulas import Formula
from disputatio.http.page_model import session_at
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
        examples=["statement(p)"],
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


class Sentence(Body):
    sentence: Line
    negated: bool = False


class Argument(Sentence):
    since: list[Line | Sentence] = Field([])


class Filling(Body):
    template: Line = Field(examples=["white: statement(_)"])
    contents: list[Line | Argument | list[Line | Sentence]] = Field(
        description="For each hole, a formula, an ordinary sentence with any premises, or a list of premises."
    )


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
    contents = map(_content, filling.contents)
    move = await service.threads.run(lambda: Move.parse(filling.template).fill(*contents))
    return Filled.model_construct(move=str(move))


async def _move(visit: Visit, attempt: Attempt, position: int | None) -> Move | str:
    """A choice is read by the schema of its own position, so that a retry is known for one."""
    if isinstance(attempt.move, str):
        return attempt.move
    return await visit.read(lambda session: session_at(session, position).chosen({"move": attempt.move}))


def _content(given: str | Sentence | list[str | Sentence]) -> str:
    if isinstance(given, list):
        return f"[{', '.join(map(_content, given))}]"
    if isinstance(given, str):
        return Formula(given)
    if not (words := " ".join(given.sentence.split())):
        raise InputError("A sentence cannot be blank.")
    stated = ~Formula.named(words) if given.negated else Formula.named(words)
    return stated.since(map(_content, given.since)) if isinstance(given, Argument) and given.since else stated
