"""Matching a player's name. The kernel calls `name_key` too, so that it agrees with Python in any locale."""

from __future__ import annotations

from collections.abc import Collection

from disputatio.errors import InputError, unknown_name
from disputatio.files import clean

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def name_key(name: str) -> str:
    """A key on which spellings of a name agree, whatever their letter case, spacing and Unicode form."""
    return " ".join((name if name.isascii() else clean(name)).split()).lower()


def folded_sentence(sentence: str) -> str:
    """A sentence without letter case, with plain spaces and quotes. The kernel matches sentences by this."""
    return " ".join(clean(sentence.casefold()).translate(_STRAIGHT_QUOTES).split())


def find_player(name: str, players: Collection[str]) -> str | None:
    """The player's own spelling of the name, if it is a player's."""
    if name in players:
        return name
    key = name_key(str(name))
    return next((player for player in players if name_key(player) == key), None)


def player_named(name: str, players: Collection[str]) -> str:
    if (player := find_player(name, players)) is None:
        raise InputError(unknown_name("player", name, players))
    return player
