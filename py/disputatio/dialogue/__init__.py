"""Games, and dialogues played by their rules."""

from disputatio.dialogue.dialogue import Dialogue
from disputatio.dialogue.games import Game, game_names, load_game, parse_game
from disputatio.dialogue.moves import Deadline, Locution, Meaning, Move
from disputatio.dialogue.saving import load_dialogue, restore_dialogue
from disputatio.dialogue.stores import Store
from disputatio.dialogue.views import View
from disputatio.verdicts import Foul, Obligation, Verdict, Violation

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
