"""The first text of a new game."""

from __future__ import annotations

import re
import textwrap
from pathlib import Path

from disputatio.dialogue import load_game
from disputatio.documents import one_line
from disputatio.errors import InputError
from disputatio.files import FilePath, create_text, source_name

_BLANK = """\
players([white, black]).
turns(strict, single).
store(commitments, each, set, public).

locution(claim(P), "{P}.").
locution(retract(P), "I take back {P}.").

% What happens

effect(commit, claim(P), [add(speaker, P)], "A claim commits its speaker to {P}.").
effect(release, retract(P), [remove(speaker, P)], "A retraction ends the commitment to {P}.").

% What may be said

require(held, retract(P), [holds(speaker, P)], "{speaker} is not committed to {P}.").

% What the moves mean, for `verify`, `review`, exports and agents

commitments(commitments).
means(claim(P), asserts(P)).
means(retract(P), retracts(P)).

% Examples, which `disputatio lint` plays

example("A claim can be retracted",
        ["white: claim(p)", "black: claim(q)", "white: retract(p)"],
        [lacks(white, p), holds(black, q)]).
example("Only a commitment can be retracted", ["white: retract(p)"], [refused(held)]).
"""


def new_game(path: FilePath, extends: str | None = None) -> Path:
    """Write a small game to build on, or an empty variant of `extends`, and return its file.

    `.pl` is added to a path without it. A file that is there already is never replaced.
    """
    given = Path(path)
    name = given.name.removesuffix(".pl")
    if not re.fullmatch(r"[^\W\d_][\w-]*", name):
        raise InputError(
            f"A game's name has letters, digits, _ and -, and starts with a letter, unlike {name!r}."
        )
    file = given.with_name(f"{name}.pl")
    text = first_text(name) if extends is None else _heading(name) + _variant(extends, file)
    if not create_text(file, text):
        raise InputError("The file is there already. Choose another name.", source_name(file))
    return file


def first_text(name: str) -> str:
    """A small game to build on."""
    return f"{_heading(name)}\n{_BLANK}"


def _heading(name: str) -> str:
    title = re.sub("[_-]", " ", name).capitalize()
    return f'game({_atom(name)}, "{title}").\nabout("Say here what the game is for.").\n'


def _atom(name: str) -> str:
    return name if re.fullmatch(r"[a-z]\w*", name, re.ASCII) else f'"{name}"'


def _variant(parent: str, file: Path) -> str:
    name = Path(parent).name.removesuffix(".pl")
    neighbour = file.with_name(f"{name or '_'}.pl")
    if not re.fullmatch(r"\w[\w-]*", name) or (parent != name and not _same(Path(parent), neighbour)):
        raise InputError(
            f"A game can extend a shipped game or a file in its own folder, and {parent} is neither."
        )
    if not neighbour.is_file():
        name = name.lower()
    game = load_game(neighbour if neighbour.is_file() else name).description
    ids = ", ".join(dict.fromkeys(rule.id for rule in game.rules))
    forms = ", ".join(locution.form for locution in game.locutions)
    comments = [
        f"A rule with a new id is added. One with an id of {name}'s replaces it, and drop(Id) removes it.",
        f"Its rules: {ids or 'none'}.",
        f"Its locutions: {forms or 'those of its parts'}.",
        "Say what a new locution means with a fact such as means(deny(P), denies(P)).",
    ]
    lines = [line for comment in comments for line in textwrap.wrap(one_line(comment), 108)]
    return f"extends({_atom(name)}).\n\n" + "".join(f"% {line}\n" for line in lines)


def _same(path: Path, other: Path) -> bool:
    return path.is_file() and path.resolve() == other.resolve()
