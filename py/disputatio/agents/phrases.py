"""What agents read of a game's meanings: how to say something in it, and what has been said."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from disputatio.dialogue import Game, Locution, Move, View
from disputatio.dialogue.positions import Position
from disputatio.errors import InputError
from disputatio.formulas import Formula, printed
from disputatio.solvers.prolog import predicate

_phrases = predicate("agents/agent_phrases", "phrases")
_turn_order = predicate("agents/agent_phrases", "turn_order")
_TURNS_TRIED = 500


@dataclass(frozen=True)
class Phrase:
    """A locution with one of its meanings.

    The role of each of its contents is `content` (what the meaning is about), `hearer`, `grounds`, `link`
    (from the grounds to the content) or `other`.
    """

    kind: str
    name: str
    roles: tuple[str, ...]
    sorts: tuple[str, ...]
    # The least and greatest value of each content that is a range of numbers.
    ranges: tuple[tuple[int, int], ...]

    @property
    def takes_argument(self) -> bool:
        return "argument" in self.sorts or "content" in self.sorts

    def say(self, content: str = "", hearer: str = "", **reasons: str) -> Locution:
        """The locution with these contents, which are not parsed. `hearer` is a name as a formula."""
        given = {"content": content, "hearer": hearer, **reasons}
        return Locution(self.name, tuple([printed(given[role]) for role in self.roles]))

    def content(self, locution: Locution) -> Formula:
        return locution.contents[self.roles.index("content")]


@lru_cache(maxsize=64)
def all_phrases(game: Game) -> tuple[Phrase, ...]:
    """Every locution with each of its meanings, in the order in which the game declares them."""
    return tuple(
        Phrase(
            kind,
            name,
            tuple(slot[0] for slot in slots),
            tuple(slot[1] for slot in slots),
            tuple((slot[2], slot[3]) for slot in slots if slot[2:]),
        )
        for kind, name, *slots in _phrases(game._key)
    )


def phrases(game: Game, kind: str, needed_by: str = "") -> list[Phrase]:
    """The phrases of this kind that need no other content. If `needed_by` names a user, there must be one."""
    found = [each for each in all_phrases(game) if each.kind == kind and "other" not in each.roles]
    if needed_by and not found:
        advice = " ".join(game.undeclared) or f"Add means(Locution, {kind}(P)) for a locution that does."
        raise InputError(
            f"{needed_by} needs a game in which a move {kind} a statement, not {game.name}. {advice}"
        )
    return found


def check_meanings(game: Game, needed_by: str) -> None:
    if game.undeclared:
        raise InputError(f"{needed_by} goes by what moves mean. {' '.join(game.undeclared)}")


@lru_cache(maxsize=64)
def turn_order(game: Game) -> dict[str, int]:
    """Each locution's rank within a move, in a game whose moves may have many. Otherwise it is empty."""
    return dict(_turn_order(game._key))


def unlisted_turn(view: View) -> Move | None:
    """A legal move of the owed replies plus one locution about them, a kind that listing leaves out."""
    order, player = turn_order(view.game), view.player or ""
    owed = [[Move.parse(f"a: {reply}") for reply in each.replies] for each in view.owed()] if order else []
    choices = [[move.locutions[0] for move in each if not move.is_template] for each in owed]
    names = dict.fromkeys(each.name for each in all_phrases(view.game) if each.sorts == ("formula",))
    turns = (
        Move(player, tuple(sorted([*said, Locution(name, (content,))], key=lambda each: order[each.name])))
        for said in product(*choices)
        for content in contents(Move(player, said))
        for name in names
    )
    return next(filter(view.check, islice(turns, _TURNS_TRIED)), None)


def commitments(position: Position, player: str) -> list[Formula]:
    """The player's commitments, as far as this position shows them, without any kept challenges."""
    game, stores = position.game, position.stores[player]
    return [
        item
        for name in game.commitment_stores
        for item in stores.get(name, ())
        if not any(name == store and _fits(item, form) for store, form in game.kept_challenges)
    ]


def dealt(view: View, visibility: str) -> list[Formula]:
    """What the player's stores of this visibility held at the start, apart from commitments."""
    game, stores = view.game, view.stores_after(0)[view.player or ""]
    names = (name for name in stores if game.stores[name].visibility == visibility)
    return [item for name in names if name not in game.commitment_stores for item in stores[name]]


@lru_cache(maxsize=4096)
def _fits(item: Formula, form: Formula) -> bool:
    starts_alike = item.startswith(form.partition("_")[0])
    return starts_alike and Move.parse(f"a: b({form})").matches(f"a: b({item})")


def contents(move: Move, players: Iterable[str] = ()) -> list[Formula]:
    """The contents of the move's locutions, with lists flattened, and without the names of `players`."""
    found = (each for locution in move.locutions if not locution.is_veiled for each in locution.contents)
    items = (item for each in found for item in (each.parts if each.startswith("[") else (each,)))
    return [item for item in items if not (players and item.is_atomic and item.functor in players)]
