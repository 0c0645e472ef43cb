"""Evaluating frameworks and theories."""

from __future__ import annotations

from typing import Any, Literal

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from disputatio import limits
from disputatio.hosting import jobs
from disputatio.http.routes.bodies import Body, Line, Name, Text
from disputatio.http.service import Keyed

router = APIRouter(tags=["Frameworks and theories"])


class Subject(Body):
    text: Text = Field(description="A framework or a theory.", examples=["arg(a). arg(b). att(a, b)."])
    ordering: Name | None = Field(None, description="Such as weakest_link, for a theory that names none.")


class Labels(Subject):
    picture: bool = Field(False, description="Draw it too, unless it is too large.")


class Explain(Labels):
    name: Line = Field(description="An argument, or a theory's conclusion.", examples=["b"])
    acceptance: Literal["credulous", "sceptical"] | None = Field(
        None, description="Explain this answer, and not the grounded label."
    )
    semantics: Name | None = Field(None, description="For `acceptance`. It is preferred by default.")


class Extend(Subject):
    semantics: Name = Field("preferred", description="As for `disputatio extensions`.")
    most: int = Field(limits.SERVED_EXTENSIONS, ge=1, le=limits.SERVED_EXTENSIONS)


class Answer(BaseModel):
    warnings: list[str] = Field(description="Accepted conclusions that conflict, and likely slips.")


class Labelling(Answer):
    kind: Literal["framework", "theory"]
    accepted: list[str] = Field(alias="in")
    out: list[str]
    undecided: list[str]
    svg: str | None


class Extensions(Answer):
    extensions: list[list[str]]
    complete: bool = Field(description="False if there are more than `most`.")


class Explanation(Answer):
    label: Literal["in", "out", "undecided"] | None = Field(
        description="Null for `acceptance` with no argument."
    )
    argument: str | None
    accepted: bool | None = Field(None, description="This and the next four answer `acceptance`.")
    reason: str | None = None
    extension: list[str] | None = Field(None, description="The witness.")
    defence: list[str] = Field([], description="The admissible set with which P wins the dialogue.")
    winner: Literal["P", "O"] | None = None
    steps: dict[str, dict[str, Any]] = Field(description="Each argument's label, and its defeaters.")
    attacks: list[dict[str, Any]] = Field(
        [], description="For a theory: what each hits, and what decides it."
    )
    text: str
    transcript: str = Field(description="A dialogue in the grounded game or, for `acceptance`, preferred.")
    svg: str | None


@router.post("/grounded", response_model=Labelling)
async def label(service: Keyed, asked: Labels) -> Response:
    """The grounded labelling of a framework's arguments, or of a theory's conclusions."""
    return JSONResponse(await service.solving.run(jobs.grounded, asked.text, asked.picture, asked.ordering))


@router.post("/extensions", response_model=Extensions)
async def list_extensions(service: Keyed, asked: Extend) -> Response:
    """The extensions under a semantics."""
    question = asked.text, asked.semantics, asked.most, asked.ordering
    return JSONResponse(await service.solving.run(jobs.extensions, *question))


@router.post("/explain", response_model=Explanation)
async def explain(service: Keyed, asked: Explain) -> Response:
    """Why an argument or a conclusion has its grounded label, or is accepted or not under a semantics."""
    question = asked.text, asked.name, asked.picture, asked.ordering, asked.acceptance, asked.semantics
    return JSONResponse(await service.solving.run(jobs.explanation, *question))
