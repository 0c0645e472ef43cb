"""Tools for writing games: start one, check it, read it in words, and watch its rules at work."""

from disputatio.authoring.linting import Problem, Report, lint
from disputatio.authoring.mutation import Mutations
from disputatio.authoring.new_games import new_game
from disputatio.authoring.tracing import Trace, explain_move, trace_move, trace_transcript
from disputatio.dialogue import Game, load_game
from disputatio.dialogue.description import Description, described
from disputatio.files import FilePath

__all__ = [
    "Description",
    "Mutations",
    "Problem",
    "Report",
    "Trace",
    "describe",
    "explain_move",
    "lint",
    "new_game",
    "trace_move",
    "trace_transcript",
]


def describe(game: Game | FilePath, *, secrets: bool = False) -> Description:
    """The game's rules. Only with `secrets` does it have the defaults of parameters that no player sees."""
    loaded = game if isinstance(game, Game) else load_game(game)
    if not secrets:
        return loaded.description
    loaded.source  # noqa: B018 (a player's copy of the game refuses)
    return described(loaded._key, None)
