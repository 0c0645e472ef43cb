"""A position and its legal moves as a model reads them, a page at a time."""

from __future__ import annotations

from disputatio.agents.sessions import Session
from disputatio.dialogue import View, words

_MOVES_SHOWN = 30
_CHOICES_SHOWN = 20
PAGE = 200


def owed_lines(session: Session, player: str = "") -> list[str]:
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


def choices(session: Session, player: str, vocabulary: list[str] | None, first: int, most: int = PAGE) -> str:
    if not (moves := session.legal_moves(player, vocabulary)):
        hint = " Without a vocabulary there may be templates." if vocabulary is not None else ""
        return f"{f'{session.view(player).player} has' if player else 'You have'} no legal move now.{hint}"
    lines = owed_lines(session, player)
    lines += [f"Legal moves ({len(moves):,}), with _ for content of your choice:"]
    lines += map(str, moves[first - 1 :][:most])
    if first + most <= len(moves):
        lines.append(f"For the rest, call legal_moves with first={first + most}.")
    return "\n".join(lines)


def _history(view: View, first: int | None) -> list[str]:
    length = view.length
    start = first or max(1, length - _MOVES_SHOWN + 1)
    end = min(length, start + PAGE - 1)
    lines = words.move_lines(view, range(start, end + 1))
    if start > 1 or end < length:
        lines.insert(0, f"There are {length:,} moves. For others, call show_position with first=NUMBER.")
    return lines
