"""Headings, paragraphs and tables, as plain text or as Markdown. Any markup in the text is escaped."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\`*\[\]<|~#$]|&(?=[\w#])|(?<![^\W_])_|_(?![^\W_])|^[>+=-]")


class Code(str):
    """Text that Markdown sets as code."""


@dataclass(frozen=True)
class Heading:
    text: str
    level: int


@dataclass(frozen=True)
class Table:
    """Each cell is a list of lines, and a row's first cell is its name.

    In plain text, a `labelled` table shows each row as a block, with each cell beside its column's head.
    """

    heads: Sequence[str]
    rows: Sequence[Sequence[Sequence[str]]]
    labelled: bool = False


Block = Heading | Table | str


def one_line(text: str) -> str:
    """The text with a space for each line end or control character, which could steer a terminal."""
    return _CONTROL.sub(" ", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def plain_text(blocks: Iterable[Block], width: int) -> str:
    return "\n\n".join("\n".join(_plain(block, max(width, 40))) for block in blocks) + "\n"


def _plain(block: Block, width: int) -> Iterator[str]:
    if isinstance(block, Heading):
        yield one_line(block.text)
        yield ("=" if block.level == 1 else "-") * len(block.text)
    elif isinstance(block, str):
        yield _wrapped("", block, width)
    elif block.labelled:
        margin = max(map(len, block.heads[2:])) + 4
        for index, ((name,), (gloss,), *cells) in enumerate(block.rows):
            if index:
                yield ""
            yield _wrapped(f"{name}  ", gloss, width)
            for head, cell in zip(block.heads[2:], cells, strict=True):
                yield from _beside(f"  {head}", cell, margin, width)
    else:
        margin = min(max(len(row[0][0]) for row in block.rows) + 2, width // 4)
        for (name,), *cells in block.rows:
            yield from _beside(name, [line for cell in cells for line in cell] or [""], margin, width)


def _beside(label: str, lines: Sequence[str], margin: int, width: int) -> Iterator[str]:
    if len(label) + 2 > margin:
        yield one_line(label)
        label = ""
    for index, line in enumerate(lines):
        yield _wrapped(("" if index else label).ljust(margin), line, width)


def _wrapped(start: str, text: str, width: int) -> str:
    hanging = " " * (len(start) + 2) if start else ""
    wrapper = textwrap.TextWrapper(
        width, one_line(start), hanging, break_on_hyphens=False, break_long_words=False
    )
    return wrapper.fill(one_line(text)) or one_line(start).rstrip()


def markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_marked, blocks)) + "\n"


def _marked(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'#' * min(block.level, 6)} {_escaped(block.text)}"
    if isinstance(block, str):
        return _escaped(block)
    used = [index for index in range(len(block.heads)) if any(row[index] for row in block.rows)]
    rows = [[block.heads[index] for index in used], ["---"] * len(used)]
    rows += [["<br>".join(map(_escaped, row[index])) for index in used] for row in block.rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


def _escaped(text: str) -> str:
    if isinstance(text, Code) and not re.search(r"[`\\]", text):
        return "`" + one_line(text).replace("|", r"\|") + "`"
    return _MARKUP.sub(r"\\\g<0>", one_line(text).strip())
