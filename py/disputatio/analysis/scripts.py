"""A game's examples, as dialogues for a search to follow."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from disputatio.authoring.examples import Example, examples
from disputatio.dialogue import Dialogue, Game, Move
from disputatio.dialogue.games import compile_game
from disputatio.dialogue.names import name_key
from disputatio.errors import GameError, InputError


def family_examples(game: Game) -> Iterator[Example]:
    """The examples of the game, of its parents and of its parts."""
    yield from examples(game)
    for source in dict.fromkeys(game.source.relatives()):
        # A parent need not be a whole game.
        with suppress(GameError):
            yield from examples(compile_game(source))


def script(example: Example, dialogue: Dialogue) -> tuple[str, ...]:
    """The example's moves, as far as they can be read, spoken by whoever has each seat in the dialogue."""
    moves = []
    with suppress(InputError):
        for text in example.moves:
            moves.append(Move.parse(text))
    given = next((names.items for (names,) in example.given("players/1")), dialogue.game.players)
    seats = list(map(name_key, given))
    speakers = dict.fromkeys(name_key(move.speaker) for move in moves)
    strangers = (name for name in speakers if name not in seats)
    seated = [name if name in speakers else next(strangers, name) for name in seats]
    players = dict(zip(seated, dialogue.players, strict=False))
    return tuple(
        str(replace(move, speaker=players.get(name_key(move.speaker), move.speaker)))
        for move in moves
        if not move.is_template
    )
