"""A game's reply diagram: a node for each locution, and an arrow from each reply to what it replies to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from disputatio.pictures.graph import Edge, Node, draw

if TYPE_CHECKING:
    from disputatio.authoring.description import Description

_ARROWS: dict[str, tuple[Literal["attack", "surrender", "support"], str]] = {
    "attack": ("attack", "attacks"),
    "surrender": ("surrender", "surrenders"),
    "partial_surrender": ("surrender", "in part"),
    "answer": ("support", "answers"),
}


def reply_diagram(game: Description) -> str:
    nodes, edges = [], []
    for path, each in _games(game, ""):
        forms = {locution.key: locution.form for locution in each.locutions}
        arrows = dict.fromkeys((r.reply_key, r.target_key, r.kind) for r in each.replies if r.target_key)
        forms |= {key: "anything" for arrow in arrows for key in arrow[:2] if key not in forms}
        nodes += [Node((path, key), form, caption=path) for key, form in forms.items()]
        edges += [Edge((path, reply), (path, target), *_ARROWS[kind]) for reply, target, kind in arrows]
    return draw(nodes, edges)


def _games(game: Description, path: str) -> Iterator[tuple[str, Description]]:
    yield path, game
    for part in game.parts:
        yield from _games(part.game, f"{path}.{part.name}".lstrip("."))
