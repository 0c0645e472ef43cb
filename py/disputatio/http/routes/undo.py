"""Taking moves back, by agreement."""

from __future__ import annotations

from fastapi import APIRouter
from pydantic import BaseModel, Field

from disputatio.http.routes.bodies import Body, MoveCount, Name, Problem, Responses, Revision
from disputatio.http.service import Visiting

router = APIRouter(tags=["Moves"])

_REFUSALS: Responses = {
    409: {"model": Problem, "description": "The dialogue has changed, or that player has not asked"},
    507: {"model": Problem, "description": "The undo could not be written to disk, and was not made"},
}


class Undoing(Body):
    position: MoveCount = Field(description="How many moves have been played.", examples=[2])
    revision: Revision | None = Field(None, description="How many undos there have been.", examples=[0])
    player: Name | None = Field(None, description="To agree, the player who asked. To ask, leave it out.")


class Undone(BaseModel):
    waiting_for: list[str] = Field(
        description="The seats that have yet to agree. If there are none, the moves have been taken back.",
        examples=[["black"]],
    )
    position: int = Field(description="How many moves there now are.", examples=[2])
    revision: int = Field(description="How many undos there have now been.", examples=[0])


@router.post("/dialogues/{id}/undo", responses=_REFUSALS)
async def undo_move(visit: Visiting, undoing: Undoing) -> Undone:
    """Ask to take back your last move and all since, or agree to another player's request.

    Every other person must agree. The owner may agree for agents, clocks and seats that have never spoken.
    """
    answer = await visit.opened.undo(visit.caller, undoing.player, undoing.position, undoing.revision)
    return Undone(**answer)


@router.delete("/dialogues/{id}/undo", status_code=204)
async def refuse_undo(visit: Visiting) -> None:
    """Refuse the request to undo, or withdraw your own. It takes a player's token, or the owner's."""
    if not visit.caller.is_owner:
        visit.caller.seat()
    await visit.opened.refuse_undo()
