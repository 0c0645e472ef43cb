"""Faults of argument in a legal dialogue."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from disputatio.analysis.searching import starting_point
from disputatio.dialogue import Dialogue, View
from disputatio.errors import IllegalMoveError, InputError
from disputatio.solvers.prolog import predicate
from disputatio.verdicts import message_from_fields

_review = predicate("analysis/review", "review")


@dataclass(frozen=True)
class Finding:
    """A fault that `review` found in a player's moves.

    `kind` is circular_support, self_contradiction, unanswered_challenge or irrelevant. It is unknown where
    there may be more to find, because the game lacks a fact that the review needs, or a view lacks a secret.
    """

    kind: str
    player: str
    moves: tuple[int, ...]
    message: str

    def __str__(self) -> str:
        if not self.moves:
            return f"{self.kind}: {self.message}"
        numbers = ", ".join(map(str, self.moves))
        return f"{'move' if len(self.moves) == 1 else 'moves'} {numbers}: {self.kind}: {self.message}"


def review(position: Dialogue | View) -> list[Finding]:
    """Find faults of argument in a legal dialogue, in the order of the moves that complete them.

    A view is reviewed without its secrets, up to the first move that cannot be followed without them.
    """
    if isinstance(position, Dialogue):
        return _findings(position.fork())
    dialogue = Dialogue._at(position._table)
    if not position.has_secrets:
        return review(dialogue)
    found = _findings(followed := _followed(starting_point(dialogue), position))
    if followed.length == position.length:
        return found
    first = followed.length + 1
    rest = Finding(
        "unknown", "", (first,), f"From move {first} on, the review would need what you may not see."
    )
    # A challenge may be answered in the moves that could not be reviewed.
    return [*(each for each in found if each.kind != "unanswered_challenge"), rest]


def _followed(start: Dialogue, view: View) -> Dialogue:
    """A copy without the secrets, with the view's moves replayed until it would look different to them."""
    true = start.view(view.player)
    blind = true.imagine()
    seen = blind.view(view.player)
    for number, move in enumerate(view.moves[: min(view.hidden_moves, default=view.length + 1) - 1], 1):
        start.play(move)
        with suppress(IllegalMoveError, InputError):
            blind.play(move)
        if blind.length < number:
            break
        # Whole stores are compared only if the move has changed them in different ways.
        is_alike = seen._store_changes(number) == true._store_changes(number) or seen.stores == true.stores
        if not is_alike or bool(seen._foul(number)) != bool(true._foul(number)):
            blind.undo()
            break
    return blind


def _findings(copy: Dialogue) -> list[Finding]:
    found = [
        Finding(kind, player, tuple(moves), message_from_fields(said, copy._wording))
        for kind, player, said, *moves in _review(copy._key)
    ]
    return sorted(found, key=lambda finding: (finding.moves[-1:], finding.kind, finding.message))
