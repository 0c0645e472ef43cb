"""Playing the example dialogues in a game's file."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from disputatio.dialogue import Dialogue, Game, Move
from disputatio.dialogue.stores import SHARED
from disputatio.errors import IllegalMoveError, InputError, known_name, unknown_name
from disputatio.solvers.prolog import predicate

_examples = predicate("authoring/examples", "examples")
_starting_rules = predicate("authoring/examples", "starting_rules")


@dataclass(frozen=True)
class Term:
    """An argument of a check, read as a name, as content, and as a list of names."""

    name: str
    content: str
    items: Sequence[str]


@dataclass(frozen=True)
class Check:
    written: str
    name: str
    terms: tuple[Term, ...]

    @property
    def indicator(self) -> str:
        return f"{self.name}/{len(self.terms)}"


@dataclass(frozen=True)
class Example:
    title: str
    line: int
    moves: tuple[str, ...]
    checks: tuple[Check, ...]

    def given(self, indicator: str) -> list[tuple[Term, ...]]:
        return [check.terms for check in self.checks if check.indicator == indicator]


@dataclass
class ExampleResult:
    """What came of an example: how it failed, and the ids of the rules that it brought into play."""

    failures: list[str] = field(default_factory=list)
    fired: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)


def examples(game: Game) -> list[Example]:
    return [
        Example(title, line, tuple(moves), tuple(map(_check, checks)))
        for title, line, moves, checks in _examples(game._key)
    ]


def _check(fields: Sequence[Any]) -> Check:
    written, name, *terms = fields
    return Check(written, name, tuple(Term(*term) for term in terms))


def run_example(game: Game, example: Example) -> ExampleResult:
    run = ExampleResult()
    known = [*SETTINGS, "refused/1", *EXPECTATIONS]
    run.failures += [
        unknown_name("check", each.indicator, known) for each in example.checks if each.indicator not in known
    ]
    if not run.failures:
        try:
            _play(game, example, run)
        except InputError as error:
            run.failures.append(str(error))
    return run


def _play(game: Game, example: Example, run: ExampleResult) -> None:
    refusing = [rule.name for (rule,) in example.given("refused/1")]
    try:
        dialogue = start_example(game, example)
    except InputError as error:
        if example.moves or not refusing or not all(f"by rule {rule}:" in error.cause for rule in refusing):
            raise
        run.refused.update(refusing)
        return
    run.fired.update(_starting_rules(dialogue._key), dialogue.deciding_rules.values())
    run.fired.update(each.rule for each in dialogue.deadlines)
    for number, move in enumerate(example.moves[:-1] if refusing else example.moves, 1):
        try:
            verdict, events = dialogue.trace(move)
        except InputError as error:
            raise InputError(f"Move {number}, {move}, cannot be judged. {error}") from None
        if not verdict and not (example.given("sanctioned/1") and plays(dialogue.fork(), move)):
            reasons = " ".join(map(str, verdict.violations))
            raise InputError(f"Move {number}, {move}, is refused. {reasons}")
        dialogue.play(move)
        run.fired.update(foul.sanction for foul in dialogue.fouls.values())
        run.fired.update(event.details[0] for event in events if event.kind == "fired")
        run.fired.update(dialogue.deciding_rules.values(), dialogue.payoff_rules.values())
        run.fired.update(each.rule for each in dialogue.deadlines)
    if refusing:
        _expect_refusal(dialogue, example, refusing, run)
    for check in example.checks:
        expect = EXPECTATIONS.get(check.indicator)
        if expect and (found := expect(dialogue, *check.terms)):
            run.failures.append(f"It expects {check.written}, but {found}.")


def plays(dialogue: Dialogue, move: Move | str) -> bool:
    """Play the move if it is legal or a foul, and say whether it was."""
    try:
        return bool(dialogue.play(move))
    except IllegalMoveError:
        return False


def start_example(game: Game, example: Example) -> Dialogue:
    """A dialogue with the example's settings, and none of its moves."""
    players = next((names.items for (names,) in example.given("players/1")), None)
    theory = None
    for (text,) in example.given("theory/1"):
        from disputatio.reasoning import parse

        theory = parse(text.name, "its theory")
    options = [option.name for (option,) in example.given("option/1")]
    parameters = {key.name: value.content for key, value in example.given("set/2")}
    return Dialogue(game, players, theory, options, parameters)


def _expect_refusal(
    dialogue: Dialogue, example: Example, refusing: Sequence[str], run: ExampleResult
) -> None:
    if not example.moves:
        raise InputError(f"It expects refused({refusing[0]}), but the dialogue starts.")
    last = example.moves[-1]
    broken = [each.rule for each in dialogue.check(last).violations]
    for rule in refusing:
        if rule in broken:
            run.refused.add(rule)
        else:
            found = f"is refused only by {', '.join(dict.fromkeys(broken))}" if broken else "is legal"
            run.failures.append(f"It expects refused({rule}), but the last move, {last}, {found}.")


# An expectation gives None if it is met, and otherwise what was found instead.


def _store(dialogue: Dialogue, owner: Term, store: Term | None) -> tuple[str, Sequence[str]]:
    own = dialogue.stores[known_name("player", owner.name, dialogue.stores)]
    name = known_name("store", store.name if store else next(iter(own), ""), own)
    return ("the shared " if owner.name == SHARED else f"{owner.name}'s ") + name, own[name]


def _membership(wanted: bool) -> Callable[..., str | None]:
    def expect(dialogue: Dialogue, owner: Term, *terms: Term) -> str | None:
        name, items = _store(dialogue, owner, terms[0] if len(terms) == 2 else None)
        pattern = Move.parse(f"anyone: item({terms[-1].content})")
        if any(pattern.matches(f"anyone: item({item})") for item in items) == wanted:
            return None
        return f"{name} has {', '.join(items) or 'nothing'}"

    return expect


def _status(dialogue: Dialogue, number: Term, status: Term) -> str | None:
    if not number.name.isdecimal():
        raise InputError(f"In status(N, S), N is a move's number, not {number.name}.")
    found = dialogue.status(int(number.name))
    return None if found == status.name else f"that move {f'is {found}' if found else 'has no status'}"


def _winner(dialogue: Dialogue, player: Term | None = None) -> str | None:
    found = dialogue.winners
    is_met = player.name in found if player else not found
    return None if is_met else f"the winner is {' with '.join(found) or 'nobody'}"


def _winners(dialogue: Dialogue, players: Term) -> str | None:
    found = dialogue.winners
    return None if set(found) == set(players.items) else f"the winner is {' with '.join(found) or 'nobody'}"


def _payoff(dialogue: Dialogue, player: Term, amount: Term) -> str | None:
    paid = dialogue.payoffs[known_name("player", player.name, dialogue.payoffs)]
    try:
        is_met = math.isclose(paid, float(amount.name))
    except ValueError:
        raise InputError(f"In payoff(Player, N), N is a number, not {amount.name}.") from None
    return None if is_met else f"{player.name} gets {paid}"


def _outcome(dialogue: Dialogue, content: Term) -> str | None:
    found = dialogue.outcome
    return None if found == content.content else f"the outcome is {found or 'open'}"


def _role(dialogue: Dialogue, player: Term, role: Term) -> str | None:
    holders = dialogue.roles.get(role.name, ())
    return None if player.name in holders else f"that role is held by {', '.join(holders) or 'nobody'}"


def _active(dialogue: Dialogue, part: Term) -> str | None:
    parts = dialogue.active_parts
    return None if part.name in parts else f"what is being played is {', '.join(parts) or 'no part'}"


def _sight(wanted: bool) -> Callable[..., str | None]:
    def expect(dialogue: Dialogue, player: Term, number: Term) -> str | None:
        if not number.name.isdecimal():
            raise InputError(f"A move's number must follow the player, not {number.name}.")
        seen = dialogue.view(player.name).move(int(number.name))
        return None if (seen == dialogue.move(int(number.name))) == wanted else f"{player.name} sees {seen}"

    return expect


def _sanctioned(dialogue: Dialogue, rule: Term) -> str | None:
    rules = [foul.sanction for foul in dialogue.fouls.values()]
    return None if rule.name in rules else f"the sanctions are {', '.join(rules) or 'none'}"


SETTINGS = ("option/1", "set/2", "players/1", "theory/1")
EXPECTATIONS: dict[str, Callable[..., str | None]] = {
    "holds/2": _membership(True),
    "holds/3": _membership(True),
    "lacks/2": _membership(False),
    "lacks/3": _membership(False),
    "sees/2": _sight(True),
    "cannot_see/2": _sight(False),
    "status/2": _status,
    "winner/1": _winner,
    "no_winner/0": _winner,
    "winners/1": _winners,
    "payoff/2": _payoff,
    "outcome/1": _outcome,
    "ended/0": lambda dialogue: None if dialogue.ended else "the dialogue goes on",
    "not_ended/0": lambda dialogue: "the dialogue has ended" if dialogue.ended else None,
    "role/2": _role,
    "active/1": _active,
    "sanctioned/1": _sanctioned,
}
