"""The parts of a theory that is built in Python, checked and made ready for Prolog."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any, Literal

from disputatio import limits
from disputatio.errors import InputError, LimitError, several
from disputatio.files import clean
from disputatio.reasoning.theories.handles import Handle, door, new_theory
from disputatio.solvers.respelling import respelled

# A fact's name and its arguments, each the text of a formula or a list of those.
Item = list[Any]


def text(formula: object) -> str:
    if not isinstance(formula, str):
        raise InputError(f"A formula is a string, not {formula!r}.")
    return str(formula) if formula.isascii() else clean(formula)


def texts(formulas: Iterable[str], what: str) -> list[str]:
    return [text(formula) for formula in several(formulas, what)]


def leaves(kind: str, formulas: Iterable[str]) -> list[Item]:
    return [[kind, text(formula)] for formula in several(formulas, f"{kind}s")]


def rules(kind: str, triples: Iterable[Any]) -> list[Item]:
    sized = (_sized(each, 3, "A rule is (name, body, head)") for each in several(triples, kind))
    return [[kind, text(name), _conditions(body, "a rule's body"), text(head)] for name, body, head in sized]


def pairs(kind: str, couples: Iterable[Any]) -> list[Item]:
    sized = (_sized(each, 2, "A contrary or a preference is a pair") for each in several(couples, "pairs"))
    return [[kind, text(left), text(right)] for left, right in sized]


def contraries(given: Iterable[Any]) -> list[Item]:
    """Pairs, each of which may have a list of comparisons as a third part."""
    found: list[Item] = []
    for each in several(given, "pairs"):
        if isinstance(each, tuple | list) and len(each) == 3:
            found.append(["contrary_of", text(each[0]), text(each[1]), _conditions(each[2], "comparisons")])
        else:
            found += pairs("contrary_of", [each])
    return found


def settings(ordering: str, comparison: str, transposition: bool) -> list[Item]:
    found: list[Item] = [] if ordering == "none" else [["ordering", text(ordering)]]
    if comparison != "elitist":
        found.append(["comparison", text(comparison)])
    return [*found, ["closure", "transposition"]] if transposition else found


def name_unnamed_rules(items: list[Item], written: str) -> None:
    """Name each rule after its place among the items, with a name that the file's text does not use."""
    taken = set(re.findall(r"rule_\w+", written))
    for number, item in enumerate(items, 1):
        if item[1] is None:
            name = f"rule_{number}"
            while name in taken:
                name += "_"
            item[1] = name


def check_parts(count: int, source: str | None = None) -> None:
    if count > limits.THEORY_PARTS:
        cause = f"The file has more than the limit of {limits.THEORY_PARTS:,} lines, nodes, edges or facts."
        raise LimitError(cause, source)


def built(
    items: list[Item],
    variables: list[str] | Literal["capitalised", "literal"],
    placed: Callable[[InputError, int], InputError] | None = None,
    base: int = 0,
) -> Handle:
    """Build the theory of the items, added to the facts of the theory whose key is `base`, if any.

    `variables` lists the names that are variables. With "capitalised", a compound's capitalised arguments
    are. With "literal", each text is one name and is not parsed. `placed` takes an error and the index of the
    item at fault, and returns the error with its place in the file.
    """
    try:
        return new_theory(door("theory_from_items"), base, variables, items)
    except InputError as error:
        if error.line is None:
            raise
        if placed:
            raise placed(error, error.line - 1) from None
        kind, *parts = items[error.line - 1]
        raise type(error)(f"In {kind}({', '.join(map(repr, parts))[:200]}): {error.cause}") from None


def _conditions(given: Iterable[str], what: str) -> list[str]:
    return [respelled(each) if "=" in each else each for each in texts(given, what)]


def _sized(value: Any, size: int, shape: str) -> Any:
    if not isinstance(value, tuple | list) or len(value) != size:
        raise InputError(f"{shape}, not {value!r}.")
    return value
