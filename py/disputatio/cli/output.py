"""Printing for every command. Control characters are escaped, so users' text cannot steer a terminal."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from typing import Annotated, Any, Protocol

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]

# Control characters other than tab and new line, Unicode's line ends, and the marks that reorder text.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_TONES: dict[str, dict[str, Any]] = {"in": {"fg": "green"}, "out": {"fg": "red"}, "dim": {"dim": True}}


def escaped(text: str) -> str:
    """The text with each control character spelled as in JSON and in a quoted name, such as `\\u001b`."""
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def print_text(text: str) -> None:
    """Print a text that has its own line ends."""
    sys.stdout.write(escaped(text))


def print_lines(lines: Iterable[str]) -> None:
    """Print each on one line, even if it has a line end inside."""
    print_text("\n".join([*(line.replace("\n", "\\n") for line in lines), ""]))


def print_json(value: object) -> None:
    import json

    print_text(json.dumps(value, ensure_ascii=False) + "\n")


class Result(Protocol):
    def to_dict(self) -> object: ...


def print_result(result: Result, as_json: bool) -> None:
    if as_json:
        print_json(result.to_dict())
    else:
        print_text(f"{result}\n")


def print_notice(text: str) -> None:
    """Print a warning or an error, on standard error."""
    print(escaped(text), file=sys.stderr)


def say(*parts: str | tuple[str, str], err: bool = False) -> None:
    """Print the parts as one line, and flush. A (text, tone) pair is coloured: in, out or dim."""
    toned = (part if isinstance(part, tuple) else (part, "") for part in parts)
    styled = (typer.style(escaped(text), **_TONES[tone]) if tone else escaped(text) for text, tone in toned)
    typer.echo("".join(styled), err=err)


def write_output(path: str, text: str) -> None:
    """Write a file, or for `-`, print the text."""
    if path == "-":
        print_text(text)
    else:
        from disputatio.files import write_text

        write_text(path, text)
