"""The answers that frameworks and theories give."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, Literal, Self, get_args

from disputatio.errors import InputError, OutOfTimeError
from disputatio.pictures import Drawable, check_drawable

if TYPE_CHECKING:
    from disputatio.reasoning.frameworks.framework import Framework

Label = Literal["in", "out", "undecided"]
# A label is stored as its place in this tuple.
LABELS: tuple[Label, ...] = ("undecided", "in", "out")
UNDECIDED, IN, OUT = range(3)

_NAMES_SHOWN = 12
_VACUOUS = "There is no stable extension, so everything is sceptically accepted, and nothing credulously."
_UNCHECKED = "The answer stands, but time ran out before an extension was found to check for conflicts."


def having(codes: bytes, code: int) -> bytes:
    """A mask with a byte for each of `codes`: 1 where it equals `code`, and otherwise 0."""
    return codes.translate(bytes(code) + b"\1" + bytes(255 - code))


def braced(names: Sequence[str], most: int) -> str:
    """The names as `{a, b}`. Past `most` of them, the rest are only counted."""
    more = f", ... {len(names):,} in all" if len(names) > most else ""
    return f"{{{', '.join(names[:most])}{more}}}"


class Answer:
    """An answer that may come with warnings, such as that it accepts conclusions which conflict."""

    _find_warnings: Callable[[], Iterable[str]] | None = None

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        """What the reader of this answer should know, as sentences. They are worked out on first use."""
        return tuple(self._find_warnings()) if self._find_warnings else ()

    def _warning_of(self, find: Callable[[], Iterable[str]]) -> Self:
        self._find_warnings = find
        return self

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "warnings": self.warnings, "_find_warnings": None}


class Extension(Answer, frozenset[str]):
    """A set of arguments, or of a theory's conclusions, that can be accepted together."""

    def __repr__(self) -> str:
        return repr(frozenset(self))


class Labelling(Answer, Drawable, Mapping[str, Label]):
    """A mapping from each name to its label: "in", "out" or "undecided".

    A notebook shows a framework's labelling as a picture.
    """

    def __init__(self, names: Sequence[str], codes: bytes, framework: Framework | None = None) -> None:
        self._names = names
        self._codes = codes
        self._framework = framework

    def named(self, label: Label) -> list[str]:
        """The names that have this label, in the order of the framework or theory."""
        return list(compress(self._names, having(self._codes, LABELS.index(label))))

    @cached_property
    def accepted(self) -> frozenset[str]:
        """The names that are in. They make up the grounded extension."""
        return frozenset(self.named("in"))

    @cached_property
    def rejected(self) -> frozenset[str]:
        """The names that are out."""
        return frozenset(self.named("out"))

    @cached_property
    def undecided(self) -> frozenset[str]:
        """The names that are neither in nor out."""
        return frozenset(self.named("undecided"))

    @cached_property
    def _code_of(self) -> dict[str, int]:
        return dict(zip(self._names, self._codes, strict=True))

    def __getitem__(self, name: str) -> Label:
        return LABELS[self._code_of[name]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._codes)

    def __repr__(self) -> str:
        sets = (f"{label}: {braced(self.named(label), _NAMES_SHOWN)}" for label in get_args(Label))
        return f"<Labelling {' '.join(sets)}>"

    def svg(self) -> str:
        """A picture of the framework, coloured by these labels. A theory's labelling has no picture."""
        if self._framework is None:
            raise InputError("Only a framework's labelling can be drawn.")
        from disputatio.pictures.graph import Edge, Node, draw

        # A framework that is too large to draw is refused before its attacks are listed.
        check_drawable(len(self))
        nodes = (Node(name, name, label, caption=label) for name, label in self.items())
        return draw(nodes, (Edge(source, target) for source, target in self._framework.attacks))


class Acceptance(Answer):
    """The answer to a credulous or sceptical question. It is true for yes, and false for no."""

    def __init__(self, accepted: bool, witness: Callable[[], Extension] | None = None) -> None:
        self.accepted = accepted
        self._find_witness = witness

    def _warning_as(self, sample: Callable[[], Extension | None]) -> Self:
        """Take the witness's warnings. If there is no witness, take those of the extension from `sample`."""

        def find() -> Iterable[str]:
            try:
                extension = sample() if self.witness is None else self.witness
            except OutOfTimeError:
                return [_UNCHECKED]
            return [_VACUOUS] if extension is None else extension.warnings

        return self._warning_of(find)

    @cached_property
    def witness(self) -> Extension | None:
        """An extension with the name, for a credulous yes, or without it, for a sceptical no.

        Other answers have None. The answer needs only a part of the extension, so the rest is found on first
        use. That can take much longer than the answer did, and the question's time limit starts again for it.
        """
        return self._find_witness() if self._find_witness else None

    def __bool__(self) -> bool:
        return self.accepted

    def __getstate__(self) -> dict[str, object]:
        return {"accepted": self.accepted, "witness": self.witness, "warnings": self.warnings}

    def __repr__(self) -> str:
        return f"<Acceptance {'yes' if self.accepted else 'no'}>"
