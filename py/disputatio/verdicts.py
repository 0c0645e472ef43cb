"""Whether a move is legal, and why not."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any


class Message(str):
    """A referee's sentence, with its formulas in notation. Its `pieces` let it be put into words too.

    A piece is text, [a formula], or ["said", locutions]. `within` is the game and theory that give the words.
    """

    pieces: Sequence[Any] = ()
    within: Any = None

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return message_from_fields, ([str(self), *self.pieces], None)


def message_from_fields(fields: Sequence[Any], within: object) -> Message:
    message = Message(fields[0])
    message.pieces, message.within = fields[1:], within
    return message


@dataclass(frozen=True, slots=True)
class Violation:
    """A rule that a move breaks. `rule` is its name, and `message` says what is wrong."""

    rule: str
    message: str

    def __str__(self) -> str:
        return f"[{self.rule}] {self.message}"


@dataclass(frozen=True, slots=True)
class Obligation:
    """A demand on a player's move, made by the rule named `rule` and explained by `message`.

    The move must have one of `replies`, which are locutions or templates. `when` is "next" for the player's
    next move, `within(N)` or `at(N)` counting their own moves from now, `by(Move)`, or "ever".
    """

    rule: str
    message: str
    replies: tuple[str, ...]
    when: str = field(default="next", repr=False)

    def __str__(self) -> str:
        when = "" if self.when == "next" else f", {self.when}"
        return f"Owed by rule {self.rule}{when}: {' or '.join(self.replies) or self.message}"


@dataclass(frozen=True, slots=True)
class Foul:
    """An illegal move that was played and punished.

    Move `number`, by `player`, broke the rules named in `broken`. `sanction` names the rule that punished it,
    and `message` is that rule's message.
    """

    number: int
    player: str
    broken: tuple[str, ...]
    sanction: str
    message: str

    def __str__(self) -> str:
        return f"Move {self.number} broke rule {' and rule '.join(self.broken)}. {self.message}"


@dataclass(frozen=True, slots=True)
class Verdict:
    """The referee's judgement of a move. It is true if the move is legal.

    Otherwise `violations` has every rule that the move breaks, and `owed` has what is demanded instead.
    """

    violations: tuple[Violation, ...] = ()
    owed: tuple[Obligation, ...] = ()

    @property
    def legal(self) -> bool:
        """Whether the move is legal, which is also the verdict's truth value."""
        return not self.violations

    def __bool__(self) -> bool:
        return not self.violations

    def __str__(self) -> str:
        return "\n".join(map(str, (*self.violations, *self.owed))) or "The move is legal."

    def _told(self, text: str) -> Message:
        """The text as a `Message`, whose form in words is the messages of the broken rules."""
        messages = [each.message for each in self.violations]
        pieces = [piece for each in messages for piece in (" ", *getattr(each, "pieces", [each]))]
        within = getattr(messages[0], "within", None) if messages else None
        return message_from_fields([text, *pieces[1:]], within)

    def to_dict(self) -> dict[str, object]:
        """The verdict as plain data, with the keys "legal", "violations" and "owed"."""
        return {
            "legal": self.legal,
            "violations": [{"rule": each.rule, "message": each.message} for each in self.violations],
            "owed": [{"rule": o.rule, "message": o.message, "replies": list(o.replies)} for o in self.owed],
        }


LEGAL = Verdict()


def obligations_from_fields(owed: Sequence[Any], within: object) -> tuple[Obligation, ...]:
    return tuple(
        [Obligation(rule, message_from_fields(said, within), tuple(replies)) for rule, said, *replies in owed]
    )


def later_obligations_from_fields(owed: Sequence[Any], within: object) -> tuple[Obligation, ...]:
    return tuple(
        Obligation(rule, message_from_fields(said, within), tuple(replies), when)
        for when, rule, said, *replies in owed
    )


def verdict_from_fields(refusal: Sequence[Any], within: object) -> Verdict:
    if not refusal:
        return LEGAL
    _, broken, owed = refusal
    violations = tuple([Violation(rule, message_from_fields(said, within)) for rule, said in broken])
    return Verdict(violations, obligations_from_fields(owed, within) if owed else ())
