"""Trivial Graph Format: a line for each argument, a line `#`, and a line for each attack."""

from __future__ import annotations

import json
import re
from array import array
from collections.abc import Container, Sequence
from itertools import chain

from disputatio.reasoning.frameworks.formats.reading import check_size, chunks, error_at, excerpt, numbered
from disputatio.reasoning.frameworks.graph import AttackGraph

SEPARATOR = re.compile(r"^[^\S\n]*+#[^\S\n]*+$", re.MULTILINE)
# Any other line that starts with # or % is a comment.
_NODE = re.compile(r"^[^\S\n]*+([^\s#%]\S*+)", re.MULTILINE)
_LABELLED = re.compile(r"^[^\S\n]*+([^\s#%]\S*+)(.*)", re.MULTILINE)
_ARROWS = frozenset(["->", "=>"])
_EDGE = re.compile(r"^[^\S\n]*+([^\s#%]\S*+)[^\S\n]*+(\S*+)", re.MULTILINE)


def read(text: str, source: str | None) -> tuple[Sequence[str], AttackGraph]:
    separator = SEPARATOR.search(text)
    if not separator:
        cause = "There is no line with `#` alone, which goes between the arguments and the attacks."
        raise error_at(text, len(text.rstrip()), source, cause)
    declared = _NODE.findall(text, 0, separator.start())
    names = tuple(dict.fromkeys(declared))
    check_size(len(names), source)
    number = {name: index for index, name in enumerate(names, 1)}
    has_attacks = bool(_EDGE.search(text, separator.end()))
    if len(names) < len(declared) or not has_attacks or number.keys() & _ARROWS:
        _check_labels(text, separator.start(), source, () if has_attacks else number)
    ends = array("i")
    try:
        for chunk in chunks(text, "\n", separator.end()):
            ends.fromlist(numbered(list(chain.from_iterable(_EDGE.findall(chunk))), number))
    except KeyError as error:
        name = error.args[0]
        edge = next(edge for edge in _EDGE.finditer(text, separator.end()) if name in edge.groups())
        cause = (
            f"The attack names {name}, which is not among the arguments above the `#`."
            if name
            else f"Expected an attack as two names, but found {excerpt(text, edge.start(1))}."
        )
        raise error_at(text, edge.start(), source, cause) from None
    return names, AttackGraph(len(names), ends[::2], ends[1::2])


def _check_labels(text: str, end: int, source: str | None, attackable: Container[str]) -> None:
    """Refuse a line above the `#` that is not a name with its label, since the rest of it would be lost."""
    labels: dict[str, list[str]] = {}
    for line in _LABELLED.finditer(text, 0, end):
        name, label = line[1], line[2].split()
        first = label[0] if label else None
        if name in _ARROWS or first in _ARROWS:
            cause = "has an arrow. In TGF, an attack is two names, below the `#`."
        elif first != name and first in attackable:
            cause = "looks like an attack, but the `#` comes after it. Put the `#` before the attacks."
        elif labels.setdefault(name, label) != label:
            cause = (
                f"declares {name} a second time. A name is one word, and the rest of its line is a label."
                " Attacks go below the `#`."
            )
        else:
            continue
        raise error_at(text, line.start(), source, f"The line {excerpt(text, line.start(1))} {cause}")


def write(names: Sequence[str], graph: AttackGraph) -> str:
    """If any name is not one word, the arguments are numbered from 1, with their names as labels."""
    if all(_NODE.fullmatch(name) and not name[0].isspace() and name not in _ARROWS for name in names):
        written, nodes = ["", *names], names
    else:
        written = list(map(str, range(len(names) + 1)))
        nodes = [f"{number} {_label(name)}" for number, name in enumerate(names, 1)]
    attacks = [f"{written[source]} {written[target]}" for source, target in dict.fromkeys(graph.attacks)]
    return "\n".join([*nodes, "#", *attacks, ""])


def _label(name: str) -> str:
    """The name as a label. It is quoted if it would break its line, or could be taken for an attack."""
    is_plain = name.isprintable() and re.match(r'[^\W\d]|[~"]', name)
    return name if is_plain else json.dumps(name, ensure_ascii=False)
