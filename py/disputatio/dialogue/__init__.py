"""Games, and dialogues played by their rules."""

from typing import TYPE_CHECKING

from disputatio.dialogue.dialogue import Dialogue
from disputatio.dialogue.games import Game, game_names, load_game, parse_game
from disputatio.dialogue.moves import Deadline, Locution, Meaning, Move
from disputatio.dialogue.stores import Store
from disputatio.dialogue.views import View
from disputatio.verdicts import Foul, Obligation, Verdict, Violation

if TYPE_CHECKING:
    from disputatio.dialogue.saving import load_dialogue, restore_dialogue

__all__ = [
    "Deadline",
    "Dialogue",
    "Foul",
    "Game",
    "Locution",
    "Meaning",
    "Move",
    "Obligation",
    "Store",
    "Verdict",
    "View",
    "Violation",
    "game_names",
    "load_dialogue",
    "load_game",
    "parse_game",
    "restore_dialogue",
]


def __getattr__(name: str) -> object:
    # Most commands open no saved dialogue, and need not import what reads one.
    if name not in ("load_dialogue", "restore_dialogue"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from disputatio.dialogue import saving

    return getattr(saving, name)


def __dir__() -> list[str]:
    return list({*globals(), *__all__})
