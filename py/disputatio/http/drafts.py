"""Checking a game that a client is writing. This runs in worker processes, and keeps no compiled game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from disputatio import limits
from disputatio.dialogue import Dialogue, Game
from disputatio.dialogue.sources import text_source
from disputatio.errors import InputError
from disputatio.hosting.agents import Roster
from disputatio.hosting.catalogue import served_theory
from disputatio.http import page_model
from disputatio.http.page_model import Json

if TYPE_CHECKING:
    from disputatio.analysis import Outcome

_FILE = "game_text"
# A search stops early enough to say how far it came, before its process is killed at the time limit.
_SEARCHING_SHARE = 0.75


def lint(text: str) -> Json:
    from disputatio.authoring import linting

    try:
        game = _compiled(text)
    except InputError as error:
        return linting.unloaded(_FILE, error).to_dict()
    return linting.lint(game).to_dict()


def describe(text: str, roster: Roster) -> Json:
    return page_model.rules(_compiled(text), roster)


def verify(asked: Json, seconds: float) -> Json:
    from disputatio import analysis

    theory = None if asked["theory"] is None else served_theory(asked["theory"], "theory")
    game = _compiled(asked["game_text"])
    start = Dialogue(game, asked["players"], theory, asked["options"], asked["parameters"])
    found = analysis.verify(
        start,
        asked["properties"],
        depth=asked["depth"],
        vocabulary=asked["vocabulary"],
        effort=round(limits.SERVED_EFFORT * seconds),
        time_limit=_SEARCHING_SHARE * seconds,
        memory_limit=limits.WORKER_BYTES / 2e6,
    )
    return {
        "holds": found.holds,
        "vocabulary": list(found.vocabulary),
        "properties": [_answer(each, start) for each in found.answers],
        "notes": [*found.notes, *found.legend],
    }


def _answer(outcome: Outcome, start: Dialogue) -> Json:
    moves, settings = outcome.counterexample or outcome.witness, outcome.settings or start.settings
    dialogue = moves and {
        "moves": list(map(str, moves)),
        "players": list(settings.players),
        "theory": settings.theory_text(),
        "options": list(settings.options),
        "parameters": dict(settings.parameters),
    }
    return {
        "property": outcome.name,
        "holds": outcome.holds,
        "applies": outcome.applies,
        "exhaustive": outcome.exhaustive,
        "stopped": outcome.stopped,
        "summary": outcome.summary,
        "dialogue": dialogue or None,
    }


def _compiled(text: str) -> Game:
    return Game(text_source(text, _FILE))
