"""Seeing and changing who has each seat."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio.dialogue.names import player_named
from disputatio.dialogue.secrets import keeping_secrets
from disputatio.hosting.agents import MODEL_AGENT, as_text
from disputatio.http.access import hosts_token
from disputatio.http.routes.bodies import AgentSettings, Body, Name
from disputatio.http.routes.scenes import Seats
from disputatio.http.service import Visit, Visiting

router = APIRouter(tags=["Seats"])


class Seating(Body):
    agent: Name | None = Field(
        description="A name from /agents, or null to take the seat yourself.", examples=["random"]
    )
    settings: AgentSettings | None = Field(None, description="By default, the same agent keeps its own.")


class HostsSeating(Seating):
    player: Name = Field(description="Whose seat it is.", examples=["black"])


class Seated(BaseModel):
    token: str | None = Field(description="Where the seat now has no agent, a token that moves for it.")


@router.get("/dialogues/{id}/seats", response_model=Seats)
async def read_seats(visit: Visiting) -> Response:
    """Which seats agents hold, what each is for, why any is silent, and whether that stops the dialogue.

    It has the position, the revision and any request to undo too, so polling it shows every change.
    """
    opened = visit.opened
    seating = opened.seating()
    return JSONResponse(seating | await visit.read(lambda session: visit.place(session) | opened.undoing()))


@router.put("/dialogues/{id}/seats")
async def change_seat(visit: Visiting, seating: HostsSeating) -> Seated:
    """Give a seat to an agent, have its agent asked again, or take it over. It takes the owner's token."""
    visit.caller.must_own("Only its owner changes another's seat.")
    player = await visit.read(lambda session: player_named(seating.player, session.dialogue.players))
    token = hosts_token(visit.token or "", player) if seating.agent is None else None
    await _reseat(visit, player, seating, token)
    return Seated(token=token)


@router.put("/dialogues/{id}/agent", status_code=204)
async def seat_agent(visit: Visiting, seating: Seating) -> None:
    """Let a built-in agent play for the token's player from now on, or take the seat back."""
    player = visit.caller.seat()
    if (seating.agent or "").strip().lower() == MODEL_AGENT and visit.service.roster.model:
        visit.caller.must_own("A language model costs the operator, so only the host seats one, by /seats.")
    await _reseat(visit, player, seating)


async def _reseat(visit: Visit, player: str, seating: Seating, token: str | None = None) -> None:
    # Reading an agent's knowledge may be slow, so it is done on a copy, and holds up no move.
    copy = await visit.read(lambda session: replace(session, dialogue=session.dialogue.fork()))
    settings = None if seating.settings is None else as_text(seating.settings)
    threads = visit.service.dialogues.threads_for(clients_text=True)
    with keeping_secrets(visit.opened.access.secret):
        wanted = await threads.run(partial(copy.reseated, player, seating.agent, settings))
    await visit.opened.reseat(player, wanted, token)
