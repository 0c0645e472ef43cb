"""How the society's few acts are worded in a game, as found from the game's meanings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Any

from disputatio.agents.phrases import Phrase, all_phrases, check_meanings, phrases, turn_order
from disputatio.dialogue import Dialogue, Game, Locution, Move
from disputatio.dialogue.positions import Position
from disputatio.errors import InputError
from disputatio.experiments.colouring.vertices import Statement, written
from disputatio.solvers.prolog import predicate

_dispute_parameters = predicate("colouring/disputes", "dispute_parameters")

# The games that Wells compares.
GAMES = ("cb", "dc", "dl3", "h", "ppd0")
_SOCIETY = "The colouring society"


@dataclass(frozen=True)
class Phrasebook:
    game: Game
    claim: Phrase
    challenge: Phrase
    defence: Phrase
    # Whether a defence must join the link to its grounds, as in `q & (q -> p)`.
    states_link: bool
    # Whether the respondent must open with a thesis too.
    counterclaim: bool
    accept: Phrase
    retractions: Sequence[Phrase]
    # In a game whose moves may have many locutions, the rank of each within a move.
    order: dict[str, int]

    @cached_property
    def simple(self) -> list[Phrase]:
        """Each locution that is about one statement."""
        found = {
            each.name: each for each in all_phrases(self.game) if set(each.roles) - {"hearer"} == {"content"}
        }
        return [each for each in found.values() if each.roles.count("content") == 1]

    def defend(self, claim: str, premises: Sequence[Statement], hearer: str) -> Locution:
        texts = list(map(written, premises))
        grounds = " & ".join(texts)
        link = f"{grounds} -> {claim}"
        if self.defence.kind == "asserts":
            content = f"{claim} since [{', '.join(texts)}]" if self.defence.takes_argument else grounds
            return self.defence.say(content, hearer)
        return self.defence.say(
            claim, hearer, grounds=f"{grounds} & ({link})" if self.states_link else grounds, link=link
        )

    def move(self, position: Position, player: str, locutions: Iterable[Locution]) -> Move:
        """The move that says the locutions. In a game with replies, its target is the latest legal one."""
        said = tuple(dict.fromkeys(locutions))
        if len(said) > 1:
            said = tuple(sorted(said, key=lambda each: self.order.get(each.name, 0)))
        if not self.game.has_replies:
            return Move(player, said)
        replies = (Move(player, said, target) for target in range(position.length, 0, -1))
        return next(filter(position.check, replies), Move(player, said))

    def abandonment(self, position: Position, player: str, hearer: str) -> list[Locution]:
        """The locutions that retract all that the player has asserted. There are none without long turns."""
        if not (self.order and self.retractions):
            return []
        asserted: dict[str, None] = {}
        own = [number for number, move in enumerate(position.moves, 1) if move.speaker == player]
        for meaning in (each for meanings in position.meanings_of(own) for each in meanings):
            content = meaning.content
            if meaning.kind == "retracts":
                asserted.pop(content, None)
            elif meaning.kind == "asserts":
                link = f"{' & '.join(content.premises)} -> {content.conclusion}"
                asserted |= dict.fromkeys([*content.premises, link] if content.is_argument else [content])
        return [self.retractions[-1].say(each, hearer) for each in asserted]

    def has_agreed(self, position: Position, player: str, hearer: str, spoken: bool) -> bool:
        """Whether the player is committed to changing colour, and with `spoken`, has said so itself."""
        stores = [
            name for name in self.game.commitment_stores if self.game.stores[name].visibility == "public"
        ]
        if stores and not any(position.holds(player, change(player), name) for name in stores):
            return False
        if stores and not spoken:
            return True
        assent = self.accept.say(change(player), hearer)
        return any(assent in move.locutions for move in position.moves if move.speaker == player)


def start(game: Game, initiator: str, respondent: str, limit: int) -> Dialogue:
    """A dialogue between two vertices, with `limit` as any limit on moves and their claims as any theses."""
    limits, theses = _parameters(game)
    claims = dict(zip(game.players, (change(respondent), change(initiator)), strict=False))
    settings = {name: claims[seat] for name, seat in theses if seat in claims}
    settings |= dict.fromkeys(limits, str(limit))
    return Dialogue(game, (initiator, respondent, *game.players[2:]), parameters=settings)


@lru_cache(maxsize=64)
def _parameters(game: Game) -> Any:
    return _dispute_parameters(game._key)


@lru_cache(maxsize=64)
def phrasebook(game: Game) -> Phrasebook:
    """The game's phrasebook: the first choice of locutions with which the rules allow a sample dispute."""
    check_meanings(game, _SOCIETY)
    for book in _candidates(game):
        if _allows_sample(book):
            return book
    raise InputError(
        f"{_SOCIETY} cannot argue in {game.name}: its rules do not let one player assert a statement, "
        "the other challenge it, and the first give a reason. If they do, add the `means` facts "
        "that say so, with asserts(P), challenges(P) and supports(Q, P)."
    )


def _candidates(game: Game) -> Iterator[Phrasebook]:
    asserting = phrases(game, "asserts", _SOCIETY)
    defences = [*phrases(game, "supports"), *sorted(asserting, key=lambda each: not each.takes_argument)]
    conceding, retracting, order = phrases(game, "concedes"), phrases(game, "retracts"), turn_order(game)
    either = (False, True)
    choices = product(asserting, phrases(game, "challenges", _SOCIETY), either, defences, either)
    for claim, challenge, counters, defence, states_link in choices:
        accept = conceding[0] if conceding else claim
        yield Phrasebook(game, claim, challenge, defence, states_link, counters, accept, retracting, order)


def _allows_sample(book: Phrasebook) -> bool:
    dialogue = start(book.game, "v1", "v2", 100)
    asker, arguer = ("v1", "v2") if book.counterclaim else ("v2", "v1")
    defence = [book.defend(change(asker), [("conflict", asker, arguer), ("available_states", asker)], asker)]
    if book.counterclaim and book.order:
        defence.append(book.challenge.say(change(arguer), asker))
    turns = [
        ("v1", [book.claim.say(change("v2"), "v2")]),
        *[("v2", [book.claim.say(change("v1"), "v1")])] * book.counterclaim,
        (asker, [book.challenge.say(change(asker), arguer)]),
        (arguer, defence),
    ]
    for player, said in turns:
        if not dialogue.check(move := book.move(dialogue, player, said)):
            return False
        dialogue.play(move)
    return True


def change(vertex: str) -> str:
    return f"change_state({vertex})"
