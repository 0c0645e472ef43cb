"""What the bodies of requests and responses have in common."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from disputatio import limits
from disputatio.verdicts import Obligation, Violation

# With a constraint, pydantic also refuses text that is not valid Unicode.
Name = Annotated[str, Field(max_length=200)]
Line = Annotated[str, Field(max_length=limits.MOVE_CHARACTERS)]
Text = Annotated[str, Field(max_length=limits.REQUEST_BYTES)]
AgentSettings = dict[Name, Text | bool | int | list[Line]]
MoveCount = Annotated[int, Field(ge=0, le=limits.SERVED_MOVES)]
Revision = Annotated[int, Field(ge=0, le=limits.SERVED_UNDOS)]
Seed = Annotated[int, Field(ge=0, lt=2**53)]


class Body(BaseModel):
    """A misspelt field is refused, since ignoring it could change what the request means."""

    model_config = ConfigDict(extra="forbid")


class Piece(BaseModel):
    """A part of a sentence. It has one of `text`, `statement` and `hole`."""

    text: str | None = Field(None, description="The game's own words.")
    statement: str | None = Field(None, description="A player's words.")
    hole: int | None = Field(None, description="A hole in a template, numbered from 0.")
    takes: str | None = Field(None, description="What fills the hole, such as a formula or a number.")
    least: int | None = Field(None, description="The least whole number that fills it.")
    most: int | None = Field(None, description="The greatest whole number, or the most words of a text.")
    choices: list[dict[str, Any]] = Field([], description="For a choice, each `content` with its `words`.")


class Verdict(BaseModel):
    legal: bool
    violations: list[Violation]
    owed: list[Obligation]


class Problem(BaseModel):
    error: str


class Illegal(Problem, Verdict):
    words: list[list[dict[str, Any]]] = Field(description="Each violation's message, as the page shows it.")


class Illustrated(BaseModel):
    svg: str | None = Field(description="The picture, if one was asked for and could be drawn.")
    picture_problem: str | None = Field(None, description="Why it could not be drawn, only if it could not.")


Responses = dict[int | str, dict[str, Any]]

PROBLEMS: Responses = {"4XX": {"model": Problem, "description": "The request is refused"}}
SVG = "image/svg+xml"
DRAWN: Responses = {200: {"content": {SVG: {}}, "description": "The picture"}}
