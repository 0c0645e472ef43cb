"""The agent that looks ahead."""

from __future__ import annotations

from collections.abc import Sequence

from disputatio.agents.bargaining import bargain
from disputatio.agents.phrases import all_phrases
from disputatio.agents.random import VOCABULARY, RandomAgent
from disputatio.agents.turns import NO_MOVE, Silence, Turn
from disputatio.analysis.hints import hint, winnable
from disputatio.dialogue import Dialogue, Move, View
from disputatio.solvers.prolog import predicate

_secrets_matter = predicate("analysis/sight", "secrets_matter")

_CANDIDATES = 20
_PAYOFF_EFFORT = 4


class Strategist:
    """Plays a forced win where it sees one. Otherwise it avoids a forced loss, and prefers to be winning.

    It looks `within` moves ahead. Its work is bounded by `effort` and not by time, so a seed fixes its play.
    Where rules give payoffs, it plays what backward induction finds, or bargains if they depend on secrets.
    It is silent where it does best to wait for a deadline.
    """

    def __init__(self, within: int = 6, vocabulary: Sequence[str] | None = None, effort: int = 2_000) -> None:
        self.within = within
        self.vocabulary = vocabulary
        self.effort = effort

    def __call__(self, turn: Turn) -> Move | Silence:
        return self._choice(turn) or NO_MOVE

    def _choice(self, turn: Turn) -> Move | Silence | None:
        view = turn.view
        words = self.vocabulary or turn.vocabulary
        if turn.player in view.clocks or not (view.game.has_payoff_rules or winnable(view.game)):
            return RandomAgent(words)(turn)
        # Backward induction cannot see the others' secret values, and would offer them too little.
        if view.game.has_payoff_rules and _is_guesswork(view):
            return bargain(turn, words or VOCABULARY[:1]) or RandomAgent(words)(turn)
        # Backward induction must try every move, where a forced win needs only one that works.
        effort = self.effort * (_PAYOFF_EFFORT if view.game.has_payoff_rules else 1)
        found = hint(view, None, self.within, words, time_limit=None, effort=effort)
        if found.move or (found.line and found.line[0].speaker in view.clocks):
            return found.move or Silence("It does best to wait for the deadline.")
        words = found.vocabulary
        moves = view.legal_moves(words)
        candidates = turn.random.sample(moves, min(len(moves), _CANDIDATES, self.effort))
        imagined = view.imagine()
        best = max(candidates, key=lambda move: self._worth(imagined, move, words), default=None)
        return best or RandomAgent(words)(turn)

    def _worth(self, imagined: Dialogue, move: Move, words: Sequence[str]) -> tuple[bool, float]:
        # The imagined copy lacks secret stores, so it may refuse a move that is really legal.
        if not imagined.check(move):
            return True, False
        imagined.play(move)
        effort = max(1, self.effort // _CANDIDATES)
        threats = (
            hint(imagined, other, max(self.within - 1, 0), words, time_limit=None, effort=effort)
            for other in imagined.players
            if other not in (move.speaker, *imagined.clocks)
        )
        is_safe = not any(each.payoffs is None and (each.forced or each.line) for each in threats)
        worth = (
            is_safe,
            imagined.payoffs[move.speaker]
            if imagined.game.has_payoff_rules
            else move.speaker in imagined.winners,
        )
        imagined.undo()
        return worth


def _is_guesswork(view: View) -> bool:
    """Whether there are proposals to make, and a rule in force reads something that is secret."""
    if not view.has_secrets or all(each.kind != "proposes" for each in all_phrases(view.game)):
        return False
    imagined = view.imagine()
    return bool(_secrets_matter(imagined._key))
