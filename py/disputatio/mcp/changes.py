"""What has changed since a model was last told, found without reading the whole dialogue again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from disputatio.agents.sessions import Session
from disputatio.dialogue import Dialogue, Move, View, words
from disputatio.dialogue.bookmarks import Bookmark
from disputatio.mcp import reports
from disputatio.mcp.shown_stores import ShownStores

_CHOICES_SHOWN = 3
# Legal moves are first looked for among the replies to this many of the latest moves.
_RECENT_MOVES = 10


class Shown:
    """What a model has been shown of a dialogue. It starts with the whole position."""

    def __init__(self, session: Session) -> None:
        view = session.view()
        self.viewer, self.stores = view.player, ShownStores(view)
        self.bookmark, self.statuses = Bookmark.at_end_of(view), view.statuses
        self.settings, self.choices = list(words.setting_lines(view)), _some_choices(session)[0]
        # What the moves that have been taken back since had replied to.
        self.targets: list[int | None] = []

    def forget(self, view: View, numbers: range) -> None:
        """Call this before these moves, the last that have been shown, are taken back."""
        self.bookmark = self.bookmark.at(numbers.start - 1)
        self.stores.forget(view, numbers.start)
        self.targets += [view.move(number).target for number in numbers]

    def changes(self, session: Session) -> str:
        """What has changed, which from now on counts as shown."""
        view, first = session.view(), self.bookmark.length + 1
        moves, self.bookmark = self.bookmark.news(view)
        settings, self.settings = self.settings, list(words.setting_lines(view))
        lines = [
            *words.move_lines(view, list(moves)[-reports.PAGE :]),
            *self._status_lines(session.dialogue, moves),
            *self.stores.changes(view, first),
            *(each for each in self.settings if each not in settings),
            *(f"No longer so: {each}" for each in settings if each not in self.settings),
            words.standing_line(view),
            *self._choice_lines(session),
        ]
        return "\n".join(lines)

    def _status_lines(self, dialogue: Dialogue, moves: dict[int, Move]) -> Iterator[str]:
        # A reply changes the status only of the moves above it. Statuses and targets are never secret.
        statuses = dialogue._statuses(_with_moves_above(dialogue, [*moves, *self.targets]))
        turned = sorted(n for n, status in statuses.items() if n not in moves and status != self.statuses[n])
        self.statuses |= statuses
        self.targets = []
        for status in ("in", "out"):
            if numbers := [str(number) for number in turned if statuses[number] == status]:
                yield f"Now {status}: {', '.join(numbers)}."

    def _choice_lines(self, session: Session) -> list[str]:
        """All the legal moves if they are few, and otherwise the last few that are new."""
        known, (choices, is_all) = set(self.choices), _some_choices(session)
        self.choices = choices
        if len(choices) <= _CHOICES_SHOWN:
            return [*reports.owed_lines(session), "Legal moves:", *map(str, choices)] if choices else []
        shown = [each for each in choices if each not in known][-_CHOICES_SHOWN:]
        heading = f"legal_moves has {'' if is_all else 'at least '}{len(choices):,}"
        return [*reports.owed_lines(session), heading + (", such as:" if shown else "."), *map(str, shown)]


def _some_choices(session: Session) -> tuple[list[Move], bool]:
    """More legal moves than are ever shown, or else all of them, and whether they are sure to be all."""
    view = session.view()
    if view.ended:
        return [], True
    if view.game.has_replies and view.length > _RECENT_MOVES:
        recent = session.legal_moves(since=view.length - _RECENT_MOVES + 1)
        if len(recent) > _CHOICES_SHOWN:
            return recent, False
    return session.legal_moves(), True


def _with_moves_above(dialogue: Dialogue, numbers: Iterable[int | None]) -> list[int]:
    """Those of these moves that still stand, the moves that they reply to, and so on."""
    found: set[int] = set()
    length = dialogue.length
    for number in numbers:
        while number and number <= length and number not in found:
            found.add(number)
            number = dialogue.move(number).target
    return list(found)
