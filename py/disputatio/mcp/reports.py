"""A position and its legal moves as a model reads them: a page at a time, or only what has changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from disputatio.agents.sessions import Session
from disputatio.dialogue import Move, View, words

_MOVES_SHOWN = 30
_CHOICES_SHOWN = 20
_PAGE = 200
_NEW_CHOICES_SHOWN = 3
_ITEMS_SHOWN = 40


@dataclass(frozen=True)
class Snapshot:
    """What a model has been shown of a position, so that the next answer can leave that out."""

    viewer: str | None
    moves: tuple[Move, ...]
    statuses: dict[int, str]
    stores: Mapping[str, tuple[str, ...]]
    settings: list[str]
    choices: list[Move]

    @staticmethod
    def of(session: Session) -> Snapshot:
        view = session.view()
        stores = {
            f"{owner}, {name}": tuple(store)
            for owner, own in view.stores.items()
            for name, store in own.items()
        }
        choices = [] if view.ended else session.legal_moves()
        settings = list(words.setting_lines(view))
        return Snapshot(view.player, view.moves, dict(view.statuses), stores, settings, choices)


def changes(session: Session, before: Snapshot | None) -> tuple[str, Snapshot]:
    """What has changed since `before`. A model with nothing to compare with gets the whole position."""
    now, view = Snapshot.of(session), session.view()
    if before is None or before.viewer != now.viewer:
        return f"\n{position(session)}", now
    # An earlier move differs once it has been revealed.
    new = [n for n, move in enumerate(now.moves, 1) if before.moves[n - 1 : n] != (move,)]
    lines = words.move_lines(view, new[-_PAGE:])
    for status in ("in", "out"):
        turned = [n for n, each in now.statuses.items() if each == status != before.statuses.get(n)]
        if numbers := sorted({*turned} - {*new}):
            lines.append(f"Now {status}: {', '.join(map(str, numbers))}.")
    lines += _store_changes(before, now)
    lines += [each for each in now.settings if each not in before.settings]
    lines += [f"No longer so: {each}" for each in before.settings if each not in now.settings]
    return "\n".join([*lines, words.standing_line(view), *_new_choices(session, before, now)]), now


def _store_changes(before: Snapshot, now: Snapshot) -> Iterator[str]:
    for name, items in now.stores.items():
        earlier = before.stores.get(name, ())
        if items != earlier:
            for verb, more, fewer in (("gains", items, earlier), ("loses", earlier, items)):
                if found := list((Counter(more) - Counter(fewer)).elements()):
                    yield f"{name} {verb}: {', '.join(words.listing_lines(found, _ITEMS_SHOWN))}"


def _new_choices(session: Session, before: Snapshot, now: Snapshot) -> list[str]:
    """All the legal moves if they are few, and otherwise the last few that are new."""
    if not now.choices:
        return []
    if len(now.choices) <= _NEW_CHOICES_SHOWN:
        return [*_owed(session), "Legal moves:", *map(str, now.choices)]
    known = set(before.choices)
    shown = [each for each in now.choices if each not in known][-_NEW_CHOICES_SHOWN:]
    heading = f"legal_moves has {len(now.choices):,}{', such as:' if shown else '.'}"
    return [*_owed(session), heading, *map(str, shown)]


def _owed(session: Session, player: str = "") -> list[str]:
    return [
        str(each) for view in session.speaking_views(player) for each in (*view.owed(), *view.owed_later())
    ]


def position(session: Session, player: str = "", first: int | None = None) -> str:
    """The whole position. What matters most comes first, since a long answer is cut at its end."""
    view = session.view(player)
    blocks = [
        words.standing_line(view),
        "\n".join(_history(view, first)),
        "" if view.ended else choices(session, player, None, 1, _CHOICES_SHOWN),
        "\n".join([*session.seat_lines(), *words.setting_lines(view)]),
        "\n".join(words.store_lines(view)),
    ]
    return "\n\n".join(filter(None, blocks))


def choices(
    session: Session, player: str, vocabulary: list[str] | None, first: int, most: int = _PAGE
) -> str:
    if not (moves := session.legal_moves(player, vocabulary)):
        hint = " Without a vocabulary there may be templates." if vocabulary is not None else ""
        return f"{f'{session.view(player).player} has' if player else 'You have'} no legal move now.{hint}"
    lines = _owed(session, player)
    lines += [f"Legal moves ({len(moves):,}), with _ for content of your choice:"]
    lines += map(str, moves[first - 1 :][:most])
    if first + most <= len(moves):
        lines.append(f"For the rest, call legal_moves with first={first + most}.")
    return "\n".join(lines)


def _history(view: View, first: int | None) -> list[str]:
    length = view.length
    start = first or max(1, length - _MOVES_SHOWN + 1)
    end = min(length, start + _PAGE - 1)
    lines = words.move_lines(view, range(start, end + 1))
    if start > 1 or end < length:
        lines.insert(0, f"There are {length:,} moves. For others, call show_position with first=NUMBER.")
    return lines
