"""Formulas and arguments as values. Prolog reads and prints them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from disputatio import limits
from disputatio.errors import LimitError, several
from disputatio.files import clean
from disputatio.solvers.prolog import predicate

_canonical = predicate("syntax/texts", "canonical")
_quoted_name = predicate("syntax/texts", "quoted_name")
_content_parts = predicate("syntax/texts", "content_parts")
worded = predicate("syntax/words", "worded")
_check_readable = predicate("syntax/facts", "check_readable")


class Formula(str):
    """A formula or an argument, as a string in canonical spelling. It compares and hashes as that string."""

    __slots__ = ()

    def __new__(cls, text: str) -> Formula:
        return text if isinstance(text, Formula) else printed(_canonical(clean(text)))

    @staticmethod
    def named(words: str) -> Formula:
        """The atomic statement with this name, which may be any sentence."""
        return printed(_quoted_name(clean(words)))

    @property
    def functor(self) -> str:
        """The outermost symbol: an unquoted name, a connective, `since`, or `[]` for a list."""
        return _parts(self)[1]

    @property
    def parts(self) -> tuple[Formula, ...]:
        """The operands of `functor`. An argument's are its conclusion, its list of premises and any rule."""
        return _parts(self)[2]

    @property
    def is_atomic(self) -> bool:
        """Whether this is a single name, such as a word or a sentence in quotes."""
        return _parts(self)[0] == "name"

    @property
    def is_argument(self) -> bool:
        """Whether this is an argument, such as `p since [q]`, and not a bare formula."""
        return _parts(self)[0] == "argument"

    @property
    def conclusion(self) -> Formula:
        """An argument's conclusion. A bare formula is its own conclusion."""
        return self.parts[0] if self.is_argument else self

    @property
    def premises(self) -> tuple[Formula, ...]:
        """The premises of an argument's last step, which may be arguments. A bare formula has none."""
        return self.parts[1].parts if self.is_argument else ()

    @property
    def rule(self) -> Formula | None:
        """The rule that an argument's last step names with `by`, or None."""
        return self.parts[2] if self.is_argument and len(self.parts) == 3 else None

    @property
    def inference(self) -> Formula | None:
        """For `c since [a, b]`, the formula `follows(c, [a, b])`, whose negation undercuts that step."""
        if not self.is_argument:
            return None
        return Formula(
            f"follows({self.conclusion}, [{', '.join(each.conclusion for each in self.premises)}])"
        )

    def since(self, premises: Iterable[str], by: str | None = None) -> Formula:
        """The argument for this formula from the premises. `by` names the rule that it uses."""
        rule = "" if by is None else f" by ({Formula(by)})"
        listed = ", ".join(map(Formula, several(premises, "the premises")))
        return Formula(f"({self}) since [{listed}]{rule}")

    def __invert__(self) -> Formula:
        """The negation, with no double negation added."""
        kind, functor, parts = _parts(self)
        return parts[0] if (kind, functor, len(parts)) == ("compound", "~", 1) else Formula(f"~({self})")

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _unpickled, (str(self),)


# This makes a `Formula` of text that Prolog printed, without parsing it again.
printed: Callable[[str], Formula] = partial(str.__new__, Formula)


def steps(argument: Formula) -> Iterator[Formula]:
    """The argument and each argument within it, down to its premises."""
    waiting = [argument]
    while waiting:
        yield (part := waiting.pop())
        waiting += reversed(part.premises)


def plain_words(formula: str, theory_key: int | str) -> str:
    """A theory's formula or argument in words, as plain text. For a dialogue's, see dialogue/words.py."""
    pieces = worded(str(formula), "alone", "none", theory_key)
    return "".join(piece if isinstance(piece, str) else piece[0] for piece in pieces)


def readable_facts(text: str) -> str:
    """Return a theory's printed facts, or raise LimitError if they could not be read back.

    Printing adds brackets and escapes, which can take a fact past a limit.
    """
    try:
        _check_readable("\n".join(fact for fact in text.split("\n") if len(fact) >= limits.NESTING))
    except LimitError as error:
        raise LimitError(f"The theory cannot be saved, since it would not load. {error.cause}") from None
    return text


def _unpickled(text: str) -> Formula:
    return printed(text)


@lru_cache(maxsize=4096)
def _parts(formula: Formula) -> tuple[str, str, tuple[Formula, ...]]:
    kind, functor, *parts = _content_parts(str(formula))
    return kind, functor, tuple(map(printed, parts))
