"""Playing the example dialogues in a game's file."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from disputatio.dialogue import Dialogue, Game, Move
from disputatio.dialogue.stores import SHARED
from disputatio.errors import GameError, IllegalMoveError, InputError, LimitError, known_name, unknown_name
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory

_examples = predicate("authoring/examples", "examples")
_starting_rules = predicate("authoring/examples", "starting_rules")


@dataclass(frozen=True)
class Term:
    """An argument of a check, in each way that a check may read it: as a name, content or list of names."""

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
    # Its only failure is that a rule could not be run, or ran into a limit.
    is_stopped: bool = False


def examples(game: Game) -> list[Example]:
    return [
        Example(title, line, tuple(moves), tuple(map(_check, checks)))
        for title, line, moves, checks in _examples(game._key)
    ]


def _check(fields: Sequence[Any]) -> Check:
    written, name, *terms = fields
    return Check(written, name, tuple(Term(*term) for term in terms))


def run_example(game: Game, example: Example, *, tracing: bool = True) -> ExampleResult:
    """Without `tracing` it is quicker, and does not find out which rules fire."""
    run = ExampleResult()
    known = [*SETTINGS, "refused/1", *EXPECTATIONS]
    run.failures += [
        unknown_name("check", each.indicator, known) for each in example.checks if each.indicator not in known
    ]
    if not run.failures:
        try:
            _play(game, example, run, tracing)
        except InputError as error:
            run.is_stopped = not run.failures and isinstance(error, GameError | LimitError)
            run.failures.append(str(error))
    return run


def _play(game: Game, example: Example, run: ExampleResult, tracing: bool) -> None:
    refusing = [rule.name for (rule,) in example.given("refused/1")]
    try:
        dialogue = start_example(game, example)
    except InputError as error:
        if example.moves or not refusing or not all(f"by rule {rule}:" in error.cause for rule in refusing):
            raise
        run.refused.update(refusing)
        return
    if tracing:
        run.fired.update(_starting_rules(dialogue._key), _rules_in_force(dialogue))
    may_foul = bool(example.given("sanctioned/1"))
    for number, move in enumerate(example.moves[:-1] if refusing else example.moves, 1):
        try:
            verdict, events = dialogue.trace(move) if tracing else (dialogue.check(move), ())
        except InputError as error:
            raise type(error)(f"Move {number}, {move}, cannot be judged. {error}") from None
        if not ((verdict or may_foul) and plays(dialogue, move)):
            reasons = " ".join(map(str, verdict.violations))
            raise InputError(f"Move {number}, {move}, is refused. {reasons}")
        if tracing:
            run.fired.update(event.details[0] for event in events if event.kind == "fired")
            run.fired.update(_rules_in_force(dialogue))
    if refusing:
        _expect_refusal(dialogue, example, refusing, run)
    for check in example.checks:
        expect = EXPECTATIONS.get(check.indicator)
        if expect and (found := expect(dialogue, *check.terms)):
            run.failures.append(f"It expects {check.written}, but {found}.")
        elif check.indicator == "refused/2":
            run.refused.add(check.terms[1].name)


def _rules_in_force(dialogue: Dialogue) -> list[str]:
    """The rules that give the position its result, payoffs, deadlines and sanctions."""
    return [
        *dialogue.deciding_rules.values(),
        *dialogue.payoff_rules.values(),
        *(each.rule for each in dialogue.deadlines),
        *(foul.sanction for foul in dialogue.fouls.values()),
    ]


def plays(dialogue: Dialogue, move: Move | str) -> bool:
    """Play the move if it is legal or a foul, and say whether it was."""
    try:
        return bool(dialogue.play(move))
    except IllegalMoveError:
        return False


def start_example(game: Game, example: Example) -> Dialogue:
    """A dialogue with the example's settings, and none of its moves."""
    players = next((names.items for (names,) in example.given("players/1")), None)
    theory = next((_theory(text.name) for (text,) in reversed(example.given("theory/1"))), None)
    options = [option.name for (option,) in example.given("option/1")]
    parameters = {key.name: value.content for key, value in example.given("set/2")}
    return Dialogue(game, players, theory, options, parameters)


@lru_cache(maxsize=32)
def _theory(text: str) -> Theory | Framework:
    from disputatio.reasoning import parse

    return parse(text, "its theory")


def _expect_refusal(
    dialogue: Dialogue, example: Example, refusing: Sequence[str], run: ExampleResult
) -> None:
    if not example.moves:
        raise InputError(f"It expects refused({refusing[0]}), but the dialogue starts.")
    last = example.moves[-1]
    for rule in refusing:
        if found := _unless_refused(dialogue, last, rule):
            run.failures.append(f"It expects refused({rule}), but the last move, {last}, {found}.")
        else:
            run.refused.add(rule)


def refusing_rules(dialogue: Dialogue, move: Move | str) -> list[str]:
    return list(dict.fromkeys(each.rule for each in dialogue.check(move).violations))


def _unless_refused(dialogue: Dialogue, move: str, rule: str) -> str | None:
    broken = refusing_rules(dialogue, move)
    if rule in broken:
        return None
    return f"is refused only by {', '.join(broken)}" if broken else "is legal"


# An expectation gives None if it is met, and otherwise what was found instead.


def _store(dialogue: Dialogue, owner: Term, store: Term | None = None) -> tuple[str, Sequence[str], str]:
    """The store's name, its items, and words that say what it has."""
    own = dialogue.stores[known_name("player", owner.name, dialogue.stores)]
    name = known_name("store", store.name if store else next(iter(own), ""), own)
    whose = "the shared" if owner.name == SHARED else f"{owner.name}'s"
    return name, own[name], f"{whose} {name} has {', '.join(own[name]) or 'nothing'}"


def _membership(wanted: bool) -> Callable[..., str | None]:
    def expect(dialogue: Dialogue, *terms: Term) -> str | None:
        _, items, words = _store(dialogue, *terms[:-1])
        pattern = Move.parse(f"anyone: item({terms[-1].content})")
        return None if any(pattern.matches(f"anyone: item({item})") for item in items) == wanted else words

    return expect


def _contents(dialogue: Dialogue, *terms: Term) -> str | None:
    name, items, words = _store(dialogue, *terms[:-1])
    listed = Formula(terms[-1].content)
    if listed.functor != "[]":
        raise InputError(f"In holds_only, the items are a list, not {listed}.")
    arranged = sorted if dialogue.game.stores[name].structure == "set" else list
    return None if arranged(items) == arranged(listed.parts) else words


def _allowed(dialogue: Dialogue, move: Term) -> str | None:
    broken = refusing_rules(dialogue, move.name)
    return f"it is refused by {', '.join(broken)}" if broken else None


def _refused(dialogue: Dialogue, move: Term, rule: Term) -> str | None:
    found = _unless_refused(dialogue, move.name, rule.name)
    return found and f"it {found}"


def _exactly(wanted: Term, found: Collection[str], lead: str, empty: str) -> str | None:
    if Formula(wanted.content).functor != "[]":
        raise InputError(f"A list is needed in place of {wanted.name}.")
    return None if set(found) == set(wanted.items) else f"{lead} {', '.join(found) or empty}"


def _holders(dialogue: Dialogue, role: Term, players: Term) -> str | None:
    name = known_name("role", role.name, dialogue.game.description.roles)
    return _exactly(players, dialogue.roles.get(name, ()), "that role is held by", "nobody")


def owed_rules(dialogue: Dialogue, player: str) -> list[str]:
    """The rules by which the player owes a reply, now or later."""
    return list(dict.fromkeys(each.rule for each in (*dialogue.owed(player), *dialogue.owed_later(player))))


def _owes(dialogue: Dialogue, player: Term, rules: Term) -> str | None:
    return _exactly(rules, owed_rules(dialogue, player.name), "a reply is owed by", "no rule")


def _deadline(dialogue: Dialogue, rule: Term, seconds: Term | None = None) -> str | None:
    if not (game := dialogue.game.description).parts:
        known_name("deadline", rule.name, [each.id for each in game.rules if each.kind == "deadline"])
    running = [each.seconds for each in dialogue.deadlines if each.rule == rule.name]
    is_met = any(_is_number(seconds, each) for each in running) if seconds else not running
    return None if is_met else f"it allows {running[0]:.15g} seconds" if running else "it is not running"


def _is_number(wanted: Term, found: float) -> bool:
    """A fraction such as a third need only be written to ten digits. A whole number must be exact."""
    try:
        return math.isclose(found, float(wanted.name), rel_tol=1e-9 if found % 1 else 0)
    except ValueError:
        raise InputError(f"A number is needed in place of {wanted.name}.") from None


def _move_number(term: Term) -> int:
    if not term.name.isdecimal():
        raise InputError(f"Give a move's number in place of {term.name}.")
    return int(term.name)


def _status(dialogue: Dialogue, number: Term, status: Term) -> str | None:
    found = dialogue.status(_move_number(number))
    return None if found == status.name else f"that move {f'is {found}' if found else 'has no status'}"


def _winner(dialogue: Dialogue, player: Term | None = None) -> str | None:
    found = dialogue.winners
    is_met = player.name in found if player else not found
    return None if is_met else f"the winner is {' with '.join(found) or 'nobody'}"


def _payoff(dialogue: Dialogue, player: Term, amount: Term) -> str | None:
    paid = dialogue.payoffs[known_name("player", player.name, dialogue.payoffs)]
    return None if _is_number(amount, paid) else f"{player.name} gets {paid}"


def _outcome(dialogue: Dialogue, content: Term | None = None) -> str | None:
    found = dialogue.outcome
    return None if found == (content and content.content) else f"the outcome is {found or 'open'}"


def _role(dialogue: Dialogue, player: Term, role: Term) -> str | None:
    holders = dialogue.roles.get(role.name, ())
    return None if player.name in holders else f"that role is held by {', '.join(holders) or 'nobody'}"


def _active(dialogue: Dialogue, part: Term) -> str | None:
    parts = dialogue.active_parts
    if Formula(part.content).functor == "[]":
        return _exactly(part, parts, "what is being played is", "no part")
    return None if part.name in parts else f"what is being played is {', '.join(parts) or 'no part'}"


def _sight(wanted: bool) -> Callable[..., str | None]:
    def expect(dialogue: Dialogue, player: Term, number: Term) -> str | None:
        seen, whole = (each.move(_move_number(number)) for each in (dialogue.view(player.name), dialogue))
        return None if (seen == whole) == wanted else f"{player.name} sees {seen}"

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
    "holds_only/2": _contents,
    "holds_only/3": _contents,
    "allowed/1": _allowed,
    "refused/2": _refused,
    "to_move/1": lambda dialogue, players: _exactly(players, dialogue.to_move, "the turn is with", "nobody"),
    "owes/2": _owes,
    "deadline/2": _deadline,
    "no_deadline/1": _deadline,
    "sees/2": _sight(True),
    "cannot_see/2": _sight(False),
    "status/2": _status,
    "winner/1": _winner,
    "no_winner/0": _winner,
    "winners/1": lambda dialogue, players: _exactly(players, dialogue.winners, "it is won by", "nobody"),
    "payoff/2": _payoff,
    "outcome/1": _outcome,
    "no_outcome/0": _outcome,
    "ended/0": lambda dialogue: None if dialogue.ended else "the dialogue goes on",
    "not_ended/0": lambda dialogue: "the dialogue has ended" if dialogue.ended else None,
    "role/2": _role,
    "holders/2": _holders,
    "active/1": _active,
    "sanctioned/1": _sanctioned,
}
