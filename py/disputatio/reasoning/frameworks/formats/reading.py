"""What the readers share."""

from __future__ import annotations

import re
from collections.abc import Iterator
from operator import itemgetter

from disputatio import limits
from disputatio.errors import InputError, LimitError

_CHUNK_CHARACTERS = 1 << 16
_EXCERPT_CHARACTERS = 60
ABA_HEADER = re.compile(r"p[^\S\n]+aba\b", re.IGNORECASE)


def chunks(text: str, boundary: str, start: int = 0) -> Iterator[str]:
    """The text in pieces that end at a boundary, so that a large file's words are never all in memory."""
    while start < len(text):
        found = text.find(boundary, start + _CHUNK_CHARACTERS)
        end = len(text) if found < 0 else found + len(boundary)
        yield text[start:end]
        start = end


def numbered(ends: list[str], number: dict[str, int]) -> list[int]:
    """The number of each name in `ends`, which has two for each attack. An unknown name raises `KeyError`."""
    # In a large dictionary, one call for many names is much faster than a call for each.
    return list(itemgetter(*ends)(number)) if ends else []


def error_at(text: str, position: int, source: str | None, cause: str) -> InputError:
    return InputError(cause, source, text.count("\n", 0, position) + 1)


def excerpt(text: str, position: int) -> str:
    """The rest of the line, fit to be quoted in a message."""
    line = text[position : position + _EXCERPT_CHARACTERS + 1].partition("\n")[0].strip()
    line = line if len(line) <= _EXCERPT_CHARACTERS else f"{line[:_EXCERPT_CHARACTERS]}..."
    return f"`{''.join(each if each.isprintable() else ascii(each)[1:-1] for each in line)}`"


def check_size(size: int, source: str | None, line: int | None = None) -> None:
    if size > limits.FRAMEWORK_ARGUMENTS:
        cause = f"The framework has more than the limit of {limits.FRAMEWORK_ARGUMENTS:,} arguments."
        raise LimitError(cause, source, line)
