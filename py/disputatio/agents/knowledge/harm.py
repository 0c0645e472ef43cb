"""The choice among legal moves, for a knowledge-based agent that wishes for none of them."""

from __future__ import annotations

from collections.abc import Sequence
from operator import itemgetter

from disputatio.agents.knowledge.beliefs import Credence
from disputatio.agents.knowledge.wishes import Wishes
from disputatio.agents.phrases import contents
from disputatio.agents.record import affirmed
from disputatio.dialogue import Meaning, Move

# A move that means nothing does no harm. Saying what it does not believe does most, and then losing.
DISHONEST = 15
_IDLE, _NEWS, _CLAIMING, _REPEATING, _LOSING = 0.25, -2, -1, 8, 12
# By credence: denied, unknown, arguable and accepted.
_ASSERTING, _ADOPTING, _DROPPING = (40, 30, 0.5, 0), (30, 1.5, 0.5, 0), (0, 1, 2, 4)
_WEIGHED, _TRIED = 200, 12


def least_harmful(wishes: Wishes, moves: list[Move], spelt: list[Move]) -> tuple[float, Move | None]:
    """`spelt` are the moves whose contents the rules spell out. The others were filled from some words."""
    moves, given = list(dict.fromkeys(moves)), set(spelt)
    if len(moves) > _WEIGHED:
        moves = wishes.turn.random.sample(moves, _WEIGHED)
    meant = wishes.view.meanings_of(moves) if moves else ()
    weighed = [
        (_harm(wishes, move, each, move in given), move) for move, each in zip(moves, meant, strict=True)
    ]
    best = sorted(weighed, key=itemgetter(0))[:_TRIED]
    tried = ((harm + _for_the_result(wishes, move), move) for harm, move in best)
    return min(tried, key=itemgetter(0), default=(0, None))


def _harm(wishes: Wishes, move: Move, meanings: Sequence[Meaning], is_spelt: bool) -> float:
    record, view, said = wishes.record, wishes.view, contents(move)
    meanings = list(dict.fromkeys(meanings))
    harm = _IDLE * len(meanings) + len(said) - len(set(said))
    is_news = is_spelt and bool(meanings) and not view.game.has_replies
    for meaning in meanings:
        if content := affirmed(meaning):
            cost = _ASSERTING[wishes.credence(content) + 1]
            if meaning.kind in ("proposes", "accepts"):
                cost = _ADOPTING[wishes.credence(content) + 1] + _CLAIMING * (content in wishes.claims)
            # An argument that the rules or the dialogue's theory have built is no invention of the agent's.
            is_built = meaning.kind == "asserts" and (
                (is_spelt and content.is_argument)
                or (view.theory and view.theory.best_argument(content.conclusion))
            )
            is_news &= not wishes.holds(record.player, content.conclusion)
            harm += min(cost, 1) if is_built else cost
        elif meaning.kind in ("retracts", "rejects", "challenges"):
            harm += _DROPPING[wishes.credence(meaning.content) + 1] + (meaning.kind != "rejects")
        elif meaning.kind != "supports":
            harm += _IDLE
            is_news &= wishes.credence(meaning.content) == Credence.ACCEPTED
    repeats = max((len(record.said.get(each, ())) for each in move.locutions if each.contents), default=0)
    doubts = [record.done["challenges"][each.content] for each in meanings if each.kind == "challenges"]
    if doubts or not meanings:
        # Pressing a doubt, or a point of order, comes to cost more than giving in, so that dialogues close.
        harm += _REPEATING * max(repeats, 0, *doubts)
    else:
        harm += _REPEATING * repeats / (repeats + 1)
    return harm + _NEWS * (is_news and not repeats)


def _for_the_result(wishes: Wishes, move: Move) -> float:
    """Where it can make either of two others win, as a judge can, it favours the more truthful."""
    if not (winners := wishes.winners_after(move)):
        return 0
    if wishes.record.player in winners:
        return -_LOSING
    told = [wishes.credence(content) for who, content in wishes.record.told if who in winners]
    return _LOSING - 4 * sum(each - Credence.UNKNOWN for each in told) / max(len(told), 1)
