"""Rewriting what people type in files of facts so that Prolog can read it. Names keep their meaning."""

from __future__ import annotations

import re

# Prolog takes `~~` and `->~` for single symbols, and knows no logical signs or curly quotes.
_SIGNS = {"~": " ~", "¬": " ~", "∧": " & ", "∨": " | ", "→": " -> "}
# SWI-Prolog 10 refuses Unicode's other spaces, such as the no-break one.
_SPACES = "\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_SIGNS |= dict.fromkeys(_SPACES, " ")
# It also refuses the marks that reorder text, even in comments and names, unless they are written as escapes.
_MARKS = {code: f"\\u{code:04x}" for code in [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]}
_UNREADABLE = ("~~", "&~", ">~", "=~", "-~", *"¬∧∨→“‘", *_SPACES, *map(chr, _MARKS))
# ASP lets a fact follow a full stop at once, where Prolog needs a space.
_FOREIGN_SIGNS = {").": "). ", "<=": " =< ", "!=": r" \= "}
_FOREIGN = re.compile(r"\)\.(?=[a-z])|<=(?![=>])|!=(?!=)")
_PIECES = re.compile(
    r"""%.* | /\*(?s:.*?)(?:\*/|\Z) | "(?:[^"\\]|\\(?s:.))*+"? | '(?:[^'\\]|\\(?s:.))*+'?
      | “((?:[^”\\]|\\(?s:.))*+)” | ‘((?:[^’\\]|\\(?s:.))*+)’ | [“‘]((?s:.*))
      | """
    + f"[{''.join(_SIGNS)}] | {_FOREIGN.pattern}",
    re.VERBOSE,
)
_BARE_QUOTE = re.compile(r'(?s)(\\.)|"')


def respaced(text: str) -> str:
    """The text with signs, spaces and quotes that Prolog can read. Prolog calls this for each file."""
    return _PIECES.sub(_respaced, text) if any(sign in text for sign in _UNREADABLE) else text


def _respaced(piece: re.Match[str]) -> str:
    if not piece.lastindex:
        return _SIGNS.get(piece[0]) or _escaped(piece[0])
    name = _BARE_QUOTE.sub(lambda found: found[1] or '\\"', _escaped(piece[piece.lastindex]))
    return f'"{name}"' if piece[3] is None else f'"{name}'


def _escaped(text: str) -> str:
    return text if text.isascii() else text.translate(_MARKS)


def respelled(text: str) -> str:
    """A theory's text with `<=` and `!=` as Prolog spells them, and a space after each fact's full stop."""
    if not _FOREIGN.search(text):
        return text
    return _PIECES.sub(lambda piece: _FOREIGN_SIGNS.get(piece[0], piece[0]), text)
