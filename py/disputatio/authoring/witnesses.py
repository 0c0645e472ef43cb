"""Finding an example that a game passes and a changed copy of it fails.

The search looks at each position in the game's examples, and then at seeded random dialogues that branch off
from them. What the game itself does there is worked out once, and each changed copy is compared with that.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from random import Random

from disputatio.authoring.examples import (
    SETTINGS,
    Check,
    Example,
    Term,
    owed_rules,
    plays,
    refusing_rules,
    start_example,
)
from disputatio.dialogue import Dialogue, Game, Move
from disputatio.errors import IllegalMoveError, InputError
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_suggestions = predicate("analysis/suggestions", "suggestions")

_WALK_MOVES = 6
_WORDS = 5
_PROBES = 12
_NUMBERS = 24
_NUMBER = re.compile(r"(?:(?<=\()|(?<=, ))-?\d+(\.\d+)?(?=[,)])")


@dataclass(frozen=True)
class Witness:
    """An example without a title."""

    settings: tuple[Check, ...]
    moves: tuple[Move, ...]
    checks: tuple[str, ...]
    # Both games refuse the move, and differ only in the rules that they cite.
    is_weak: bool = False

    def __str__(self) -> str:
        checks = [*map(_setting, self.settings), *self.checks]
        return f'example("...", [{", ".join(map(_quoted, self.moves))}], [{", ".join(checks)}]).'


@dataclass(frozen=True)
class _Position:
    """What the game does after some moves: the checks that hold, and its answers to possible next moves."""

    checks: tuple[str, ...]
    legal: tuple[Move, ...]
    # Moves that were not listed, each with the rules that refuse it.
    probes: dict[Move, list[str]]


@dataclass
class _Walk:
    """A dialogue under an example's settings. `positions` has some of them, by the number of moves made."""

    settings: Example
    words: list[str] | None
    moves: list[Move]
    positions: dict[int, _Position] = field(default_factory=dict)


class Search:
    """It looks at the examples' own positions, and at about `positions` more."""

    def __init__(self, game: Game, examples: Sequence[Example], positions: int) -> None:
        self._game, self._spare, self._chance = game, positions, Random(0)
        self._waiting = sorted(examples, key=lambda each: -len(each.moves)) or [Example("", 0, (), ())]
        # The moves that are tried whether or not they are listed.
        self._known = list(dict.fromkeys(move for each in examples for move in _moves(each)))
        self._walks: list[_Walk] = []

    def witness(self, mutant: Game, rule: str | None) -> Witness | None:
        """A short dialogue with checks that tell the mutant from the game. `rule` is what was changed."""
        weak = None
        for walk in self._all_walks():
            for found in self._partings(mutant, rule, walk):
                if not found.is_weak:
                    return self._shortened(mutant, rule, walk, found)
                weak = weak or (walk, found)
        return weak and self._shortened(mutant, rule, *weak)

    def _all_walks(self) -> Iterator[_Walk]:
        yield from self._walks
        while self._waiting or (self._walks and self._spare > 0):
            with suppress(InputError):
                self._walks.append(self._next_walk())
                yield self._walks[-1]

    def _next_walk(self) -> _Walk:
        if self._waiting:
            example = self._waiting.pop()
            return self._walked(example, _moves(example), 0, 0)
        self._spare -= 1
        chance = self._chance
        stem = chance.choice(self._walks)
        checks = stem.settings.checks
        if self._game.options and chance.random() < 0.3:
            option = chance.choice(list(self._game.options))
            switch = Check(f"option({_name(option)})", "option", (Term(option, option, []),))
            checks += () if switch in checks else (switch,)
        moves = stem.moves[: max(chance.randint(0, len(stem.moves)) for _ in range(2))]
        walk = self._walked(replace(stem.settings, checks=checks), moves, len(moves), _WALK_MOVES)
        self._spare -= max(0, len(walk.positions) - 1)
        return walk

    def _walked(self, example: Example, moves: Sequence[Move], first: int, further: int) -> _Walk:
        """Play the moves while they can be played, and then `further` random ones. Look from `first` on."""
        chance = self._chance
        settings = replace(example, checks=tuple(c for c in example.checks if c.indicator in SETTINGS))
        dialogue = start_example(self._game, settings)
        if not self._walks:
            self._known = list(dict.fromkeys([*self._known, *_at_boundaries(dialogue, self._known)]))
        walk = _Walk(settings, None if dialogue.theory is not None else self._words(moves), [])
        for number in range(len(moves) + further + 1):
            move = moves[number] if number < len(moves) else None
            if number >= first:
                others = chance.sample(self._known, min(len(self._known), _PROBES))
                probes = [replace(each, speaker=chance.choice(dialogue.players)) for each in others]
                now = walk.positions[number] = _position(
                    dialogue, walk.words, [*filter(None, [move]), *probes]
                )
                choices = [move for move in now.legal if not move.is_template]
                choices += [move for move, rules in now.probes.items() if not rules]
                if self._game.has_sanctions and chance.random() < 0.2:
                    choices = list(now.probes)
                if not move and choices and number < len(moves) + further:
                    # Each locution has the same chance, however many contents it can have.
                    name = chance.choice(sorted({each.name for each in choices}))
                    move = chance.choice([each for each in choices if each.name == name])
            if not (move and plays(dialogue, move)):
                break
            walk.moves.append(move)
        return walk

    def _words(self, moves: Sequence[Move]) -> list[str]:
        """Some of what these moves say, and some of what the examples say."""
        own, known = _contents(moves), _contents(self._known) or ["p", "q", "~p"]
        words = self._chance.sample(own, min(len(own), _WORDS - 2))
        return list(
            dict.fromkeys([*words, *self._chance.sample(known, min(len(known), _WORDS - len(words)))])
        )

    def _partings(self, mutant: Game, rule: str | None, walk: _Walk) -> Iterator[Witness]:
        """The ways in which the mutant differs along the walk, earliest first."""
        with suppress(InputError):
            dialogue = start_example(mutant, walk.settings)
            for number in range(max(walk.positions, default=-1) + 1):
                if number and not plays(dialogue, walk.moves[number - 1]):
                    break
                for check, is_weak in self._failed(dialogue, rule, walk, number):
                    fouls = [each for each in walk.positions[number].checks if each.startswith("sanctioned(")]
                    checks = tuple(dict.fromkeys([*fouls, check]))
                    yield Witness(walk.settings.checks, tuple(walk.moves[:number]), checks, is_weak)

    def _failed(
        self, changed: Dialogue, rule: str | None, walk: _Walk, number: int
    ) -> Iterator[tuple[str, bool]]:
        """Each check that the game passes here and the changed dialogue fails, and whether it is weak."""
        if not (real := walk.positions.get(number)):
            return
        theirs = set(_checks(changed))
        yield from ((each, False) for each in real.checks if each not in theirs)
        doubtful = {}
        if (legal := _legal(changed, walk.words)) != real.legal:
            ours = self._replayed(walk.settings, walk.moves[:number])
            moves = sorted((m for m in set(legal) ^ set(real.legal) if not m.is_template), key=_plainness)
            doubtful = {move: refusing_rules(ours, move) for move in moves[:_PROBES]}
        probes = {move: rules for move, rules in real.probes.items() if not (rules and rule) or rule in rules}
        for move, rules in (doubtful | probes).items():
            now = refusing_rules(changed, move)
            if now and not rules:
                yield f"allowed({_quoted(move)})", False
            elif lost := [each for each in rules if each not in now]:
                yield f"refused({_quoted(move)}, {_name(lost[0])})", bool(now)

    def _replayed(self, settings: Example, moves: Iterable[Move]) -> Dialogue:
        dialogue = start_example(self._game, settings)
        for move in moves:
            dialogue.play(move)
        return dialogue

    def _shortened(self, mutant: Game, rule: str | None, walk: _Walk, found: Witness) -> Witness:
        """Leave out settings, moves and locutions for as long as some difference remains."""
        probes = list(walk.positions[len(found.moves)].probes)
        while True:
            for checks, moves in _smaller(found):
                with suppress(InputError, IllegalMoveError):
                    settings = replace(walk.settings, checks=checks)
                    now = _position(self._replayed(settings, moves), walk.words, probes)
                    trial = _Walk(settings, walk.words, moves, {len(moves): now})
                    partings = self._partings(mutant, rule, trial)
                    if shorter := next((each for each in partings if each.is_weak <= found.is_weak), None):
                        found = shorter
                        break
            else:
                return found


def _smaller(witness: Witness) -> Iterator[tuple[tuple[Check, ...], list[Move]]]:
    settings, moves = witness.settings, list(witness.moves)
    speakers = list(dict.fromkeys(move.speaker for move in moves))
    for size, first in product(range(len(moves), 0, -1), range(len(moves))):
        if first + size <= len(moves):
            rest = [
                replace(move, target=move.target - size)
                if move.target and move.target > first + size
                else move
                for move in moves[first + size :]
            ]
            yield settings, moves[:first] + rest
            # Where two players alternate, leaving out an odd number of moves makes them change sides.
            if size % 2 and rest and len(speakers) == 2:
                other = dict(zip(speakers, reversed(speakers), strict=True))
                yield settings, moves[:first] + [replace(move, speaker=other[move.speaker]) for move in rest]
    for index, move in enumerate(moves):
        for gone in move.locutions if len(move.locutions) > 1 else ():
            kept = tuple(each for each in move.locutions if each is not gone)
            yield settings, [*moves[:index], replace(move, locutions=kept), *moves[index + 1 :]]
    for index in range(len(settings)):
        yield settings[:index] + settings[index + 1 :], moves


def _position(dialogue: Dialogue, words: list[str] | None, probes: Iterable[Move]) -> _Position:
    answers = {move: refusing_rules(dialogue, move) for move in probes}
    return _Position(tuple(_checks(dialogue)), _legal(dialogue, words), answers)


def _legal(dialogue: Dialogue, words: list[str] | None) -> tuple[Move, ...]:
    return tuple(dialogue.legal_moves(words, width=2))


def _checks(dialogue: Dialogue) -> Iterator[str]:
    """All that an example can say of the position, the most telling first."""
    game = dialogue.game
    yield from (f"sanctioned({_name(foul.sanction)})" for foul in dialogue.fouls.values())
    yield "ended" if dialogue.ended else "not_ended"
    yield f"winners({_names(dialogue.winners)})" if dialogue.winners else "no_winner"
    yield "no_outcome" if dialogue.outcome is None else f"outcome({dialogue.outcome})"
    if game.has_payoff_rules:
        yield from (f"payoff({_name(player)}, {amount})" for player, amount in dialogue.payoffs.items())
    for owner, stores in dialogue.stores.items():
        for store, items in stores.items():
            arranged = sorted(items) if game.stores[store].structure == "set" else items
            listed = ", ".join(f"({item})" if "|" in item else item for item in arranged)
            yield f"holds_only({_name(owner)}, {_name(store)}, [{listed}])"
    yield from (f"status({number}, {status})" for number, status in dialogue.statuses.items())
    yield from (f"holders({_name(role)}, {_names(names)})" for role, names in dialogue.roles.items())
    if "combination" in game._traits:
        yield f"active({_names(dialogue.active_parts)})"
    yield from (f"deadline({_name(each.rule)}, {each.seconds:.15g})" for each in dialogue.deadlines)
    declared = (
        {each.id for each in game.description.rules if each.kind == "deadline"} if game.clocks else set()
    )
    for idle in sorted(declared - {each.rule for each in dialogue.deadlines}):
        yield f"no_deadline({_name(idle)})"
    for player in dialogue.players if dialogue.hides_moves else ():
        hidden = dialogue.view(player).hidden_moves
        for number in range(1, dialogue.length + 1):
            yield f"{'cannot_see' if number in hidden else 'sees'}({_name(player)}, {number})"
    yield f"to_move({_names(dialogue.to_move)})"
    for player in dialogue.players if "duties" in game._traits else ():
        yield f"owes({_name(player)}, {_names(owed_rules(dialogue, player))})"


def _moves(example: Example) -> list[Move]:
    """Its moves, and then those that its checks ask about."""
    asked = (terms[0].name for indicator in ("allowed/1", "refused/2") for terms in example.given(indicator))
    return [Move.parse(text) for text in (*example.moves, *asked)]


def _at_boundaries(dialogue: Dialogue, moves: Sequence[Move]) -> Iterator[Move]:
    """Moves of each locution that has a number, with the rules' numbers and their neighbours in it."""
    numbered = {move.name: str(move) for move in moves if _NUMBER.search(str(move))}
    numbers = _suggestions(dialogue._key, ["p"])[2][:_NUMBERS] if numbered else ()
    for text, number in product(numbered.values(), numbers):
        yield Move.parse(_NUMBER.sub(number, text, 1))


def _contents(moves: Iterable[Move]) -> list[str]:
    """What the moves say, with the parts and the negation of each statement."""
    found: list[Formula] = [each for move in moves for said in move.locutions for each in said.contents]
    for formula in found:
        found += formula.parts if formula.functor in ("since", "[]", "~", "&", "|", "->") else ()
    words = [each for each in dict.fromkeys(found) if each.functor != "[]"]
    return list(dict.fromkeys([*words, *(~each for each in words[:2] if each.is_atomic)]))


def _plainness(move: Move) -> tuple[int, str]:
    return len(str(move)), str(move)


def _setting(check: Check) -> str:
    return f"theory({_quoted(check.terms[0].name)})" if check.name == "theory" else check.written


def _quoted(text: object) -> str:
    return json.dumps(str(text), ensure_ascii=False)


def _name(name: str) -> str:
    return name if re.fullmatch(r"[a-z]\w*", name, re.ASCII) else _quoted(name)


def _names(names: Iterable[str]) -> str:
    return f"[{', '.join(map(_name, names))}]"
