"""A dialogue as lines of text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from disputatio.dialogue.positions import Position

# Takes text and its meaning ("in", "out" or "dim"), and may colour it.
Style = Callable[[str, str], str]

_ITEMS_SHOWN = 40


def plain(text: str, meaning: str) -> str:
    return text


def tree_lines(position: Position, style: Style = plain) -> Iterator[str]:
    """Each move under the one that it replies to, with its status."""
    moves, statuses = position.moves, position.statuses
    replies: dict[int | None, list[int]] = defaultdict(list)
    for number, move in enumerate(moves, 1):
        replies[move.target].append(number)
    waiting = [(number, "", "") for number in reversed(replies[None])]
    while waiting:
        number, branch, indent = waiting.pop()
        move, status = moves[number - 1], statuses.get(number)
        mark = f"  {style(f'[{status}]', status)}" if status else ""
        yield f"{style(f'{branch}{number}.', 'dim')} {move.speaker}: {move.said}{mark}"
        for reply in reversed(replies[number]):
            last = reply == replies[number][-1]
            waiting.append((reply, indent + ("└─ " if last else "├─ "), indent + ("   " if last else "│  ")))


def store_lines(position: Position) -> Iterator[str]:
    for owner, stores in position.stores.items():
        for name, store in stores.items():
            more = len(store) - _ITEMS_SHOWN
            items = ", ".join(store[-_ITEMS_SHOWN:]) or "(empty)"
            yield f"{owner}, {name}: {f'{more:,} older items, ' if more > 0 else ''}{items}"


def standing_line(position: Position) -> str:
    winner, outcome = position.winner, position.outcome
    if position.ended:
        sentences = ["The dialogue has ended.", winner and f"{winner} wins."]
    else:
        players = position.to_move
        speakers = " or ".join(players) if len(players) <= 6 else f"any of {len(players)} players"
        sentences = [winner and f"{winner} is winning.", f"To move: {speakers or 'nobody'}."]
    return " ".join(filter(None, [*sentences, outcome and f"Outcome: {outcome}."]))
