"""Trivial Graph Format: a line an argument, a line `#`, and a line an attack. Labels are ignored."""

from __future__ import annotations

import re
from array import array
from collections.abc import Sequence
from itertools import chain

from disputatio.errors import InputError
from disputatio.reasoning.frameworks.formats.reading import check_size, chunks, error_at, excerpt, numbered
from disputatio.reasoning.frameworks.graph import Graph

SEPARATOR = re.compile(r"^[^\S\n]*+#[^\S\n]*+$", re.MULTILINE)
# Any other line that starts with # or % is a comment.
_NODE = re.compile(r"^[^\S\n]*+([^\s#%]\S*+)", re.MULTILINE)
_EDGE = re.compile(r"^[^\S\n]*+([^\s#%]\S*+)[^\S\n]*+(\S*+)", re.MULTILINE)


def read(text: str, source: str | None) -> tuple[Sequence[str], Graph]:
    separator = SEPARATOR.search(text)
    if not separator:
        cause = "There is no line with `#` alone, which goes between the arguments and the attacks."
        raise error_at(text, len(text.rstrip()), source, cause)
    names = tuple(dict.fromkeys(_NODE.findall(text, 0, separator.start())))
    check_size(len(names), source)
    number = {name: index for index, name in enumerate(names, 1)}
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
    return names, Graph(len(names), ends[::2], ends[1::2])


def write(names: Sequence[str], graph: Graph) -> str:
    for name in names:
        if not _NODE.fullmatch(name) or name[0].isspace():
            raise InputError(f"TGF cannot hold the name {name!r}. The ASPARTIX format can hold any name.")
    written = ["", *names]
    attacks = [f"{written[source]} {written[target]}" for source, target in dict.fromkeys(graph.attacks)]
    return "\n".join([*names, "#", *attacks, ""])
