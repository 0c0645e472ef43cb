"""A society's dialogues in words."""

from __future__ import annotations

from functools import cache
from typing import Any

from disputatio.dialogue import Game, Move, parse_game
from disputatio.dialogue.words import played_words
from disputatio.experiments.colouring.society import Step

_READINGS = """
reads(change_state(X), "{X} should change colour").
reads(not_change_state(X), "{X} should keep its colour").
reads(colour_state(X, Colour), "{X} has colour {Colour}").
reads(neighbours(X, Y), "{X} and {Y} are neighbours").
reads(conflict(X, Y), "{X} is in conflict with {Y}").
reads(available_states(X), "{X} has a free colour").
reads(no_available_states(X), "{X} has no free colour").
reads(num_conflicts(X, N), "the number of conflicts at {X} is {N}").
reads(more_conflicts(X, Y), "{X} has more conflicts than {Y}").
reads(stability(X, Radius, N), "the number of conflicts within distance {Radius} of {X} is {N}").
reads(less_stable(X, Y, Radius), "within distance {Radius}, there are more conflicts near {X} than near {Y}").
reads(more_stable(X, Y, Radius), "within distance {Radius}, there are more conflicts near {Y} than near {X}").
reads(relief(X, N), "{X} would gain {N} by changing").
reads(more_relief(X, Y), "{X} would gain more by changing than {Y}").
reads(greater(I, J), "{I} is more than {J}").
"""


def said(game: str, step: Step) -> list[dict[str, Any]]:
    """Each move's speaker and words. `game` is the name of the shipped game in which they were played."""
    moves = (Move.parse(line) for line in step.transcript.splitlines() if not line.startswith("%"))
    return [{"speaker": move.speaker, "words": played_words(_reader(game), move)} for move in moves]


@cache
def _reader(game: str) -> Game:
    """The game, with readings for the society's statements. It is never played."""
    return parse_game(f'game(society, "A society\'s words"). extends({game.lower()}). {_READINGS}')
