"""The moves on offer to a player, with what fills their holes. The page, terminal and menus show these."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress
from math import prod

from disputatio import limits
from disputatio.dialogue import contents, kernel
from disputatio.dialogue.dialogue import Dialogue
from disputatio.dialogue.games import Game
from disputatio.dialogue.moves import Locution, Move, listed_moves, move_from_fields
from disputatio.dialogue.views import View
from disputatio.dialogue.words import Piece, formula_words, move_words
from disputatio.errors import GameError, InputError, LimitError
from disputatio.formulas import Formula, printed
from disputatio.solvers.prolog import predicate

_admitted = predicate("offers", "admitted")
_is_guess = predicate("offers", "is_guess")
_arranged_move = predicate("offers", "arranged_move")
_shown_steps = predicate("offers", "shown_steps")

# For each index among a locution's contents, all the values that may fill the hole there.
Offered = dict[int, list[Formula]]

OPEN = printed("_")
WINS = "This wins."
NEEDS_MORE = "New sentences alone will not do here."

# A prefix for trial statements. No store can hold one, so the referee's verdict on it reveals no secret.
_NEW = f"new_{os.urandom(8).hex()}_"
_QUOTED = r'"(?:\\.|[^"\\])*+"'
_HOLES = re.compile(rf"{_QUOTED}|(since )?\b(_)\b(, \.\.\.)?")
_OPEN_ENDS = re.compile(rf"({_QUOTED}|\b_, \.\.\.)|(, \.\.\.)| by _\b")
_CHOICES_APART = 4
_LISTS = ("formulas", "premises")
# The sorts that have bounds, with their names.
_BOUNDS = {"integer": ("least", "most"), "text": ("most",)}
# With one of these meanings a move gives something up, so it is never chosen for the player.
_YIELDING = {"concedes", "retracts", "accepts"}


@dataclass(frozen=True)
class Hole:
    """A hole of a template. `sort` is a game's sort, `premises`, or `choice` for one of `choices`."""

    sort: str
    choices: tuple[Formula, ...] = ()

    @property
    def takes(self) -> str:
        return self.sort.partition("(")[0]

    @property
    def takes_statements(self) -> bool:
        return self.sort in (*contents.STATEMENT_SORTS, "premises")

    def piece(self, number: int, view: View) -> Piece:
        bounds = zip(_BOUNDS.get(self.takes, ()), map(int, printed(self.sort).parts), strict=False)
        choices = [{"content": each, "words": formula_words(each, view)} for each in self.choices]
        return {"hole": number, "takes": self.takes, **dict(bounds)} | (
            {"choices": choices} if choices else {}
        )


@dataclass(frozen=True)
class Offer:
    """A move or a template. `places` gives the hole for each `_`, since two `_` may need the same value."""

    move: Move
    holes: tuple[Hole, ...] = ()
    places: tuple[int, ...] = ()
    note: str = ""

    def fill(self, values: Sequence[str]) -> Move:
        if len(values) != len(self.holes):
            raise InputError(f"That move has {len(self.holes)} hole(s) to fill, not {len(values)}.")
        return self.move.fill(*(values[each] for each in self.places)) if values else self.move

    @property
    def example(self) -> Move | None:
        """The template with a new sentence in each hole, if all its holes take statements."""
        return _new_filling(self)

    def words(self, view: View) -> list[Piece]:
        """The move's words, in which each hole has its number and says what it takes."""
        move = self.move
        if move.target and "(~follows(" in move.said:
            move = _without_step(move, view.move(move.target))
        pieces = move_words(view, move)
        for place, piece in enumerate(pieces):
            if "hole" in piece:
                number = self.places[int(str(piece["hole"]))]
                pieces[place] = self.holes[number].piece(number, view)
            elif piece.get("statement") == _NEW:
                pieces[place] = {"text": f"{'that' if place else 'That'} does not follow"}
        return pieces


class Offers:
    """What a player may say next. It reads nothing but their view.

    A turn of many locutions is offered a locution at a time, and `begun` is the turn so far.
    """

    def __init__(self, view: View, begun: Move | None = None) -> None:
        self.view, self.begun = view, begun

    def listed(self, most: int) -> tuple[list[Offer], bool, bool]:
        """The last `most` offers, whether they are all, and whether a turn may have many locutions."""
        try:
            moves = self._parts("default")
        except LimitError:
            moves = self._parts("templates")
        moves = [each for each in moves if not self.begun or each.target == self.begun.target]
        whole = list(folded(self.view.game, self._plainest([each for each in moves if each.name != "..."])))
        return self.of(whole[-most:]), len(whole) <= most, any(each.name == "..." for each in moves)

    def _plainest(self, moves: Sequence[Move]) -> Iterator[Move]:
        """All but the replies that bring in a double negation, where the same reply without it is there."""
        listed = {str(move): move for move in moves}
        negations_cancel = "intuitionistic" not in self.view.game._traits
        for text, move in listed.items():
            signs = max(re.findall("~~+", text), default="") if negations_cancel else ""
            is_new = signs and move.target and signs not in self.view.move(move.target).said
            if not (is_new and text.replace(signs, signs[2:]) in listed):
                yield move

    def of(self, listed: Iterable[tuple[Move, Offered]]) -> list[Offer]:
        """The offers for these listed moves. A template comes after the narrower ones made from it."""
        plain = [each for move, offered in listed for each in self.as_listed(move, offered)]
        tried = {each: move for each in plain if (move := each.example)}
        passed = self._admits(list(tried.values()))
        refused = tried.keys() - compress(tried, passed)
        found = (made for each in plain for made in (self._narrowed(each) if each in refused else [each]))
        return list(dict.fromkeys([*self._proofs(tried), *found]))

    def offer(self, template: Move) -> Offer:
        """The offer that has this template."""
        plain = self.as_listed(template, {})[-1]
        move = plain.example
        return plain if not move or self._admits([move])[0] else self._tied(plain) or plain

    def as_listed(self, move: Move, offered: Offered) -> list[Offer]:
        """The offers for a listed move, without asking the referee about it."""
        offers = []
        for each in _with_ends_closed(move):
            holes = tuple(hole for locution in each.locutions for hole in self._holes(locution, offered))
            offers.append(Offer(each, holes, tuple(range(len(holes)))))
        return offers

    def in_one_turn(self, parts: Sequence[Move]) -> Move:
        """The move that has the locutions of all these, in the order that the game asks for."""
        turn = replace(parts[0], locutions=tuple(each for part in parts for each in part.locutions))
        return move_from_fields(self.view._ruling(_arranged_move, str(turn)))

    def _joined(self, move: Move) -> Move:
        return self.in_one_turn([self.begun, move]) if self.begun else move

    def known(self) -> list[Formula]:
        """The contents that can be picked, the latest first."""
        given, said, held = contents.sources(self.view)
        begun = [part for each in _contents(self.begun) for part in contents.contents_in(each)]
        latest = contents.latest_last([*held, *said, *begun])[::-1]
        return list(dict.fromkeys([*latest[: limits.PICKS], *given[: limits.PICKS]]))

    def picks(self, offer: Offer, known: Sequence[Formula]) -> list[list[Formula]]:
        """For each hole, the contents among `known` that may be legal there."""
        new = _new_values(offer)
        # Each hole is tried with new sentences in the others, which shows nothing if those are refused.
        is_free = new is not None and self._admits([offer.fill(new)])[0]
        can_tell = new is not None and (is_free or len(new) == 1) and not self._is_guess(offer.move)

        def picks(number: int, hole: Hole) -> list[Formula]:
            if not hole.takes_statements:
                return []
            fitting = [x for x in known if hole.sort not in ("formula", "formulas") or not x.is_argument]
            # A list that needs some one item may have anything beside it.
            if new is None or not can_tell or (hole.sort in _LISTS and not is_free):
                return fitting
            trials = [(each, value) for each in fitting for value in _trials(hole, each)]
            passed = self._admits([offer.fill([*new[:number], x, *new[number + 1 :]]) for _, x in trials])
            return list(dict.fromkeys(each for each, _ in compress(trials, passed)))

        return [picks(number, hole) for number, hole in enumerate(offer.holes)]

    def first_choice(self, offers: Iterable[Offer]) -> Offer | None:
        """The offer to preselect: a template, so nothing is said by accident, that gives nothing up."""
        described = self.view.game.description.locution
        for offer in offers:
            declared = filter(None, map(described, offer.move.locutions))
            may_yield = any(sense.kind in _YIELDING for each in declared for sense in each.meanings)
            if offer.holes and not offer.note and not may_yield:
                return offer
        return None

    def _parts(self, words: str) -> list[Move]:
        player, begun = self.view.player, str(self.begun or "")
        return listed_moves(self.view._ruling(kernel.turn_parts, player, words, begun)) if player else []

    def _holes(self, locution: Locution, offered: Offered) -> Iterator[Hole]:
        if not any("_" in each for each in locution.contents):
            return
        declared = self.view.game.description.locution(locution)
        for place, content in enumerate(locution.contents):
            sort = declared.sorts[place] if declared and not declared.takes_several else "formula"
            if place in offered:
                yield Hole("choice", tuple(offered[place]))
            elif content != OPEN:
                inner = (each for each in _HOLES.finditer(content) if each[2])
                yield from (Hole("premises" if each[1] or each[3] else "formula") for each in inner)
            elif locution.contents[place + 1 :] == ("...",):
                yield Hole("formulas")
            elif sort == "player":
                yield Hole("choice", tuple(map(Formula.named, self.view.players)))
            elif sort.startswith("one_of("):
                yield Hole("choice", printed(sort).parts[0].parts)
            else:
                yield Hole(sort)

    def _admits(self, moves: Sequence[Move]) -> list[bool]:
        """Which moves are legal, or start a legal turn. If a rule cannot tell, all are taken to pass."""
        with suppress(GameError, LimitError):
            return list(map(bool, self.view._ruling(_admitted, [str(self._joined(each)) for each in moves])))
        return [True] * len(moves)

    def _is_guess(self, template: Move) -> bool:
        return bool(self.view._ruling(_is_guess, str(template)))

    def _tied(self, offer: Offer) -> Offer | None:
        """The offer with one value for all its holes, if that is legal, as for `statements(P, P -> q)`."""
        if len(offer.holes) < 2 or set(offer.holes) != {Hole("formula")}:
            return None
        tied = Offer(offer.move, offer.holes[:1], (0,) * len(offer.holes))
        return tied if self._admits([tied.fill([_NEW])])[0] else None

    def _narrowed(self, offer: Offer) -> Iterator[Offer]:
        """For a template that refuses new sentences: versions with the target's content, then itself."""
        if tied := self._tied(offer):
            yield tied
            return
        if len(offer.holes) == 1 and not self._is_guess(offer.move):
            number = offer.move.target or self.view.length
            for topic in _contents(self.view.move(number) if number else None):
                if offer.holes[0].sort in _LISTS:
                    shapes = [f"[{topic}]", f"[{topic}, _, ...]"]
                else:
                    shapes = [f"_ & (_ -> ({topic.conclusion}))"]
                made = [self.offer(offer.fill([each])) for each in shapes]
                passed = self._admits([each.example or each.move for each in made])
                yield from compress(made, passed)
        yield replace(offer, note=NEEDS_MORE)

    def _proofs(self, offers: Iterable[Offer]) -> list[Offer]:
        """Moves that win by stating the step from a player's commitments to a thesis in a parameter."""
        view, single = self.view, [each for each in offers if each.holes == (Hole("formula"),)]
        if self.begun or not single:
            return []
        steps = proof_steps(view, [each for each in view.players if each != view.player])
        moves = [each.fill([step]) for step in steps for each in single if not self._is_guess(each.move)]
        # The moves are tried in a copy that has no secrets, so that an offer gives none away.
        trial = view.imagine() if moves else None
        return [Offer(move, note=WINS) for move in moves if trial and _wins(trial, move)]


def proof_steps(view: View, players: Iterable[str]) -> list[str]:
    """The conditionals that lead in one step from what one of these players holds to a parameter."""
    aims = contents.given(view)
    steps: list[str] = []
    for stores in (view.stores[each] for each in players if aims and each in view.stores):
        names = [name for name in view.game.commitment_stores if name in stores]
        held = [each for name in names for each in stores[name][-limits.PICKS :]]
        steps += view._ruling(_shown_steps, held, aims) if held else []
    return steps


def _wins(trial: Dialogue, move: Move) -> bool:
    with suppress(GameError, LimitError):
        if trial.check(move):
            trial.play(move)
            wins = trial.ended and move.speaker in trial.winners
            trial.undo()
            return wins
    return False


def folded(game: Game, moves: Iterable[Move]) -> Iterator[tuple[Move, Offered]]:
    """The moves, with each large group that differs only in numbers or choices made into one template."""
    groups: dict[Move, list[Move]] = {}
    for move in moves:
        declared = game.description.locution(move.locutions[0]) if len(move.locutions) == 1 else None
        sorts = enumerate(declared.sorts if declared else ())
        places = {place for place, sort in sorts if sort.startswith(("integer(", "one_of("))}
        contents = tuple(OPEN if place in places else each for place, each in enumerate(move.contents))
        template = replace(move, locutions=(Locution(move.name, contents),)) if places else move
        groups.setdefault(template, []).append(move)
    for template, members in groups.items():
        columns = enumerate(zip(*(move.contents for move in members), strict=True))
        offered = {place: each for place, column in columns if len(each := list(dict.fromkeys(column))) > 1}
        is_whole = len(members) == prod(map(len, offered.values()))
        if len(members) > _CHOICES_APART and is_whole and not any(OPEN in each for each in offered.values()):
            contents = tuple(OPEN if n in offered else each for n, each in enumerate(members[0].contents))
            yield replace(template, locutions=(Locution(template.name, contents),)), offered
        else:
            yield from ((move, {}) for move in members)


def _contents(move: Move | None) -> list[Formula]:
    return [x for each in (move.locutions if move else ()) if not each.is_veiled for x in each.contents]


def _with_ends_closed(move: Move) -> list[Move]:
    """The template without `by _`. Each open-ended list is given twice: closed, and with a hole for more."""
    text = str(move)
    if "..." not in text and " by _" not in text:
        return [move]

    def ended(end: str) -> str:
        return _OPEN_ENDS.sub(lambda found: found[1] or (end if found[2] else ""), text)

    return list(map(Move.parse, dict.fromkeys([ended(""), ended(", _, ...")])))


def _new_values(offer: Offer) -> list[str] | None:
    """A new sentence for each hole, or None if some hole takes something else."""
    if not offer.holes or not all(each.takes_statements for each in offer.holes):
        return None
    return [f"{_NEW}{number}" for number in range(len(offer.holes))]


@lru_cache(maxsize=1024)
def _new_filling(offer: Offer) -> Move | None:
    return offer.fill(values) if (values := _new_values(offer)) else None


def _trials(hole: Hole, content: Formula) -> list[str]:
    """The ways to try the content in the hole: alone, and with a new sentence beside it or as its reason."""
    if hole.sort in _LISTS:
        return [f"[{content}]", f"[{content}, {_NEW}]"]
    return [content] if hole.sort == "formula" or content.is_argument else [content, content.since([_NEW])]


@lru_cache(maxsize=1024)
def _without_step(move: Move, target: Move) -> Move:
    """The undercutter with a placeholder for its step, which is obvious if the target has only one."""
    steps = [step for each in _contents(target) if (step := each.inference)]
    return Move.parse(str(move).replace(f"({~steps[0]}", f"({_NEW}", 1)) if len(steps) == 1 else move
