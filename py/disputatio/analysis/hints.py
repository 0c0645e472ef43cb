"""Whether a player can force a win, or what pays best, judged on what that player may see."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, product
from typing import Any

from disputatio import limits
from disputatio.analysis.content import (
    RECENT_WORDS,
    Content,
    Suggestions,
    default_width,
    has_long_turns,
    named_statements,
    spoken_words,
)
from disputatio.analysis.searching import INFERENCES_A_MOVE, Gaps, counted, indented, unfilled_template
from disputatio.analysis.solving import ENDLESS, Pass, solving
from disputatio.dialogue import Dialogue, Game, Move, View, kernel
from disputatio.dialogue.moves import move_from_fields
from disputatio.dialogue.offers import proof_steps
from disputatio.dialogue.words import payoff_words
from disputatio.errors import InputError, check_number
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_winnable = predicate("analysis/lookahead", "winnable")
_secrets_matter = predicate("analysis/sight", "secrets_matter")
_scored = predicate("analysis/induction", "scored")
_best_play = predicate("analysis/induction", "best_play")

_SUGGESTED_WORDS = 10
# In a hint in words, this stands for any statement that has not been made. No player can guess it.
STAND_IN = f"new{os.urandom(8).hex()}"


@dataclass(frozen=True)
class Hint:
    """What `hint` returns. `forced` says whether the player can force a win, and `line` shows how.

    `forced` is None where the search was cut short, or where secrets, other statements or unlisted turns may
    decide. Where rules give payoffs, it is True if `line` is the best play to the end, and otherwise None.
    """

    player: str
    within: int
    vocabulary: tuple[Formula, ...]
    forced: bool | None
    reason: str
    # The best play, or the win against the longest resistance. Another moves first if the player is to wait.
    line: tuple[Move, ...] = ()
    stopped: bool = False
    # Where rules give payoffs: those after `line`, and the player's least and most however ties are broken.
    payoffs: dict[str, float] | None = field(default=None, hash=False)
    payoff_range: tuple[float, float] | None = None

    @property
    def move(self) -> Move | None:
        """What to play now."""
        return self.line[0] if self.line and self.line[0].speaker == self.player else None

    def to_dict(self) -> dict[str, object]:
        return {
            "player": self.player,
            "within": self.within,
            "vocabulary": list(self.vocabulary),
            "forced": self.forced,
            "move": self.move and str(self.move),
            "line": list(map(str, self.line)),
            "reason": self.reason,
            "payoffs": self.payoffs,
            "payoff_range": self.payoff_range and list(self.payoff_range),
        }

    def __str__(self) -> str:
        return "\n".join([self.reason, *indented(self.line)])


def hint(
    position: Dialogue | View,
    player: str | None = None,
    within: int = 6,
    vocabulary: Iterable[str] | None = None,
    *,
    width: int | None = None,
    time_limit: float | None = 10,
    effort: int | None = None,
    in_words: bool = False,
) -> Hint:
    """Whether the player can make the dialogue end in their win within so many moves, and how soonest.

    Where rules give payoffs, it is the play that backward induction finds instead.
    Everyone's content comes from the `vocabulary`: by default the theory's, or else what was said last, one
    new statement, their negations, and what the rules mention. `width` is as for `legal_moves`. The search
    stops after `time_limit` seconds, or the work of `effort` moves. With `in_words`, the reason has no
    notation, and the new statement is `STAND_IN`.
    """
    view = _view(position, player)
    name = view.player or ""
    if not isinstance(within, int) or not 0 <= within <= limits.SEARCH_DEPTH:
        raise InputError(f"Look from 0 to {limits.SEARCH_DEPTH:,} moves ahead, not {within}.")
    if isinstance(vocabulary, str):
        raise InputError("Give the vocabulary as a list of formulas.")
    if name in view.clocks:
        raise InputError(f"{name} is a clock, whose moves time makes. Ask for another player.")
    imagined = view.imagine()
    is_scored = view.game.has_payoff_rules and _scored(imagined._key)
    if is_scored and view.ended:
        seen = view.payoffs
        reason = f"The dialogue has ended. Payoffs: {payoff_words(seen) or 'secret'}."
        return Hint(name, within, (), True, reason, payoffs=seen)
    if not is_scored and not winnable(view.game):
        new = STAND_IN if in_words else _unused([*spoken_words(imagined), *imagined.players])
        line = _onward_move(view, imagined, new)
        advice = " This move would carry the argument on." if line else ""
        return Hint(name, within, (), False, f"This game has no winner.{advice}", line)
    if view.ended:
        won = name in view.winners
        return Hint(
            name, within, (), won, f"The dialogue has ended, and {name} has {'' if won else 'not '}won."
        )
    if vocabulary is not None:
        vocabulary = view._ruling(kernel.understood_contents, name, list(map(Formula, vocabulary)))
    content = _content(imagined, vocabulary, width, in_words)
    words = content.vocabulary
    allowed = [str(move) for move in view.legal_moves([*words, *content.numbers], width=content.width)]
    seconds = ENDLESS if time_limit is None else time_limit
    inferences = effort * INFERENCES_A_MOVE if effort else ENDLESS
    named = "the given statements" if vocabulary is not None else "what was said last and one new statement"
    named = named if in_words else _some(words)
    over = ", over " + content.describe("the theory" if view.theory and vocabulary is None else named)
    if is_scored:
        answer = _best_play(imagined._key, name, content.fields(), allowed, [within, seconds, inferences])
        return _paying_hint(imagined, Hint(name, within, words, None, ""), content, over, answer)
    depth, found = _quickest_win(imagined, name, content, allowed, within, seconds, inferences)
    word, line = found.word, found.line if found.word == "won" else ()
    # Where every hole has a short range or a choice, the vocabulary played no part.
    if content.sorts <= {"integer"} and not view.theory and all(kind == "played" for kind, *_ in found.gaps):
        over = ""
    if word == "stopped":
        reason = f"The search was cut short. It found no forced win for {name} within {counted(depth)}{over}."
        return Hint(name, within, words, None, reason, stopped=True)
    if word == "won":
        reason = f"{name} can force a win within {counted(depth)}{over}."
    else:
        reason = f"{name} cannot force a win within {counted(within)}{over}."
    provisos = _secret_provisos(view, view.game.has_secrets and not _only_moves_are_secret(view.game))
    # A move that was not tried may be the player's way to win, or another's way out.
    if [move.speaker for move in line] != [name]:
        left_out = Gaps.from_fields(found.gaps, content)
        numbers_matter = any((player == name) != (word == "won") for player in left_out.numbers)
        provisos += _gap_provisos(view.game, left_out, numbers_matter)
        others_have_holes = any(kind == "holes" and player != name for kind, player, _ in found.gaps)
        if word == "won" and others_have_holes and vocabulary is None and not view.theory:
            provisos.append("the others have nothing else to say")
    if provisos:
        reason = f"The answer is unknown. If {' and '.join(provisos)}, then {reason}"
    return Hint(name, within, words, None if provisos else word == "won", reason, line)


def _onward_move(view: View, imagined: Dialogue, new: str) -> tuple[Move, ...]:
    """A move that gives `new` as a reason, or else challenges another's latest unchallenged assertion."""
    played = zip(view.moves, view.meanings_of(range(1, view.length + 1)), strict=True)
    said = [(move.speaker, each) for move, meanings in played for each in meanings]
    doubted = {each.content for _, each in said if each.kind in ("challenges", "retracts")}
    asserted = [each.content for speaker, each in said if each.kind == "asserts" and speaker != view.player]
    unchallenged = [each for each in reversed(asserted) if each not in doubted][:RECENT_WORDS]
    moves = [each for each in view.legal_moves([new, *unchallenged], width=1) if not each.is_template]
    # Moves are tried in the imagined dialogue, so that the choice gives no secret away.
    tried = zip(moves, imagined.meanings_of(moves), strict=True)
    options = [(move, each) for move, meanings in tried for each in meanings]
    reasons = [move for move, each in options if each.grounds == (new,) and each.content != new]
    challenges = {each.content: move for move, each in options if each.kind == "challenges"}
    return (*reasons, *(challenges[each] for each in unchallenged if each in challenges))[:1]


def _quickest_win(
    imagined: Dialogue,
    player: str,
    content: Content,
    allowed: list[str],
    within: int,
    seconds: float,
    inferences: float,
) -> tuple[int, Pass]:
    """The last pass, and the depth of the last that was finished."""
    deadline = time.monotonic() + seconds
    may_wait = imagined.deadlines or (player in imagined.winners and len(imagined.to_move) > 1)
    choices = [allowed, []] if allowed and may_wait else [allowed]
    with solving(imagined, player, content, others="stall") as solver:
        for depth, first in product(range(within + 1), choices):
            found = solver.run(first, "cautious", depth, deadline - time.monotonic(), inferences)
            inferences -= found.inferences
            if found.word in ("won", "stopped") or (found.word == "lost" and len(choices) == 1):
                break
    return max(0, depth - (found.word == "stopped")), found


def _paying_hint(imagined: Dialogue, asked: Hint, content: Content, over: str, answer: Sequence[Any]) -> Hint:
    gaps, doubts, depth, rows, (least, most), *fields = answer
    name, payoffs, left_out = asked.player, dict(rows), Gaps.from_fields(gaps, content)
    # Where every hole has a short range or a choice, the vocabulary played no part.
    scope = over if any(kind == "holes" for kind, *_ in gaps) else ""
    reason = f"the best play for each pays {payoff_words(payoffs)}{scope}."
    if least != most:
        reason += f" If ties are broken otherwise, {name} gets from {least:.10g} to {most:.10g}."
    provisos = _secret_provisos(imagined.view(name), bool(_secrets_matter(imagined._key)))
    provisos += _gap_provisos(imagined.game, left_out, bool(left_out.numbers))
    if "order" in doubts:
        provisos.append("those who may speak at once take turns")
    if "horizon" in doubts:
        provisos.append(f"the dialogue stops after {counted(depth)} at most")
    if provisos:
        cause = "The search was cut short" if "stopped" in doubts else "The answer is unknown"
        reason = f"{cause}. If {' and '.join(provisos)}, then {reason}"
    return replace(
        asked,
        forced=None if provisos else True,
        reason=reason[0].upper() + reason[1:],
        line=tuple(map(move_from_fields, fields)),
        stopped="stopped" in doubts,
        payoffs=payoffs,
        payoff_range=(least, most),
    )


def _secret_provisos(view: View, stores_matter: bool) -> list[str]:
    moves = ["no hidden move makes a difference"] if view.hides_moves else []
    stores = [f"the stores that {view.player} cannot see are empty", "no secret parameter is set"]
    return moves + stores if stores_matter else moves


def _gap_provisos(game: Game, left_out: Gaps, numbers_matter: bool) -> list[str]:
    provisos = {
        "everyone keeps to the turns that are listed as legal moves": has_long_turns(game),
        "nobody uses other numbers": numbers_matter,
        "nobody fills in a template that none of this content fits": unfilled_template([left_out]),
    }
    return [words for words, applies in provisos.items() if applies]


def _only_moves_are_secret(game: Game) -> bool:
    is_public = all(store.visibility == "public" for store in game.stores.values())
    return is_public and all(parameter.announced for parameter in game.parameters.values())


def winnable(game: Game) -> bool:
    return bool(_winnable(game._key))


def _unused(taken: Sequence[str]) -> str:
    names = (f"{letter}{number or ''}" for number in count() for letter in "pqrs")
    return next(name for name in names if name not in taken)


def _content(
    dialogue: Dialogue, vocabulary: Iterable[str] | None, width: int | None, in_words: bool
) -> Content:
    spoken = spoken_words(dialogue)
    new = STAND_IN if in_words else _unused([*spoken, *dialogue.players])
    suggested = Suggestions.of([dialogue], [new])
    if vocabulary is not None:
        words = list(vocabulary)
    elif dialogue.theory is not None:
        words = named_statements(dialogue)
    else:
        numbers = suggested.numbers if "calculated" in suggested.sorts else ()
        mentioned = [*suggested.patterns[:_SUGGESTED_WORDS], *numbers[:_SUGGESTED_WORDS]]
        said = [*proof_steps(dialogue.view(None), dialogue.players), *spoken]
        # A rule may name what it puts in a hidden store.
        words = [*said[:RECENT_WORDS], new, f"~{new}", *(() if dialogue.game.has_secrets else mentioned)]
    content = suggested.content("main", words)
    if width is not None:
        check_number("The width", width, 1, limits.SEARCH_WIDTH)
    return replace(content, width=width or default_width(len(content.vocabulary)))


def _view(position: Dialogue | View, player: str | None) -> View:
    if isinstance(position, View):
        if position.player is None or player not in (None, position.player):
            raise InputError(f"This view can give a hint only to {position.player or 'nobody'}.")
        return position
    speakers = [each for each in position.to_move if each not in position.clocks]
    if player is None and len(speakers) != 1:
        raise InputError(f"Say whom the hint is for: {' or '.join(position.players)}.")
    return position.view(speakers[0] if player is None else player)


def _some(words: tuple[Formula, ...]) -> str:
    return ", ".join(words[:12]) + (f" and {len(words) - 12} more" if len(words) > 12 else "")
