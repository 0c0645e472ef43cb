"""Starting, reading, exporting and deleting dialogues."""

from __future__ import annotations

import secrets
import time
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import BaseModel, Field, FiniteFloat

from disputatio import limits
from disputatio.agents.sessions import Session
from disputatio.dialogue import Foul
from disputatio.dialogue.saving import saved_text
from disputatio.dialogue.secrets import keeping_secrets
from disputatio.dialogue.transcripts import headed_transcript
from disputatio.hosting import jobs
from disputatio.hosting.agents import as_text
from disputatio.http import page_model
from disputatio.http.access import Access, digest, new_token
from disputatio.http.routes.bodies import SVG, AgentSettings, Body, Line, Name, Responses, Seed, Text, Verdict
from disputatio.http.routes.contents import parameter_values
from disputatio.http.routes.games import Rules
from disputatio.http.routes.scenes import Scene
from disputatio.http.service import Keyed, Service, Visiting
from disputatio.http.undoing import UndoRequest

router = APIRouter(tags=["Dialogues"])

At = Annotated[int | None, Query(ge=0, description="An earlier position: how many moves had been played.")]
Format = Literal["transcript", "record", "aif", "xaif", "tree", "graph"]

_EXPORTS: Responses = {200: {"content": {"text/plain": {}, "application/json": {}, SVG: {}}}}


class NewDialogue(Body):
    game: Name | None = Field(None, description="A name from /games.", examples=["dc"])
    game_text: Text | None = Field(None, description="Or else a game's facts.")
    players: list[Name] | None = Field(
        None, max_length=limits.SERVED_PLAYERS, description="In order. By default, the game's own."
    )
    theory: Text | None = Field(None, description="The text of a theory or a framework to argue over.")
    options: list[Name] = Field([], description="Optional rules to switch on.")
    parameters: dict[Name, Line | int | FiniteFloat | dict[str, Any] | list[Line | dict[str, Any]]] = Field(
        {}, description="The game's parameters. Each is a number, or a content as `POST /fill` takes it."
    )
    moves: list[Line] = Field(
        [],
        max_length=limits.SERVED_MOVES,
        description="Moves to begin with, each with its speaker.",
        examples=[["white: statement(wet)", "black: why(wet)"]],
    )
    agents: dict[Name, Name] = Field(
        {}, description="A name from /agents for each player that it takes over."
    )
    agent_settings: dict[Name, AgentSettings] = Field(
        {}, description="By player, its agent's settings, such as its claim and the text of its knowledge."
    )
    vocabulary: list[Line] | None = Field(None, max_length=1000, description="Formulas for agents to use.")
    seed: Seed | None = Field(None, description="For the agents' choices. By default, a fresh one.")
    public: bool = Field(False, description="Whether anyone who knows its id may read it.")


class Created(BaseModel):
    id: str
    players: list[str] = Field(
        description="The names as moves spell them, in order.", examples=[["white", "black"]]
    )
    tokens: dict[str, str] = Field(
        description="For each player but agents and clocks. They are shown only once."
    )
    owner_token: str = Field(description="It reads as an onlooker does, changes who has a seat, and deletes.")


class Position(Verdict):
    moves: list[str] = Field(description="All of them, in notation.")
    players: list[str]
    to_move: list[str]
    stores: dict[str, dict[str, list[str]]] = Field(description="Their items, by owner and name.")
    status: dict[str, str] = Field(description="By number, whether a move is in or out.")
    fouls: list[Foul] = Field([], description="Illegal moves that were played, only if there are any.")
    winner: str | None
    winners: list[str]
    payoffs: dict[str, float]
    outcome: str | None
    ended: bool
    agent_problem: str | None = Field(None, description="Why the dialogue has stopped, only if it has.")
    revision: int = Field(0, description="How many undos there have been, only if there have been any.")
    undo_request: UndoRequest | None = Field(None, description="Only while a player is asking for an undo.")


class Summary(BaseModel):
    title: str = Field(description="The game's.", examples=["Mackenzie's DC"])
    player: str | None = Field(description="The token's.", examples=["white"])
    players: list[str] = Field(examples=[["white", "black"]])
    clocks: list[str] = Field(description="The players whose moves time makes.", examples=[[]])
    agents: dict[str, str] = Field(description="By player.", examples=[{"black": "random"}])
    opening: list[dict[str, Any]] = Field(
        description="The first move that states something, or else the first, as the page shows it.",
        examples=[[{"statement": "It is safe"}, {"text": "."}]],
    )
    position: int = Field(description="How many moves have been played.", examples=[2])
    to_move: list[str] = Field(examples=[["white"]])
    winners: list[str] = Field(examples=[[]])
    ended: bool


class Explanation(BaseModel):
    explanation: str = Field(description="A sentence on each line, with facts indented under their rule.")


@router.post("/dialogues", status_code=201)
async def start_dialogue(service: Keyed, wanted: NewDialogue) -> Created:
    """Start a dialogue, and get a token for each player."""
    clients_text = wanted.game_text is not None or wanted.theory is not None
    threads = service.dialogues.threads_for(clients_text or bool(wanted.agent_settings or wanted.moves))
    session, record = await threads.run(partial(_started, service, wanted))
    dialogue = session.dialogue
    # The kernel may spell a name differently, as by dropping spaces around it.
    seats = dict(zip(wanted.players or dialogue.players, dialogue.players, strict=True))
    tokens = {name: new_token() for name, player in seats.items() if player in session.seats}
    owner_token = new_token()
    access = Access(
        seats={digest(token): seats[name] for name, token in tokens.items()},
        owner=digest(owner_token),
        public=wanted.public,
        agents=dict(session.agents),
        vocabulary=session.vocabulary,
        seed=session.seed,
        secret=dialogue.has_secrets,
        operators_game=dialogue.game in service.catalogue.operators.values(),
        clients_text=clients_text,
        agent_settings={player: dict(each) for player, each in session.settings.items()},
        seated_at=dialogue.length,
    )
    opened = await service.dialogues.create(dialogue, record, access)
    return Created(id=opened.id, players=list(dialogue.players), tokens=tokens, owner_token=owner_token)


@router.get("/dialogues/{id}", response_model=Position)
async def read_dialogue(visit: Visiting, at: At = None) -> Response:
    """What `disputatio check --json` gives, as the token's player may see it."""
    opened = visit.opened

    def position(session: Session) -> dict[str, Any]:
        extras = {"agent_problem": opened.problem, **opened.undoing()} if at is None else {}
        seen = page_model.session_at(session, at).view().to_dict()
        return seen | {name: value for name, value in extras.items() if value}

    return JSONResponse(await visit.read(position))


@router.get("/dialogues/{id}/summary", response_model=Summary)
async def read_summary(visit: Visiting) -> Response:
    """Enough to tell this dialogue from others in a list, as the token's player may see it."""
    return JSONResponse(await visit.read(page_model.summary))


@router.get("/dialogues/{id}/scene", response_model=Scene)
async def read_scene(visit: Visiting, at: At = None) -> Response:
    """The position and the player's legal moves in words, as the page shows them."""
    opened = visit.opened
    # Read first, so that an agent that is said to be done has its move in the scene.
    seating = opened.seating()
    scene = await visit.read(lambda session: page_model.scene(session, at) | opened.undoing())
    if deadline := seating["deadline"]:
        # The page counts down from this, since its own clock may be wrong.
        deadline["seconds_left"] = max(0, deadline["due"] - time.time())
    return JSONResponse(scene | seating | {"public": opened.access.public})


@router.get("/dialogues/{id}/explanation")
async def explain_dialogue(visit: Visiting, at: At = None) -> Explanation:
    """Why the winner is winning, or nobody is, as far as the token's player may see."""
    return Explanation(
        explanation=await visit.read(lambda session: page_model.session_at(session, at).view().explain())
    )


@router.get("/dialogues/{id}/game", response_model=Rules)
async def read_rules(visit: Visiting) -> Response:
    """The rules that this dialogue started with, whatever has become of the game since."""
    roster = visit.service.roster
    return JSONResponse(await visit.read(lambda session: page_model.rules(session.dialogue.game, roster)))


@router.get("/dialogues/{id}/export", response_class=Response, responses=_EXPORTS)
async def export_dialogue(visit: Visiting, format: Format = "transcript") -> Response:
    """A transcript, the record that `load_dialogue` opens, AIF, xAIF, or the tree or graph as SVG."""
    opened = visit.opened
    if format == "transcript":
        return PlainTextResponse(await visit.read(lambda session: headed_transcript(session.view())))
    if format == "record":
        opened.access.check_may_see_record(visit.caller)
        return Response(saved_text(await opened.record()), media_type="application/json")
    with keeping_secrets(opened.access.secret):
        record = await opened.record()
        text = await visit.service.drawing.run(jobs.export, record, visit.caller.player, format)
    return Response(text, media_type=SVG if format in ("tree", "graph") else "application/json")


@router.delete("/dialogues/{id}", status_code=204)
async def delete_dialogue(visit: Visiting) -> None:
    """Delete the dialogue for everyone. It takes the owner's token."""
    visit.caller.must_own("Only its owner deletes a dialogue.")
    await visit.opened.delete()


def _started(service: Service, wanted: NewDialogue) -> tuple[Session, dict[str, Any]]:
    parameters = parameter_values(wanted.parameters)
    settings = wanted.players, wanted.theory, wanted.options, parameters, wanted.moves
    dialogue = service.catalogue.start(wanted.game, wanted.game_text, *settings)
    seed = secrets.randbits(53) if wanted.seed is None else wanted.seed
    given = {player: as_text(each) for player, each in wanted.agent_settings.items()}
    session = Session.start(dialogue, wanted.agents, seed, wanted.vocabulary, given, service.roster)
    return session, dialogue.record()
