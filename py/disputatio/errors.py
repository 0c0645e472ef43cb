"""Every error that disputatio raises on purpose."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sized
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from disputatio.verdicts import Verdict

Item = TypeVar("Item")

# Among more names than this, no near miss is suggested, since finding one would be slow.
_NAMES_SEARCHED = 20_000


class DisputatioError(Exception):
    """The base class of disputatio's errors."""


class InputError(DisputatioError, ValueError):
    """Text, a file or an argument cannot be used.

    `cause` says why. `source` and `line` say where, when that is known.
    """

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line

    def __str__(self) -> str:
        if self.source is None:
            return self.cause if self.line is None else f"line {self.line}: {self.cause}"
        place = self.source if self.line is None else f"{self.source}:{self.line}"
        return f"{place}: {self.cause}"


class GameError(InputError):
    """A game's file is at fault: it cannot be loaded, or one of its rules cannot be run."""

    # The file's further faults, when it has several.
    others: tuple[GameError, ...] = ()


class LimitError(InputError):
    """The input is past one of the limits in `disputatio.limits`."""


class IllegalMoveError(DisputatioError):
    """A well-formed move breaks the game's rules.

    `verdict` has the rules that it breaks, and `move` is its text. If it came from a file, `source` and
    `line` say where.
    """

    def __init__(
        self, verdict: Verdict, move: str = "", source: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(verdict, move, source, line)
        self.verdict = verdict
        self.move = move
        self.source = source
        self.line = line

    def __str__(self) -> str:
        return str(self.verdict)


class OutOfTimeError(DisputatioError, TimeoutError):
    """The time limit passed before the answer was known. It never means "no"."""


class InstallError(DisputatioError):
    """SWI-Prolog is missing, damaged or too old. The message says how to mend it."""


class ServerError(DisputatioError):
    """A language model's server cannot be reached, or answers with an error."""


def wrong_type(wanted: str, value: object) -> InputError:
    return InputError(f"Expected {wanted}, not {value!r:.80}.")


def check_number(what: str, value: object, least: int, most: int | None = None) -> None:
    if not isinstance(value, int) or value < least or (most is not None and value > most):
        bound = "up" if most is None else f"to {most:,}"
        raise InputError(f"{what} must be a whole number from {least} {bound}, not {value!r}.")


def known_name(kind: str, name: Item, known: Collection[object], source: str | None = None) -> Item:
    """Return the name if it is known. Otherwise raise an InputError that suggests a known one."""
    if name not in known:
        raise InputError(unknown_name(kind, name, known), source)
    return name


def several(values: Iterable[Item], what: str) -> Iterable[Item]:
    """Return the values if they can be iterated. A string is refused: it would be taken letter by letter."""
    if isinstance(values, str | bytes) or not hasattr(values, "__iter__"):
        raise wrong_type(f"a list for {what}", values)
    return values


def unknown_name(kind: str, name: object, known: Iterable[object]) -> str:
    """The message for an unknown name. It suggests the nearest known name, and lists them if they are few."""
    from difflib import get_close_matches

    if isinstance(known, Sized) and len(known) > _NAMES_SEARCHED:
        known = ()
    names = {str(each).casefold(): str(each) for each in known}
    nearest = get_close_matches(str(name).casefold(), names, n=1)
    hint = f" Did you mean {names[nearest[0]]}?" if nearest else ""
    listed = f" Choose from: {', '.join(names.values())}." if 0 < len(names) <= 40 else ""
    return f"There is no {kind} named {name}.{hint}{listed}"
