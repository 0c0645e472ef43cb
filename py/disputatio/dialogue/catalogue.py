"""The list of games, grouped by what they are for."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from disputatio.dialogue import kernel
from disputatio.dialogue.games import Game
from disputatio.dialogue.sources import SHIPPED, game_names
from disputatio.files import read_text

# The heading of each purpose, in the order of the list.
_GROUPS = {
    "persuasion": "Persuasion",
    "inquiry": "Inquiry",
    "negotiation": "Negotiation",
    "deliberation": "Deliberation",
    "semantics": "Semantics",
    "agent_protocol": "Agent protocols",
    None: "Other games",
}


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    about: str
    purpose: str | None
    group: str


def catalogue(own: Iterable[tuple[str, Game]] = ()) -> dict[str, list[Entry]]:
    """The games under each heading: first any `own`, then the shipped ones, without compiling those."""
    rows = [(name, game.title, game.about, game.description.purpose) for name, game in own]
    for name in game_names():
        title, about, purpose = kernel.heading(read_text(SHIPPED / f"{name}.pl"))
        rows.append((name, title, about, purpose or None))
    groups = {
        group: [Entry(*row, group) for row in rows if row[-1] == purpose]
        for purpose, group in _GROUPS.items()
    }
    return {group: entries for group, entries in groups.items() if entries}
