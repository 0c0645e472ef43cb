"""The choice among legal moves, for a knowledge-based agent that wishes for none of them."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from operator import itemgetter

from disputatio.agents.knowledge.beliefs import Credence
from disputatio.agents.knowledge.wishes import Wishes
from disputatio.agents.phrases import all_phrases, contents
from disputatio.agents.random import VOCABULARY
from disputatio.agents.record import affirmed
from disputatio.analysis.hints import winnable
from disputatio.dialogue import Meaning, Move
from disputatio.formulas import steps

# Moves are scored by harm, and the lowest is played. A move with no meaning scores 0. One that scores
# DISHONEST or more says what the agent does not believe, which is worse than losing.
DISHONEST = 15
_IDLE, _NEWS, _CLAIMING, _POINTLESS, _REPEATING, _LOSING = 0.25, -2, -1, 5, 8, 12
# By credence, from denied up to accepted.
_ASSERTING = dict(zip(Credence, (40, 30, 20, 0), strict=True))
_ADOPTING = dict(zip(Credence, (30, 1.5, 0.5, 0), strict=True))
_DROPPING = dict(zip(Credence, (0, 1, 6, 12), strict=True))
_DOUBTING = {"rejects": 0, "challenges": 1, "retracts": 1.5}
_WEIGHED, _TRIED = 200, 12


def least_harmful(wishes: Wishes, moves: list[Move], spelt: list[Move]) -> tuple[float, Move | None]:
    """The least harm, and its move. `spelt` are the moves whose contents the rules dictate."""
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
    record, game, said = wishes.record, wishes.view.game, contents(move)
    harm = sum(_IDLE + _cost(wishes, move, each, is_spelt) for each in dict.fromkeys(meanings))
    harm += len(said) - len(set(said))
    words = [step.conclusion for each in said for step in steps(each)] if not is_spelt else []
    harm += _POINTLESS * any(not meanings or (w in VOCABULARY and w not in wishes.topics) for w in words)
    repeats = max((len(record.said.get(each, ())) for each in move.locutions if each.contents), default=0)
    doubts = [record.done["challenges"][each.content] for each in meanings if each.kind == "challenges"]
    if doubts or game.has_replies or (wishes.owed and not meanings):
        # Each repetition adds harm. If the game can end, that grows until the agent would rather give in.
        can_close = winnable(game) or any(each.kind == "nothing" for each in all_phrases(game))
        return min(harm + _REPEATING * max(repeats, 0, *doubts), inf if can_close else max(harm, DISHONEST))
    if not meanings or repeats:
        return harm + _REPEATING * bool(meanings) * repeats / (repeats + 1)
    # A new move that the rules dictate, as in an inquiry, is better than a pass.
    return harm + _NEWS * is_spelt


def _cost(wishes: Wishes, move: Move, meaning: Meaning, is_spelt: bool) -> float:
    view, kind, content = wishes.view, meaning.kind, affirmed(meaning) or meaning.content
    # An argument or a secret of its own that the rules dictate is no lie, so it counts as accepted.
    is_given = is_spelt and (content.is_argument or content in wishes.secrets)
    credence = Credence.ACCEPTED if is_given and kind != "concedes" else wishes.credence(content)
    if kind in ("proposes", "accepts"):
        return _ADOPTING[credence] + _CLAIMING * (content in wishes.claims)
    if kind in _DOUBTING:
        # Challenging what it has just been told is cheap, even if it believes it: that keeps the talk going.
        is_fair = kind == "challenges" and wishes.beliefs.heard[-1:] == [content]
        is_fair = is_fair and content not in wishes.beliefs.own
        return (3 if is_fair else _DROPPING[credence]) + _DOUBTING[kind]
    if kind in ("asks", "requests"):
        is_idle = wishes.is_granted(content) or (is_spelt and not is_given)
        return _IDLE + _POINTLESS * is_idle
    cost = _ASSERTING[credence] * bool(affirmed(meaning))
    if view.game.has_replies:
        # With replies, conceding is no lie, but an argument is: an honest one would have been a wish.
        cost = min(cost, DISHONEST - 1) if kind == "concedes" else max(cost, DISHONEST)
    is_theorys = view.theory and any(
        each.name == move.locutions[meaning.place].name and "argument" in each.sorts
        for each in all_phrases(view.game)
    )
    is_held = wishes.holds(wishes.record.player, content.conclusion)
    return (min(cost, 1) if is_theorys and kind == "asserts" else cost) - _NEWS * is_held


def _for_the_result(wishes: Wishes, move: Move) -> float:
    """The harm of a move that ends the game. If others win, it is less the more it believes them."""
    if not (winners := wishes.winners_after(move)):
        return 0
    if wishes.record.player in winners:
        return -_LOSING
    told = [wishes.credence(content) for who, content in wishes.record.told if who in winners]
    return _LOSING - 4 * sum(each - Credence.UNKNOWN for each in told) / max(len(told), 1)
