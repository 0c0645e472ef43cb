"""Write docs/games.md from the shipped games' files."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from disputatio import game_names
from disputatio.authoring import Description, describe
from disputatio.dialogue.catalogue import catalogue as by_purpose
from disputatio.documents import Block, Code, Heading, Table, markdown

PAGE = Path(__file__).parent.parent / "docs" / "games.md"

INTRODUCTION = """\
# The games

`disputatio describe NAME` prints a game's rules in full, and its file is `games/NAME.pl`. A variant's entry
has only what differs from its parent's. `python tools/catalogue.py` writes this page from those files.

[The papers](papers.md) gives the titles of Wells 2006 and the other main sources.
"""


def catalogue() -> str:
    games = {name: describe(name) for name in game_names()}
    index = ""
    blocks: list[Block] = []
    for heading, group in by_purpose().items():
        blocks.append(Heading(f"Games for {heading.lower()}", 2))
        for place, each in enumerate(group):
            link = f"[`{each.name}`](#{each.name})"
            index += f"| {'' if place else heading} | {link} | {markdown([each.title]).strip()} |\n"
            blocks += _entry(games[each.name], games)
    return f"{INTRODUCTION}\n| purpose | name | game |\n|---|---|---|\n{index}\n{markdown(blocks)}"


def _entry(game: Description, games: dict[str, Description]) -> Iterator[Block]:
    inherited = [_features(games[parent]) for parent in game.extends]
    rows = [[["extends"], [Code(", ".join(game.extends))]]] if game.extends else []
    for feature, items in _features(game).items():
        own = [item for item in items if not any(item in parent[feature] for parent in inherited)]
        if own:
            rows.append([[feature], [Code(", ".join(own))]])
    yield from (Heading(game.name, 3), game.about, Table([game.name, game.title], rows))


def _features(game: Description) -> dict[str, list[str]]:
    return {
        "players": [f"{len(game.players)} or more" if game.takes_more_players else ", ".join(game.players)],
        "roles": list(game.roles),
        "locutions": [locution.form for locution in game.locutions],
        "stores": [
            each.name + ("" if each.visibility == "public" else f" ({each.visibility})")
            for each in game.stores
        ],
        "parts": [
            part.name if part.name == part.game.name else f"{part.name} ({part.game.name})"
            for part in game.parts
        ],
        "options": list(game.options),
        "parameters": [parameter.name for parameter in game.parameters],
    }


if __name__ == "__main__":
    PAGE.write_text(catalogue(), encoding="utf-8")
