"""Play for payoffs where the others' values are not known."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, prod

from disputatio.agents.turns import Turn
from disputatio.dialogue import Dialogue, Move

# The prices to try where a number's sort gives no range.
_PRICES = [str(price) for price in range(10, 100, 10)]
# The most moves that are played out, and the most moves of one locution that are weighed.
_HORIZON, _WEIGHED = 40, 21


def bargain(turn: Turn, words: Sequence[str]) -> Move | None:
    """The move with the best expected payoff, or None if there is no legal move.

    A proposal's chance of being accepted is estimated by how much more it gives the others than the last one
    that they refused. So the first is Nash's bargaining solution, and each later one concedes more.
    """
    moves = _thinned(turn.view.legal_moves(words := [*words, *_PRICES], width=1))
    if len(moves) < 2:
        return next(iter(moves), None)
    return _Table(turn.view.imagine(), turn.player, words).best(moves, looks_on=True)[1]


def _thinned(moves: list[Move]) -> list[Move]:
    """Of each locution's moves, no more than `_WEIGHED`, evenly spread."""
    groups = ([move for move in moves if move.name == name] for name in dict.fromkeys(m.name for m in moves))
    return [move for group in groups for move in group[:: ceil(len(group) / _WEIGHED)]]


class _Table:
    """Values moves by playing them out in `imagined`, a copy of the dialogue that has no secrets."""

    def __init__(self, imagined: Dialogue, player: str, words: Sequence[str]) -> None:
        self.imagined, self.player, self.words = imagined, player, words
        self.others = [each for each in imagined.players if each not in (player, *imagined.clocks)]
        self.played_kinds: set[str] = set()
        self.no_deal = self._played_out("rejects")
        if "rejects" not in self.played_kinds:
            # Nobody could reject, so that play ended in a deal. No deal pays what stopping now would.
            self.no_deal = imagined.payoffs
        self.refused = self._refused(imagined.fork())

    def _refused(self, past: Dialogue) -> dict[str, float]:
        """What each of the others would have had from the player's last proposal."""
        now, found = self.imagined, self.no_deal
        own = [n for n, move in enumerate(past.moves, 1) if move.speaker == self.player]
        if proposed := [n for n in own if "proposes" in self._kinds(n)]:
            while past.length > proposed[-1]:
                past.undo()
            self.imagined = past
            found, self.imagined = self._played_out("accepts"), now
        return found

    def _kinds(self, move: int | Move) -> set[str]:
        return {each.kind for each in self.imagined.meanings(move)}

    @contextmanager
    def _after(self, move: Move) -> Iterator[None]:
        self.imagined.play(move)
        yield
        self.imagined.undo()

    def _played_out(self, kind: str, left: int = _HORIZON) -> dict[str, float]:
        """The payoffs if everyone makes a move of this kind where they can, and else what pays them best."""
        moves = self.imagined.legal_moves(self.words[:1], width=1) if left else []
        if not moves:
            return self.imagined.payoffs
        few = {move.name: move for move in moves}.values()
        apt = next((move for move in few if kind in self._kinds(move)), None)
        if apt:
            self.played_kinds.add(kind)
        with self._after(apt or max(few, key=self._paid)):
            return self._played_out(kind, left - 1)

    def _paid(self, move: Move) -> float:
        with self._after(move):
            return self.imagined.payoffs.get(move.speaker, 0)

    def best(self, moves: list[Move], looks_on: bool) -> tuple[tuple[float, bool], Move | None]:
        """(worth, move) for the best move. On a tie it does not reject. `looks_on` looks past a rejection."""
        kinds = {move: self._kinds(move) for move in moves if self.imagined.check(move)}
        paid, fallback = {}, self.no_deal[self.player]
        for move, kind in kinds.items():
            if "rejects" not in kind:
                with self._after(move):
                    paid[move] = self._played_out("accepts")
        most = {each: max((one[each] for one in paid.values()), default=0) for each in self.no_deal}
        worth = {}
        for move, kind in kinds.items():
            value = paid[move][self.player] if move in paid else fallback
            # Only a gain is scaled by the chance of acceptance, or a loss would look better for being
            # unlikely.
            if "proposes" in kind and value > fallback:
                ranges = ((paid[move][each], self.refused[each], most[each]) for each in self.others)
                chances = [max(got - low, 0) / (high - low) for got, low, high in ranges if high > low]
                # Where the others' payoffs are wholly secret, they are taken to lose what the player gains.
                greed = (value - fallback) / (most[self.player] - fallback or 1)
                value = fallback + (value - fallback) * prod(chances or [1 - greed * 0.9])
            elif "rejects" in kind and looks_on:
                with self._after(move):
                    later = _thinned(self.imagined.legal_moves(self.words, player=self.player, width=1))
                    value = max(value, self.best(later, looks_on=False)[0][0])
            worth[move] = value, move in paid
        best = max(worth, key=worth.__getitem__, default=None)
        return (worth[best], best) if best else ((fallback, False), next(iter(moves), None))
