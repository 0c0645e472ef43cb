"""The static measures of a game: Wells 2006, section 6.1, and Hamblin's "semantically unforced"."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from disputatio.analysis.content import Content, contents
from disputatio.analysis.outcomes import Outcome
from disputatio.analysis.searching import Bounds, Extent, Subject, starting_point, survey, walking
from disputatio.dialogue import Move
from disputatio.solvers.prolog import predicate

_measures = predicate("analysis/measures", "measures")
_start_forcing = predicate("analysis/forcing", "start")

COLUMNS = (
    "Game",
    "Interactions",
    "Moves",
    "Players",
    "Turns",
    "Symmetrical",
    "Cumulative",
    "Term",
    "Init",
    "Prog",
)
FURTHER_COLUMNS = ("Game", "Requirements", "Effects", "Consequences", "Unforced")
_ANSWERS = {True: "yes", False: "no", None: "unknown"}


@dataclass(frozen=True)
class Measures:
    """A game's static measures (Wells 2006, section 6.1), as `measure` reads them from its rules."""

    game: str
    # The locutions that any move may follow, and those whose answers the rules list.
    open: tuple[str, ...]
    closed: tuple[str, ...]
    players: int
    takes_more_players: bool
    turn_order: str
    turn_length: str
    symmetrical: bool
    # Which of "statements" and "challenges" the stores keep and no rule removes. It is None if the game does
    # not say where commitments are kept, and `notes` then names the fact to add.
    cumulative: tuple[str, ...] | None
    termination: bool
    initiation: bool
    progression: bool
    notes: tuple[str, ...] = ()
    most_players: int | None = None
    # For each locution, how many rules may refuse it, and how many actions it may set off.
    requirements: Mapping[str, int] = field(default_factory=dict, hash=False)
    effects: Mapping[str, int] = field(default_factory=dict, hash=False)
    # Whether the game is cumulative in immediate consequences. It is None when `cumulative` is.
    consequences: bool | None = None

    @property
    def moves(self) -> int:
        """How many locutions the game has."""
        return len(self.open) + len(self.closed)

    @property
    def interactions(self) -> str:
        """ "open", "closed", or "partial" with the numbers of open and of closed locutions."""
        if self.open and self.closed:
            return f"partial {len(self.open)}:{len(self.closed)}"
        return "closed" if self.closed else "open"

    def row(self) -> tuple[str, ...]:
        """The game's row in the table that `disputatio measure` prints."""
        rules = self.termination, self.initiation, self.progression
        more = f"-{self.most_players}" if self.most_players else "+"
        return (
            self.game,
            self.interactions,
            str(self.moves),
            f"{self.players}{more * self.takes_more_players}",
            f"{self.turn_order}, {self.turn_length}",
            _ANSWERS[self.symmetrical],
            "unknown" if self.cumulative is None else ", ".join(self.cumulative) or "no",
            *(_ANSWERS[each] for each in rules),
        )

    def further_row(self, search: Outcome) -> tuple[str, ...]:
        """Its row in the table that `--full` adds, given the result of `unforced`."""
        loads = (list(each.values()) or [0] for each in (self.requirements, self.effects))
        answers = {
            True: "yes" if search.exhaustive else f"to {search.depth} moves",
            False: f"no, after {len(search.counterexample or ())}",
            None: "unknown",
        }
        return (
            self.game,
            *(f"{sum(counts) / len(counts):.1f} (most {max(counts)})" for counts in loads),
            _ANSWERS[self.consequences],
            answers[search.holds],
        )

    def to_dict(self) -> dict[str, object]:
        return asdict(self) | {"interactions": self.interactions, "moves": self.moves}


def measure(game: Subject) -> Measures:
    """Measure a game by reading the rules that are in force. Nothing is searched."""
    dialogue = starting_point(game)
    opened, closed, order, length, traits, lacking, loads = _measures(dialogue._key)
    return Measures(
        dialogue.game.name,
        tuple(opened),
        tuple(closed),
        len(dialogue.game.players),
        dialogue.game.takes_more_players,
        order,
        length,
        "symmetrical" in traits,
        None if lacking else tuple(kind for kind in ("statements", "challenges") if kind in traits),
        "termination" in traits,
        "initiation" in traits,
        "progression" in traits,
        tuple(lacking),
        dialogue.game.most_players,
        {name: requirements for name, requirements, _ in loads},
        {name: effects for name, _, effects in loads},
        None if lacking else "consequences" in traits,
    )


def unforced(game: Subject, *, depth: int | None = None, effort: int = 20_000) -> Outcome:
    """Check Hamblin's "semantically unforced": that no player is ever forced to utter a given statement.

    It searches as `verify` does. A counterexample is a dialogue after which some player is so forced.
    """
    dialogue = starting_point(game)
    found: list[tuple[str, tuple[Move, ...]]] = []

    def search(content: Content, bounds: Bounds) -> Extent:
        copy = content.start(dialogue)
        with walking(_start_forcing(copy._key, content.fields()), content) as walk:
            extent = walk.run(bounds)
            found.extend(walk.findings().values())
        return extent

    searched = contents([dialogue], 2, None, False, False, None)
    coverage = survey(searched, Bounds(depth, effort), search, lambda: 0 if found else None)
    # A locution without a meaning is taken to state nothing, so it can hide a forced statement.
    advice = " ".join(dialogue.game.undeclared)
    doubt = (advice, None) if advice else coverage.doubt()
    reason, moves = found[0] if found else doubt or ("", None)
    holds = False if found else None if doubt else True
    return Outcome(
        "unforced", holds, coverage.exhaustive, coverage.depth, reason, moves, searches=coverage.extents
    )
