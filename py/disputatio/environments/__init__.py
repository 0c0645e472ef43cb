"""Any game as a PettingZoo environment, for reinforcement learning. It needs the extra `environments`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from disputatio.dialogue import Game, load_game
from disputatio.environments.floor import DialogueEnv
from disputatio.environments.numbered import NumberedEnv
from disputatio.environments.textual import TextEnv
from disputatio.files import FilePath

__all__ = ["DialogueEnv", "NumberedEnv", "TextEnv", "make_env"]


def make_env(
    game: Game | FilePath,
    vocabulary: Iterable[str] | None = None,
    *,
    text: bool = False,
    max_moves: int = 50,
    width: int | None = None,
    render_mode: str | None = None,
    **start: Any,
) -> DialogueEnv:
    """An environment whose episodes are dialogues from `game.start(**start)`, of up to `max_moves` moves.

    An action is the number of a move over the `vocabulary` or the theory, with `width` as in `legal_moves`.
    With `text`, an observation is a prompt, and an action is the reply to it. `render_mode` is "ansi" or
    "human".
    """
    dialogue = (game if isinstance(game, Game) else load_game(game)).start(**start)
    if text:
        return TextEnv(dialogue, vocabulary, max_moves, render_mode)
    return NumberedEnv(dialogue, vocabulary, max_moves, render_mode, width)
