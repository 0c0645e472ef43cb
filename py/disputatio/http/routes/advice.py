"""Hints for a player, and the review of a dialogue."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio import limits
from disputatio.dialogue.secrets import keeping_secrets
from disputatio.http import advice
from disputatio.http.routes.dialogues import At
from disputatio.http.service import Visiting

router = APIRouter(tags=["Dialogues"])

Words = Annotated[
    list[dict[str, Any]],
    Field(description="As the page shows it.", examples=[[{"text": "Why "}, {"statement": "it is safe"}]]),
]
Within = Annotated[int, Query(ge=0, le=limits.SEARCH_DEPTH, description="How many moves to look ahead.")]


class Step(BaseModel):
    speaker: str = Field(examples=["O"])
    target: int | None = Field(description="The move that it replies to.")
    words: Words


class Hint(BaseModel):
    position: int = Field(
        description="Play the move with this, so that it is refused once it is out of date."
    )
    forced: bool | None = Field(description="Whether a win, or the best play, is sure. Null is unknown.")
    reason: str = Field(
        description="The answer in words.", examples=["P can force a win within 1 move, over the theory."]
    )
    move: str | None = Field(description="What to play now.", examples=["P: claim(_)"])
    holes: int = Field(description="How many _ the move has. One new statement goes in them all.")
    line: list[Step] = Field(description="The best play, or the win against the longest resistance.")


class Finding(BaseModel):
    kind: str = Field(description="With unknown, there may be more to find.", examples=["irrelevant"])
    player: str
    moves: list[int] = Field(description="The numbers of the moves concerned.")
    message: str
    words: Words


class Review(BaseModel):
    position: int
    findings: list[Finding] = Field(description="All that was found.")


@router.get("/dialogues/{id}/hint", response_model=Hint)
async def give_hint(visit: Visiting, at: At = None, within: Within = 6) -> Response:
    """Whether the token's player can force a win, or what pays best, judged on what they may see."""
    service, player = visit.service, visit.caller.seat()
    seconds = min(limits.HINT_SECONDS, service.advising.seconds / 2)
    with keeping_secrets(visit.opened.access.secret):
        record = await visit.opened.record()
        return JSONResponse(await service.advising.run(advice.hint, record, player, at, within, seconds))


@router.get("/dialogues/{id}/review", response_model=Review)
async def review_dialogue(visit: Visiting, at: At = None) -> Response:
    """Circles, contradictions, unanswered challenges and irrelevant moves, as far as the caller may see."""
    with keeping_secrets(visit.opened.access.secret):
        record = await visit.opened.record()
        return JSONResponse(await visit.service.advising.run(advice.review, record, visit.caller.player, at))
