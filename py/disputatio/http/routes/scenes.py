"""What `page_model.py` makes, for the OpenAPI description. No answer is run through these models."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, Field

from disputatio.http.routes.bodies import Piece
from disputatio.http.undoing import UndoRequest


class Deadline(BaseModel):
    move: str = Field(description="The clock's move.")
    due: float = Field(description="When, as a Unix time.")
    seconds_left: float | None = Field(None, description="Only in a scene.")


class Seats(BaseModel):
    agents: dict[str, str]
    agent_purposes: dict[str, str] = Field(description="What each of those agents is for.")
    agents_thinking: bool = Field(description="Whether an agent is being asked.")
    silences: dict[str, str] = Field(description="By player, why an agent that could move does not.")
    agent_problem: str | None = Field(description="Why the dialogue has stopped, if it has.")
    deadline: Deadline | None = Field(description="The next move that time will make.")
    position: int
    revision: int
    undo_request: UndoRequest | None = Field(description="While a player is asking for an undo.")


class Worded(BaseModel):
    move: str
    name: str = Field(description="Its locutions' names.")
    speaker: str
    target: int | None
    words: list[Piece]


class Past(Worded):
    number: int
    status: str | None = Field(description="in, out or illegal, where the game has those.")
    kind: str | None = Field(description="How it replies, such as attack or surrender.")
    idle: list[list[Piece]] = Field([], description="What it withdraws that its speaker did not hold.")


class Choice(Worded):
    places: list[int] = Field(description="Which hole fills each _, since some must agree.")
    note: str = Field(description="A remark on it, such as that it wins.")
    preselected: bool = Field(description="Whether the page starts on this one.")


class Owed(BaseModel):
    rule: str
    message: str
    words: list[Piece]
    replies: list[str] = Field([], description="Locutions or templates, one of which must be in the move.")
    when: str = Field("next", description="next, within(N), at(N), by(Move) or ever.")


class Store(BaseModel):
    owner: str = Field(description="A player, unless it is shared.")
    name: str = Field(description="Such as commitments.")
    visibility: str = Field(description="public or private.")
    size: int = Field(description="How many items it has.")
    items: list[dict[str, Any]] = Field(description="The latest 200, each as an `item` and its `words`.")


class Scene(Seats):
    game: dict[str, Any] = Field(description="Its `name` and `title`, and whether it `has_replies`.")
    public: bool = Field(description="Whether anyone who knows the id may read the dialogue.")
    player: str | None = Field(description="The token's player.")
    players: list[str]
    clocks: list[str]
    roles: dict[str, list[str]] = Field(description="The players in each role.")
    options: list[str]
    parameters: dict[str, str] = Field(description="Those that the player may see.")
    option_words: list[str] = Field(description="What each of the `options` does.")
    parameter_words: dict[str, list[Piece]] = Field(description="The `parameters` without notation.")
    position: int = Field(description="How many moves had been played at this scene.")
    length: int = Field(description="How many have been played by now.")
    moves: list[Past] = Field(description="The latest 500.")
    stores: list[Store] = Field(description="Those that the player may see.")
    to_move: list[str]
    choices: list[Choice] = Field(description="The player's legal moves, with holes to fill.")
    all_listed: bool
    long_turn: bool
    owed: list[Owed]
    winner: str | None
    winners: list[str]
    payoffs: dict[str, float]
    payoff_words: str = Field(description="The payoffs in a sentence, where they add to `winners`.")
    outcome: str | None
    outcome_words: list[Piece] | None = Field(description="The outcome without notation.")
    ended: bool


class Composed(BaseModel):
    move: str
    parts: list[list[Piece]] = Field([], description="With `goes_on`: each part in words.")
    owed: list[Owed] = Field([], description="With `goes_on`: what the turn still lacks.")
    choices: list[Choice] = Field([], description="With `goes_on`: what may join it.")
    all_listed: bool = True
    long_turn: bool = False


class Known(BaseModel):
    content: str = Field(description="In notation.")
    words: list[Piece]
    is_argument: bool = Field(description="Whether it is an argument, and not a formula.")


class Picks(BaseModel):
    known: list[Known] = Field(description="The contents that the player has seen.")
    holes: list[list[int]] = Field(description="For each hole, the places in `known` of what may fill it.")
