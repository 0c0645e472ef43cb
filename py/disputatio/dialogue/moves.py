"""Moves and templates as values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from disputatio.files import clean
from disputatio.formulas import Formula, printed
from disputatio.solvers.prolog import predicate

_move_parts = predicate("syntax/texts", "move_parts")
_filled_move = predicate("syntax/texts", "filled_move")
_hole_count = predicate("syntax/texts", "hole_count")
_fits = predicate("syntax/texts", "fits")


@dataclass(frozen=True, slots=True)
class Locution:
    """One speech act, such as `why(safe)`."""

    name: str
    contents: tuple[Formula, ...] = ()

    @property
    def is_veiled(self) -> bool:
        """In a played move: whether the reader may not see it, or its contents, so that it shows as `...`."""
        return self.name == "..." or self.contents == ("...",)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.contents)})" if self.contents else self.name


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One turn: who says what, in reply to which move. With `_` or `...` in it, it is a template."""

    speaker: str
    locutions: tuple[Locution, ...]
    target: int | None = None

    @staticmethod
    def parse(text: str) -> Move:
        """Read a move or a template, such as `O: why(safe) @1`."""
        return move_from_fields(_move_parts(clean(text)))

    @property
    def name(self) -> str:
        """The name of the first locution, which in most games is the only one."""
        return self.locutions[0].name

    @property
    def contents(self) -> tuple[Formula, ...]:
        """The contents of the first locution."""
        return self.locutions[0].contents

    @property
    def said(self) -> str:
        """The locutions as text, without the speaker or the target."""
        return " + ".join(map(str, self.locutions))

    @property
    def is_veiled(self) -> bool:
        """Of a played move: whether any of it is kept from the reader."""
        return any(locution.is_veiled for locution in self.locutions)

    @property
    def holes(self) -> int:
        """How many contents `fill` takes."""
        if not any("_" in content for locution in self.locutions for content in locution.contents):
            return 0
        return int(_hole_count(str(self)))

    @property
    def is_template(self) -> bool:
        """Whether it has holes, or a `...` that stands for further contents or locutions."""
        return self.holes > 0 or any("..." in (each.name, *each.contents) for each in self.locutions)

    def fill(self, *contents: str) -> Move:
        """The move with these in its holes, from left to right. A hole for premises may take a list."""
        return move_from_fields(_filled_move(str(self), [clean(content) for content in contents]))

    def matches(self, move: Move | str) -> bool:
        """Whether `move` is this one, or is this template with its holes filled."""
        return bool(_fits(str(self), clean(str(move))))

    def __str__(self) -> str:
        text = f"{self.speaker}: {self.said}"
        return text if self.target is None else f"{text} @{self.target}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a move does in argument, such as asserting `content`, as its game's `means` facts declare.

    `kind` is asserts, supports, denies, challenges, asks, concedes, retracts, proposes, accepts, rejects or
    requests. For supports, `grounds` are the reasons that are given together for the content. `place` says
    which of the move's locutions has this meaning, counting from 0.
    """

    kind: str
    content: Formula
    grounds: tuple[Formula, ...] = ()
    place: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.content}" + (f" by {', '.join(self.grounds)}" if self.grounds else "")


def meaning_from_fields(fields: Sequence[Any]) -> Meaning:
    place, kind, content, *grounds = fields
    return Meaning(kind, printed(content), tuple(map(printed, grounds)), place - 1)


@dataclass(frozen=True, slots=True)
class Deadline:
    """A running deadline: `move` is due `seconds` after it began. `key` identifies it while it runs."""

    rule: str
    move: Move
    seconds: float
    key: str


def move_from_fields(fields: Sequence[Any]) -> Move:
    speaker, target, *locutions = fields
    spoken = tuple([Locution(name, tuple(map(printed, contents))) for name, *contents in locutions])
    return Move(speaker, spoken, target or None)


class _Listed(dict[tuple[str, int, str], Move]):
    """A cache of moves by their rows from prolog/listings.pl, since one listing mostly repeats the last."""

    characters = 0

    def __missing__(self, row: tuple[str, int, str]) -> Move:
        speaker, target, said = row
        if self.characters > _LISTED_CHARACTERS:
            self.clear()
            self.characters = 0
        # The cache's size is counted in characters, with 500 for the objects of each move.
        self.characters += 2 * len(said) + 500
        move = self[row] = move_from_fields(
            [speaker, target, *(each.split("\t") for each in said.split("\n"))]
        )
        return move


_LISTED_CHARACTERS = 30_000_000
_listed = _Listed()


def listed_moves(rows: Iterable[Any]) -> list[Move]:
    """The distinct moves in a flat list of rows."""
    fields = iter(rows)
    return list(map(_listed.__getitem__, dict.fromkeys(zip(fields, fields, fields, strict=True))))
