"""Why a dialogue stands as it does, in sentences. prolog/analysis/explaining.pl finds the reasons."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from disputatio import limits
from disputatio.dialogue import kernel, words
from disputatio.dialogue.dialogue import Dialogue
from disputatio.dialogue.moves import move_from_fields
from disputatio.dialogue.soundness import differences
from disputatio.formulas import Formula, printed
from disputatio.solvers.prolog import predicate
from disputatio.verdicts import message_from_fields

if TYPE_CHECKING:
    from disputatio.dialogue.description import Rule
    from disputatio.dialogue.positions import Position
    from disputatio.verdicts import Foul

_reasons = predicate("analysis/explaining", "reasons")

_NOTES = {
    "stuck": "Nobody whose turn it is has a legal move.",
    "secret": "That rests on something that you may not see.",
    "long": "The facts behind that are too many to go through.",
}
# Words for a condition that holds and for one that fails, where the vocabulary's own would read badly.
_WORDS = {
    "holds": ("", "{3} is not in {1}'s {2}"),
    "size": ("the number of items in {1}'s {2} is {3}", ""),
    "consistent": ("nothing in {1}'s {2} is contradictory", "these cannot all be true"),
    "entails": ("{3} follows from {1}'s {2}", "{3} does not follow from {1}'s {2}"),
    "says": ("", "the last move does not say {1}"),
    "previous": ("", "{2} was not said by {1} in the move before the last"),
    "said": ("", "{2} has not been said by {1}"),
    "move": ("the number of moves played is {1}", "the number of moves played is not {1}"),
    "parameter": ("the setting “{1}” is {2}", "the setting “{1}” is not {2}"),
    "ever_held": ("{3} was once in {1}'s {2}", "{3} has never been in {1}'s {2}"),
    "holds_all": ("", "not all of {3} are in {1}'s {2}"),
    "holds_conjuncts": ("", "{3} is not in {1}'s {2}, whole or in parts"),
    "role": ("{1} is the {2}", "{1} is not the {2}"),
    "status": ("", "the move that it asks about has not been made"),
    "ended": ("", "the dialogue has not ended"),
}
_REFUSING = ("basic", "demand", "ensure", "forbid", "opening", "order", "require")
_OPEN = {"owner": "anyone", "who": "anyone", "known": "anyone"}


def explanation(position: Position) -> str:
    return "\n".join("  " * depth + " ".join(line.split()) for depth, line in _Explainer(position).lines())


# A sentence, and how far it is indented.
Line = tuple[int, str]


class _Explainer:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.rows = position._ruling(_reasons, position._viewers())
        # The moves whose statuses have been explained, in the order of the explanation.
        self.chain: list[int] = []
        # A fact that several rules rest on is given once.
        self.given: list[object] = []

    def lines(self) -> Iterator[Line]:
        position = self.position
        yield from self.winning()
        yield from self.fouls()
        held = [
            printed(fact[3])
            for _, (_, facts) in self.of_kind("wins")
            for fact in facts
            if fact[:2] == ["holds", position.winner]
        ]
        yield from (
            (min(index, 1), line) for index, line in enumerate(differences(position, self.chain, held))
        )
        for _, reason in self.of_kind("ends"):
            if position._foul(position.length):
                yield 0, "The dialogue has ended with that move."
            else:
                yield from self.ruled("The dialogue has ended", reason)
        if outcome := position.outcome:
            heading = f"The outcome is {words.quoted(outcome, position)}"
            yield from self.ruled(heading, self.of_kind("outcome")[0][1])
        yield from self.payoffs()

    def of_kind(self, kind: str) -> list[tuple[str, Any]]:
        return [(player, reason) for own, player, reason in self.rows if own == kind]

    def winning(self) -> Iterator[Line]:
        position = self.position
        if winners := position.winners:
            heading = words.winners_sentence(winners, position.ended).removesuffix(".")
            first, *others = (reason for _, reason in self.of_kind("wins"))
            yield from self.ruled(
                heading, [first[0], [fact for _, facts in (first, *others) for fact in facts]]
            )
        elif unmet := self.of_kind("unmet"):
            yield 0, "Nobody has won." if position.ended else "Nobody is winning."
            for _, reason in unmet:
                self.given.clear()
                yield from self.ruled("", reason, 1)
        elif any(rule.kind.startswith("wins") for rule in self.rules()):
            yield 0, "Nobody is winning, since no rule on winning is in force now."
        else:
            yield 0, "Nobody wins, since this game has no rule on winning."

    def fouls(self) -> Iterator[Line]:
        position = self.position
        for foul in list(position.fouls.values())[-limits.EXPLAINED_FACTS :]:
            self.given.append(["said", foul.number])
            yield 0, f"{_opening(words.cited_move(position, foul.number))} was illegal."
            for each in dict.fromkeys(self.broken(foul)):
                yield 1, f"It broke this rule: {words.quotation(words.message_words(each))}"
            yield 1, words.prose(words.message_words(foul.message))

    def broken(self, foul: Foul) -> list[str]:
        """The messages of the broken rules. They may quote secrets, so others get the rules' own text."""
        position = self.position
        if position._viewers() not in ([], [foul.player]):
            return [
                rule.gapped
                for rule in self.rules()
                if rule.id in foul.broken and rule.kind.startswith(_REFUSING)
            ]
        earlier = Dialogue._at(position._table.fork())
        for _ in range(foul.number, position.length + 1):
            kernel.undo(earlier._key)
        return [each.message for each in earlier.check(position.move(foul.number)).violations]

    def rules(self) -> list[Rule]:
        return [rule for _, game in self.position.game.description._members for rule in game.rules]

    def payoffs(self) -> Iterator[Line]:
        position = self.position
        payoffs, reasons = position.payoffs, dict(self.of_kind("payoff"))
        if not (position.game.has_payoff_rules and (position.ended or reasons)):
            return
        gets = "gets" if position.ended else "would now get"
        players = [each for each in position.players if each not in position.clocks]
        for player in players[: limits.EXPLAINED_FACTS]:
            if player not in payoffs:
                yield 0, f"What {player} {gets} rests on something that you may not see."
                continue
            heading = f"{player} {gets} {round(payoffs[player], 10)}"
            if player in reasons:
                yield from self.ruled(heading, reasons[player])
            else:
                yield 0, f"{heading}{'' if payoffs[player] else ', since no rule gives them a payoff'}."

    def ruled(self, heading: str, reason: Sequence[Any], depth: int = 0) -> Iterator[Line]:
        """The heading and the rule behind it, then the facts. With no heading, the rule does not apply."""
        pieces, facts = reason
        sentence = words.quotation(words.message_words(message_from_fields(["", *pieces], self.position)))
        if not heading:
            yield depth, f"This rule does not apply: {sentence}"
        else:
            yield depth, f"{heading}, by this rule: {sentence}" if pieces else f"{heading}."
        for fact in facts[: limits.EXPLAINED_FACTS]:
            if fact not in self.given or len(fact) == 1:
                self.given.append(fact[:5] if fact[0] == "holds" else fact)
                yield from self.fact(fact, depth + 1)
        if len(facts) > limits.EXPLAINED_FACTS:
            yield depth + 1, "More such facts are left out."

    def fact(self, fact: Sequence[Any], depth: int) -> Iterator[Line]:
        position = self.position
        causes: list[Any] = []
        match fact:
            case ["said", number, *causes]:
                move = position.move(number)
                said = words.quotation(words.played_words(position, move))
                yield depth, f"In move {number}, {move.speaker} said {said}"
            case ["status", number]:
                yield from ((depth, line) for line in self.replies(number))
            case ["holds", owner, store, item, number, *causes]:
                yield depth, self.holding(owner, store, printed(item), number, depth > 2)
            case ["stated", truth, name, general, arguments]:
                if line := self.stated(truth == "true", name, general, arguments):
                    yield depth, line
            case [note]:
                yield depth, _NOTES[note]
        for cause in causes:
            # An effect without conditions of its own is plain from the move.
            if cause[1]:
                yield from self.ruled("That move had this effect", cause, depth + 1)

    def holding(self, owner: str, store: str, item: Formula, number: int, is_past: bool) -> str:
        position, verb = self.position, "was" if is_past else "is"
        content = words.quoted(item, position)
        since = f"since {words.cited_move(position, number)}" if number else "from the start"
        if store in position.game.commitment_stores and owner:
            return f"{owner} {verb} committed to {content}, {since}."
        place = f"{owner}'s" if owner else "the shared"
        return f"{content} {verb} in {place} {_store(store)}, {since}."

    def stated(self, holds: bool, name: str, general: str, arguments: Sequence[Any]) -> str:
        if name == "ended" and holds:
            return ""
        texts = [self.argument(*each) for each in arguments]
        if name in ("consistent", "entails") and len(texts) == 1 + (name == "entails"):
            # The short form has either a list, or a player with their default store.
            name, texts = (
                (name, [texts[0], "commitments", *texts[1:]]) if arguments[0][0] == "player" else ("", texts)
            )
        own = _WORDS.get(name, ("", ""))[not holds]
        template = own or (general if holds else f"it is not so that {general}")
        if name == "role" and arguments[0][0] == "open":
            template = "nobody is the {2}"
        if name == "holds" and arguments[2][0] == "open":
            template = "there is nothing in {1}'s {2}"
        elif name == "holds" and arguments[0][1] and arguments[1][1] in self.position.game.commitment_stores:
            template = "{1} is not committed to {3}"
        if name == "said" and arguments[2][0] != "open":
            template += " in move {3}"
        if arguments and arguments[0] == ["player", ""]:
            template = template.replace("{1}'s", "the shared")
        return re.sub(r"\{(\d)\}", lambda place: texts[int(place[1]) - 1], _opening(template)) + "."

    def argument(self, kind: str, value: Any) -> str:
        if kind == "open":
            return _OPEN.get(value, "anything")
        if kind == "locution":
            said = words.quotation(words.played_words(self.position, move_from_fields(value)))
            return said.replace(".”", "”")
        if kind in ("store", "name"):
            return _store(value) if kind == "store" else str(value).replace("_", " ")
        is_plain = kind == "player" or re.fullmatch(r"-?[\d.]+", value)
        return str(value) if is_plain else words.quoted(printed(value), self.position)

    @cached_property
    def answers(self) -> dict[tuple[int | None, str], list[int]]:
        """The replies of each kind to each move."""
        found, moves = defaultdict(list), self.position.moves
        for number, kind in self.position.reply_kinds.items():
            found[moves[number - 1].target, kind].append(number)
        return found

    def replies(self, root: int) -> Iterator[str]:
        """The replies that decide a status. Of a long chain, the start and the end are enough to show."""
        position, statuses = self.position, self.position.statuses
        steps, waiting = [], [root] if root in statuses and root not in self.chain else []
        while waiting:
            number = waiting.pop()
            attacks, surrenders = self.answers[number, "attack"], self.answers[number, "surrender"]
            if surrenders:
                attacks = []
            elif statuses[number] == "out":
                attacks = [each for each in attacks if statuses[each] == "in"][:1]
            steps.append((number, attacks, surrenders))
            waiting += reversed(attacks)
        self.chain += [number for number, _, _ in steps]
        half = limits.EXPLAINED_FACTS // 2
        for index, (number, attacks, surrenders) in enumerate(steps):
            if half <= index < len(steps) - half:
                if index == half:
                    yield f"The replies go on in this way, with {len(steps) - 2 * half:,} more left out here."
                continue
            if surrenders:
                why = f"{words.cited_move(position, surrenders[0])} gives in to it"
            elif statuses[number] == "out":
                why = f"move {attacks[0]} attacks it and is in"
            elif len(attacks) > 1:
                listed = f"moves {', '.join(map(str, attacks[:-1]))} and {attacks[-1]}"
                why = f"the attacks on it, {listed if len(attacks) <= half else len(attacks)}, are all out"
            else:
                why = f"the only attack on it, move {attacks[0]}, is out" if attacks else "no move attacks it"
            yield f"{_opening(words.cited_move(position, number))} is {statuses[number]}, because {why}."


def _store(name: str) -> str:
    return f"store “{name.rpartition('.')[2].replace('_', ' ')}”"


def _opening(text: str) -> str:
    return text[:1].upper() + text[1:]
