"""An engine for formal argumentation dialogues."""

from importlib import import_module
from typing import TYPE_CHECKING

from disputatio.errors import (
    DisputatioError,
    GameError,
    IllegalMoveError,
    InputError,
    InstallError,
    LimitError,
    OutOfTimeError,
    ServerError,
)

if TYPE_CHECKING:
    from disputatio.dialogue import (
        Dialogue,
        Game,
        Locution,
        Meaning,
        Move,
        Verdict,
        View,
        game_names,
        load_dialogue,
        load_game,
        parse_game,
    )
    from disputatio.formulas import Formula
    from disputatio.reasoning import Framework, Theory, load_framework, load_theory

__version__ = "0.1.0"

__all__ = [
    "Dialogue",
    "DisputatioError",
    "Formula",
    "Framework",
    "Game",
    "GameError",
    "IllegalMoveError",
    "InputError",
    "InstallError",
    "LimitError",
    "Locution",
    "Meaning",
    "Move",
    "OutOfTimeError",
    "ServerError",
    "Theory",
    "Verdict",
    "View",
    "game_names",
    "load_dialogue",
    "load_framework",
    "load_game",
    "load_theory",
    "parse_game",
]

_ELSEWHERE = {"Formula": "formulas"} | dict.fromkeys(
    ["Framework", "Theory", "load_framework", "load_theory"], "reasoning"
)


def __getattr__(name: str) -> object:
    # Names are imported on first use, so that a command loads only the solvers that it needs.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_ELSEWHERE.get(name, 'dialogue')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
