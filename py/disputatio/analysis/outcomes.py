"""What `verify` answers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from disputatio.analysis.content import Content
from disputatio.analysis.searching import Coverage, Extent, counted, indented, wider_contents, wider_depths
from disputatio.dialogue import Move
from disputatio.dialogue.settings import Settings
from disputatio.formulas import Formula

MORE_PLAYERS = "More players may change that, unless you name them all."


@dataclass(frozen=True)
class Outcome:
    """The answer for one property. `holds` is True within the bounds, False, or None for unknown.

    `counterexample` is a dialogue in which the property fails, and `witness` one in which a goal comes about.
    `exhaustive` says that every position over the content searched was reached. `reason` explains the answer.
    """

    name: str
    holds: bool | None
    exhaustive: bool
    # The main search covered every dialogue of up to this many moves, unless a counterexample came first.
    depth: int
    reason: str = ""
    counterexample: tuple[Move, ...] | None = None
    applies: bool = True
    # "time", "memory" or "interrupted", if the search was cut short.
    stopped: str | None = None
    positions: int = 0
    moves_explored: int = 0
    parts: Mapping[str, Outcome] = field(default_factory=dict)
    # The content and the depth of each search, the main one first.
    searches: tuple[Extent, ...] = field(default=(), repr=False)
    # If the goal is forced, this is the dialogue in which the others hold out longest.
    witness: tuple[Move, ...] | None = None
    # The search began after so many moves, with which the counterexample and the witness begin.
    start: int = 0
    # The settings for playing the counterexample or witness, which may differ from those that were given.
    settings: Settings | None = field(default=None, repr=False, compare=False)

    @staticmethod
    def of(
        name: str,
        holds: bool | None,
        coverage: Coverage,
        reason: str = "",
        moves: tuple[Move, ...] | None = None,
        settings: Settings | None = None,
    ) -> Outcome:
        return Outcome(
            name,
            holds,
            coverage.exhaustive,
            coverage.depth,
            reason,
            moves,
            stopped=coverage.stopped if holds is None else None,
            positions=sum(each.positions for each in coverage.extents),
            moves_explored=sum(each.moves for each in coverage.extents),
            searches=coverage.extents,
            settings=settings,
        )

    def after(self, played: tuple[Move, ...]) -> Outcome:
        """The outcome with `played`, the moves before the search began, put in front of its dialogues."""
        refuting, showing = (
            each if each is None else played + each for each in (self.counterexample, self.witness)
        )
        return replace(self, counterexample=refuting, witness=showing, start=len(played))

    def __bool__(self) -> bool:
        return self.holds is True

    def to_dict(self) -> dict[str, object]:
        return {
            "property": self.name,
            "holds": self.holds,
            "exhaustive": self.exhaustive,
            "counterexample": None if self.counterexample is None else list(map(str, self.counterexample)),
            "witness": None if self.witness is None else list(map(str, self.witness)),
            "start": self.start,
            "reason": self.reason,
            "applies": self.applies,
            "depth": self.depth,
            "stopped": self.stopped,
            "positions": self.positions,
            "moves_explored": self.moves_explored,
            "searches": [search.to_dict() for search in self.searches],
        } | {name: part.to_dict() for name, part in self.parts.items()}

    @property
    def summary(self) -> str:
        """The answer and its bounds or its reason, without the property's name or any dialogue."""
        if not self.applies:
            return f"does not apply. {self.reason}"
        if not self.holds:
            return f"{'unknown' if self.holds is None else 'FAILS'}. {self.reason}"
        if self.reason:
            return f"holds. {self.reason}"
        if self.exhaustive:
            return "holds at every position over the content searched."
        main = self.searches[0]
        length = (
            f"any length over {main.content}"
            if main.closed
            else main.content.describe(f"up to {counted(self.depth)}{' more' * bool(self.start)}")
        )
        return "\n".join([f"holds in dialogues of {length}.", *wider_depths(self.searches)])

    def __str__(self) -> str:
        if self.parts:
            return "\n".join(map(str, self.parts.values()))
        line = indented(self.counterexample or self.witness or (), self.start)
        return "\n".join([f"{self.name}: {self.summary}", *line])


@dataclass(frozen=True)
class Verification(Mapping[str, Outcome]):
    """What `verify` returns: each property's `Outcome`, by its name. It is true if all of them hold."""

    game: str
    content: Content
    outcomes: Mapping[str, Outcome]
    notes: tuple[str, ...] = ()

    @property
    def vocabulary(self) -> tuple[Formula, ...]:
        return self.content.vocabulary

    @property
    def holds(self) -> bool | None:
        """False if any property fails, and otherwise None if any is unknown."""
        answers = {outcome.holds for outcome in self.values()}
        return False if False in answers else None if None in answers else True

    def __bool__(self) -> bool:
        return self.holds is True

    def __getitem__(self, name: str) -> Outcome:
        return self.outcomes[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.outcomes)

    def __len__(self) -> int:
        return len(self.outcomes)

    def to_dict(self) -> dict[str, object]:
        """As `disputatio verify --json` gives it. A lone property's fields are at the top as well."""
        answers = {name: outcome.to_dict() for name, outcome in self.items()}
        whole = {"game": self.game, "vocabulary": list(self.vocabulary), "notes": list(self.notes)}
        only = next(iter(answers.values())) if len(answers) == 1 else {"holds": self.holds}
        return whole | only | {"properties": answers}

    @property
    def answers(self) -> list[Outcome]:
        """The outcomes, with one that has parts, as `cumulative` does, replaced by those parts."""
        return [part for each in self.values() for part in each.parts.values() or [each]]

    @property
    def legend(self) -> list[str]:
        """Lines that say what the wider searches in the summaries were over."""
        held = (each for each in self.answers if each.holds and not each.reason)
        return wider_contents(search for each in held for search in each.searches)

    def __str__(self) -> str:
        outcomes = self.answers
        played = max(each.start for each in outcomes)
        heading = (
            f"{self.game}{f' after {counted(played)}' * bool(played)}, over {', '.join(self.vocabulary)}"
        )
        return "\n".join([heading, *self.notes, *map(str, outcomes), *self.legend])


def other_content(searched: Content) -> str:
    """Why an answer that was found over this content is still reported as unknown."""
    if searched.stated:
        return "Longer lists, arguments or turns, or other content, may change that."
    return "Other content may change that. To ask about some content alone, give a vocabulary."
