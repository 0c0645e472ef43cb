"""ICCMA 2023: `p af N`, then a line `i j` for each attack. The arguments are named 1 to N."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from disputatio.reasoning.frameworks.formats.numerals import iccma_graph
from disputatio.reasoning.frameworks.formats.reading import check_size, chunks, error_at, excerpt
from disputatio.reasoning.frameworks.graph import AttackGraph

_COMMENT = re.compile(r"[#%].*")
_HEADER = re.compile(r"p[^\S\n]+af[^\S\n]+([0-9]{1,18})[^\S\n]*$", re.IGNORECASE | re.MULTILINE)
# The first form is the usual one, and is only there because it is matched faster.
_ATTACKS = re.compile(
    r"(?:[0-9]{1,9}+ [0-9]{1,9}+\n|\s++|[0-9]{1,9}+[^\S\n]++[0-9]{1,9}+[^\S\n]*+(?:\n|\Z))*+"
)


class _Numerals(Sequence[str]):
    """The names "1" to "N", made only when they are needed."""

    def __init__(self, size: int) -> None:
        self._numbers = range(1, size + 1)

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(str, self._numbers)

    def __getitem__(self, index: Any) -> Any:
        found = self._numbers[index]
        return tuple(map(str, found)) if isinstance(found, range) else str(found)


def read(text: str, source: str | None) -> tuple[Sequence[str], AttackGraph]:
    if "#" in text or "%" in text:
        text = _COMMENT.sub("", text)
    start = len(text) - len(text.lstrip())
    header = _HEADER.match(text, start)
    if not header:
        found = excerpt(text, start) if start < len(text) else "nothing"
        cause = f"Expected `p af N`, where N is the number of arguments, but found {found}."
        raise error_at(text, start, source, cause)
    size = int(header[1])
    check_size(size, source, text.count("\n", 0, start) + 1)
    attacks = _ATTACKS.match(text, header.end())
    if attacks and attacks.end() < len(text):
        cause = (
            f"Expected an attack as two numbers from 1 to {size}, but found {excerpt(text, attacks.end())}."
        )
        raise error_at(text, attacks.end(), source, cause)
    if graph := iccma_graph(text[header.end() :], size):
        return _Numerals(size), graph
    ends = array("i")
    for chunk in chunks(text, "\n", header.end()):
        numbers = list(map(int, chunk.split()))
        if numbers and (min(numbers) < 1 or max(numbers) > size):
            words = re.compile("[0-9]+").finditer(text, header.end())
            word = next(word for word in words if not 1 <= int(word[0]) <= size)
            cause = f"There is no argument {word[0]}: `p af {size}` numbers them from 1 to {size}."
            raise error_at(text, word.start(), source, cause)
        ends.fromlist(numbers)
    return _Numerals(size), AttackGraph(size, ends[::2], ends[1::2])


def write(names: Sequence[str], graph: AttackGraph) -> str:
    """The format has only numbers. Unless the names are 1 to N, they are kept as comments, in order."""
    numerals = _Numerals(graph.size)
    if set(names) == set(numerals):
        written, comments = ["", *names], []
    else:
        written, comments = ["", *numerals], [f"# {' '.join(name.split())}\n" for name in names]
    attacks = [f"{written[source]} {written[target]}\n" for source, target in dict.fromkeys(graph.attacks)]
    return "".join([f"p af {graph.size}\n", *comments, *attacks])
