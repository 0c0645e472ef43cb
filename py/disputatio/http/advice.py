"""Hints and reviews in words. This runs in worker processes, and reads a dialogue only through a view."""

from __future__ import annotations

from dataclasses import asdict

from disputatio.agents.sessions import Session
from disputatio.dialogue import Move, View
from disputatio.dialogue.saving import borrowed_dialogue
from disputatio.dialogue.words import message_words, played_words
from disputatio.http.page_model import Json, session_at

_UNDECLARED = "The game does not say enough about what its moves mean, so there may be more to find."


def hint(record: Json, player: str, at: int | None, within: int, seconds: float) -> Json:
    from disputatio.analysis import hints

    def saying(content: str, move: Move) -> Move:
        return Move.parse(str(move).replace(hints.STAND_IN, content))

    view = _view(record, player, at)
    found = hints.hint(view, within=within, time_limit=seconds, in_words=True)
    template = found.move and saying("_", found.move)
    line = [saying('"something new"', each) for each in found.line]
    return {
        "position": view.length,
        "forced": found.forced,
        "reason": found.reason,
        "move": template and str(template),
        "holes": template.holes if template else 0,
        "line": [
            {"speaker": each.speaker, "target": each.target, "words": played_words(view, each)}
            for each in line
        ],
    }


def review(record: Json, player: str | None, at: int | None) -> Json:
    from disputatio import analysis

    view = _view(record, player, at)
    # Advice on what to add to the game's file is of no use to its players.
    findings = [
        asdict(each)
        | {"words": message_words(_UNDECLARED if each.message in view.game.undeclared else each.message)}
        for each in analysis.review(view)
        # Nobody has yet had a turn in which to answer a challenge in the latest move.
        if view.ended or (each.kind, each.moves) != ("unanswered_challenge", (view.length,))
    ]
    return {"position": view.length, "findings": findings}


def _view(record: Json, player: str | None, at: int | None) -> View:
    return session_at(Session(borrowed_dialogue(record)), at).dialogue.view(player)
