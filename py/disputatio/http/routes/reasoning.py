"""Evaluating frameworks and theories."""

from __future__ import annotations

from typing import Any, Literal

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio import limits
from disputatio.hosting import jobs
from disputatio.http.routes.bodies import DRAWN, SVG, Body, Illustrated, Line, Name, Text
from disputatio.http.service import Keyed

router = APIRouter(tags=["Frameworks and theories"])

_LABELS = ("in", "out", "undecided")


class Subject(Body):
    text: Text = Field(
        description="A framework or a theory, in any format that the command line reads.",
        examples=["arg(a). arg(b). arg(c). att(a, b). att(b, c)."],
    )
    ordering: Name | None = Field(None, description="Such as weakest_link, for a theory that names none.")


class Labels(Subject):
    picture: bool = Field(False, description="Wait for a picture too. `/picture` gives it separately.")


class Question(Subject):
    name: Line | None = Field(None, description="An argument or a conclusion, to draw its explanation.")
    acceptance: Literal["credulous", "sceptical"] | None = Field(
        None, description="Explain this answer, and not the grounded label."
    )
    semantics: Name | None = Field(None, description="For `acceptance`. It is preferred by default.")

    def parts(self) -> tuple[str | None, ...]:
        return self.text, self.ordering, self.name, self.acceptance, self.semantics


class Explain(Labels, Question):
    name: Line = Field(description="An argument, or a theory's conclusion.", examples=["c"])


class Extend(Subject):
    semantics: Name = Field("preferred", description="As for `disputatio extensions`.", examples=["stable"])
    most: int = Field(
        limits.SERVED_EXTENSIONS, ge=1, le=limits.SERVED_EXTENSIONS, description="How many to list at most."
    )


class Answer(BaseModel):
    warnings: list[str] = Field(description="Accepted conclusions that conflict, and likely slips.")


class Labelling(Illustrated, Answer):
    kind: Literal["framework", "theory"] = Field(description="What the text was read as.")
    accepted: list[str] = Field(alias="in", description="The accepted arguments, or a theory's conclusions.")
    out: list[str] = Field(description="The rejected ones.")
    undecided: list[str] = Field(description="The rest.")


class Extensions(Answer):
    extensions: list[list[str]] = Field(description="Each one's arguments, or for a theory its conclusions.")
    complete: bool = Field(description="False if there are more than `most`.")


class Justification(Illustrated, Answer):
    label: Literal["in", "out", "undecided"] | None = Field(
        description="The argument's label. Null for `acceptance` with no argument."
    )
    argument: str | None = Field(description="The argument that is explained, if there is one.")
    accepted: bool | None = Field(None, description="For `acceptance`: the answer.")
    reason: str | None = Field(None, description="For `acceptance`: why, in a sentence.")
    extension: list[str] | None = Field(None, description="For `acceptance`: an extension that shows it.")
    defence: list[str] = Field([], description="For `acceptance`: the admissible set with which P wins.")
    winner: Literal["P", "O"] | None = Field(None, description="For `acceptance`: who wins the dialogue.")
    steps: dict[str, dict[str, Any]] = Field(description="Each argument's label, and its defeaters.")
    attacks: list[dict[str, Any]] = Field(
        [], description="For a theory: what each hits, and what decides it."
    )
    text: str = Field(description="The explanation in words.")
    transcript: str = Field(description="A dialogue in the grounded game or, for `acceptance`, preferred.")


@router.post("/grounded", response_model=Labelling)
async def label(service: Keyed, asked: Labels) -> Response:
    """The grounded labelling of a framework's arguments, or of a theory's conclusions."""
    answer = await service.solving.run(jobs.grounded, asked.text, asked.ordering)
    if asked.picture:
        nodes = sum(len(answer[label]) for label in _LABELS)
        answer |= await service.illustration(nodes, jobs.picture, asked.text, asked.ordering)
    return JSONResponse({"svg": None} | answer)


@router.post("/extensions", response_model=Extensions)
async def list_extensions(service: Keyed, asked: Extend) -> Response:
    """The extensions under a semantics."""
    question = asked.text, asked.semantics, asked.most, asked.ordering
    return JSONResponse(await service.solving.run(jobs.extensions, *question))


@router.post("/explain", response_model=Justification)
async def explain(service: Keyed, asked: Explain) -> Response:
    """Why an argument or a conclusion has its grounded label, or is accepted or not under a semantics."""
    answer = await service.solving.run(jobs.explanation, *asked.parts())
    if asked.picture:
        answer |= await service.illustration(len(answer["steps"]), jobs.picture, *asked.parts())
    return JSONResponse({"svg": None} | answer)


@router.post("/picture", response_class=Response, responses=DRAWN)
async def draw_subject(service: Keyed, asked: Question) -> Response:
    """A picture of the grounded labelling or, given a `name`, of what `/explain` says about it."""
    return Response(await service.drawing.run(jobs.picture, *asked.parts()), media_type=SVG)
