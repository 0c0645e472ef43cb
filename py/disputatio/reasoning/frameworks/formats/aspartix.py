"""ASPARTIX: facts `arg(a).` and `att(a, b).`, in any order."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import count, filterfalse

from disputatio.errors import InputError
from disputatio.reasoning.frameworks.formats.numerals import aspartix_framework
from disputatio.reasoning.frameworks.formats.reading import check_size, chunks, error_at, excerpt, numbered
from disputatio.reasoning.frameworks.graph import AttackGraph

_QUOTED = r'"(?:[^"\\\n]|\\.)*+"'
# Unclosed quotes and block comments are matched too, so that no stretch of text is scanned twice.
_COMMENT = re.compile(rf"{_QUOTED}?|%\*(?s:.*?)(\*%|\Z)|%.*|^[^\S\n]*#(?![a-z]).*", re.MULTILINE)
_WORD = r"[\w'+\-]++(?:\.[\w'+\-]++)*+"
_NAME = rf"({_QUOTED}|{_WORD}(?:\([\w.'+\-, ]*+\))?)"
# Whatever is not a fact is matched to the end of the text, by the last group.
_FACT = re.compile(
    rf"(?i:att)\s*+\(\s*+{_NAME}\s*+,\s*+{_NAME}\s*+\)\s*+\.?\s*+"
    rf"|(?i:arg)\s*+\(\s*+{_NAME}\s*+\)\s*+\.?\s*+"
    r"|(\S(?s:.*))"
)
# These match facts as programs write them, which can be read several times as fast.
_TIDY_ARGUMENTS = re.compile(r"(?:arg\(\w++\)\.\n)*+", re.ASCII)
_TIDY_ATTACKS = re.compile(r"(?:att\(\w++, ?+\w++\)\.\n)*+", re.ASCII)
_ESCAPE = re.compile(r'\\([nr"\\])|\\u(00[0189][0-9a-f]|007f|20[26][0-9a-e])')
_ESCAPED = {"n": "\n", "r": "\r"}
_PLAIN = re.compile(r"(?!not\Z)[a-z][A-Za-z0-9_]*|0|[1-9][0-9]{0,8}")


def read(text: str, source: str | None) -> tuple[Sequence[str], AttackGraph]:
    text = _uncommented(text, source)
    if framework := aspartix_framework(text):
        check_size(len(framework[0]), source)
        return framework
    number: dict[str, int] = {}
    ends = array("i")
    unresolved: list[list[str]] = []
    for chunk in chunks(text, ").\n"):
        facts = _facts(chunk)
        if facts is None:
            raise _malformed(text, source)
        arguments, attacks = facts
        fresh = filterfalse(number.__contains__, arguments)
        number.update(zip(fresh, count(len(number) + 1), strict=False))
        check_size(len(number), source)
        try:
            ends.fromlist(numbered(attacks, number))
        except KeyError:
            unresolved.append(attacks)
    for attacks in unresolved:
        try:
            ends.fromlist(numbered(attacks, number))
        except KeyError as error:
            raise _undeclared(error.args[0], text, source) from None
    return tuple(number), AttackGraph(len(number), ends[::2], ends[1::2])


def write(names: Sequence[str], graph: AttackGraph) -> str:
    written = ["", *map(_written, names)]
    arguments = [f"arg({name}).\n" for name in written[1:]]
    attacks = [f"att({written[a]},{written[b]}).\n" for a, b in dict.fromkeys(graph.attacks)]
    return "".join(arguments + attacks) or "% No arguments.\n"


def _facts(text: str) -> tuple[list[str], list[str]] | None:
    """The arguments declared, and the two ends of each attack in turn. None if anything else is there."""
    if _TIDY_ARGUMENTS.fullmatch(text):
        return text[4:-3].split(").\narg("), []
    if _TIDY_ATTACKS.fullmatch(text):
        return [], text[4:-3].replace(").\natt(", ",").replace(" ", "").split(",")
    facts = _FACT.findall(text)
    if facts and facts[-1][3]:
        return None
    return _names(fact[2] for fact in facts), _names(end for fact in facts for end in fact[:2])


def _names(words: Iterable[str]) -> list[str]:
    return [_name(word) if word[-1] in '")' else word for word in words if word]


def _name(word: str) -> str:
    if word.startswith('"'):
        return _ESCAPE.sub(_unescaped, word[1:-1])
    return word.replace(" ", "")


def _unescaped(escape: re.Match[str]) -> str:
    """`\\u001b` and the like are how the commands print a control character."""
    return chr(int(escape[2], 16)) if escape[2] else _ESCAPED.get(escape[1], escape[1])


def _written(name: str) -> str:
    if _PLAIN.fullmatch(name):
        return name
    escaped = name.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\r", "\\r")
    return f'"{escaped}"'


def _uncommented(text: str, source: str | None) -> str:
    def kept(found: re.Match[str]) -> str:
        if found[1] == "":
            raise error_at(text, found.start(), source, "The comment that `%*` opens has no closing `*%`.")
        return found[0] if found[0].startswith('"') else " " + "\n" * found[0].count("\n")

    last = max(text.rfind("%"), text.rfind("#"))
    if last < 0:
        return text
    # Only the text up to the last comment is searched, since most large files have comments only at the top.
    end = text.find("\n", last) + 1 or len(text)
    return _COMMENT.sub(kept, text[:end]) + text[end:]


def _malformed(text: str, source: str | None) -> InputError:
    position = next(fact.start() for fact in _FACT.finditer(text) if fact[4])
    if text[position] == "?":
        cause = "`?` marks an incomplete argumentation framework, which is another formalism."
    else:
        cause = f"Expected a fact such as `arg(a).` or `att(a, b).`, but found {excerpt(text, position)}."
    return error_at(text, position, source, cause)


def _undeclared(name: str, text: str, source: str | None) -> InputError:
    position = next(fact.start() for fact in _FACT.finditer(text) if name in _names(fact.group(1, 2)))
    cause = f"The attack names {name}, which is not an argument. Declare it with `arg({_written(name)}).`"
    return error_at(text, position, source, cause)
