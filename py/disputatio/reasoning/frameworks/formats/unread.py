"""Recognising formats that disputatio does not read, so that an error can name the format."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from disputatio.errors import InputError, LimitError

_LOOKED_AT = 100_000
_START = r"\A(?:\s++|[%#].*+|//.*+)*+"
_LINE = r"^[^\S\n]*+"
# Each format's name, its suffixes, and a pattern that occurs in it but in none of the formats that are read.
_FORMATS = [
    ("GraphML", ".graphml", r"<graphml\b"),
    ("RDF", ".rdf .ttl .owl", rf"<rdf:RDF\b|{_START}@prefix\b"),
    ("Araucaria's AML", ".aml", r"<!DOCTYPE ARG\b|<ARG>"),
    ("XML", ".xml", r"\A\s*+<[?!A-Za-z][^\n>]*+>"),
    ("a Graphviz graph", ".dot .gv", rf"{_START}(?:strict\s+)?(?:di)?graph\b[^\n(]*?\s?\{{"),
    ("a framework with collective attacks (SETAF)", ".setaf", rf"{_START}p\s+setaf\b|{_LINE}mem\(\w+,"),
    ("a graph in DIMACS's format, for `disputatio colour`", ".col", rf"{_LINE}p (?:edge|col) \d"),
    ("a DIMACS formula", ".cnf", rf"{_LINE}p w?cnf \d"),
    ("ABA in ABAplus's format", "", rf"{_LINE}my(?:Asm|Rule)\("),
    ("an abstract dialectical framework (ADF)", ".adf", r"(?:^|\)\.)[^\S\n]*+ac\(\w+,"),
    ("a bipolar framework, with supports", ".baf", r"(?:^|\.)[^\S\n]*+(?:support|supp?)\(\w+, ?\w+\)"),
    ("ABA in Tweety's format", "", rf"{_START}\{{[\w\s,()]++\}}|{_LINE}not \w+ *+= *+\w+ *+$"),
    ("a defeasible logic program (DeLP)", ".delp", rf"{_LINE}~?\w[\w(), ]*+(?:-<|<-.*\.[^\S\n]*+$)"),
    ("ABA in Tweety's format", "", rf"{_LINE}\w[\w(), ]*+<-"),
    ("Carneades's YAML", "", r"^(?:statements|argument_schemes|issues):[^\S\n]*+$"),
    ("Argdown", ".argdown .ad", rf"{_LINE}(?:[-+] )?(?:\[[^\]\n]++\]|<[^>\n]++>): "),
    ("brat's annotations", ".ann", r"\AT\d+\t\w+ \d+ \d+"),
]
# A string in JSON could match any of the patterns above, so JSON is tried only against these.
_JSON_FORMATS = [
    ("a saved dialogue, for `disputatio check`", "", r'"format"\s*:\s*"disputatio dialogue"'),
    ("ABA in JSON", "", r'\A(?=(?s:.*?)"assumptions"\s*:)(?=(?s:.*?)"language"\s*:)'),
    ("a map in arguebuf's JSON", "", r'"nodes"\s*:\s*\{\s*"[^"]*+"\s*:\s*\{\s*"(?:atom|scheme)"'),
    ("a map in SADFace's JSON", "", r'"type"\s*:\s*"atom"'),
    ("Argdown's JSON", "", r'\A\s*+\{(?=(?s:.*?)"statements"\s*:\s*\{)(?=(?s:.*?)"arguments"\s*:\s*\{)'),
]
_READ = (
    "Frameworks are read in ASPARTIX's, ICCMA's and PyArg's formats and in TGF, and ABA in ICCMA's and"
    " ASPforABA's. Theories are read from our facts, AIF, ASPforASPIC, PyArg, TOAST and Tweety's .aspic."
)


def unread(what: str, source: str | None) -> InputError:
    return InputError(f"This is {what}, and cannot be read as a framework or a theory. {_READ}", source)


@contextmanager
def naming_the_format(text: str, source: str | None) -> Iterator[None]:
    """If reading fails on a file in one of these formats, name the format in place of the reader's error."""
    try:
        yield
    except LimitError:
        raise
    except InputError:
        start, suffix = text[:_LOOKED_AT], PurePath(source or "").suffix.lower()
        formats = _JSON_FORMATS if re.match(r'\s*\{\s*"', start) else _FORMATS
        by_content = (name for name, _, sign in formats if re.search(sign, start, re.MULTILINE))
        by_suffix = (name for name, suffixes, _ in formats if suffix in suffixes.split())
        if name := next(by_content, None) or next(by_suffix, None):
            raise unread(name, source) from None
        raise
