"""One player's index of a dialogue, which reads each move once."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from disputatio.agents.phrases import all_phrases
from disputatio.dialogue import Locution, Meaning, Move, View
from disputatio.errors import InputError
from disputatio.formulas import Formula, steps


@lru_cache(maxsize=4096)
def affirmed(meaning: Meaning) -> Formula | None:
    """The statement or argument that a move with this meaning commits its speaker to, if any."""
    if meaning.kind == "supports":
        # `grounds -> content` alone is no new argument: it links reasons that were given earlier.
        is_link = all(
            each.functor == "->" and each.parts[1:] == (meaning.content,) for each in meaning.grounds
        )
        is_circular = meaning.grounds == (meaning.content,)
        return None if is_link or is_circular else meaning.content.since(meaning.grounds)
    if meaning.kind in ("asserts", "concedes", "proposes", "accepts"):
        return meaning.content
    return ~meaning.content if meaning.kind == "denies" else None


class Record:
    """What a player has said and been told. Get one from `Record.of`."""

    def __init__(self, view: View) -> None:
        self.view, self.player = view, view.player or ""
        self.moves: list[Move] = []
        self.meanings: list[tuple[Meaning, ...]] = []
        # The numbers of the others' moves.
        self.heard: list[int] = []
        # As (speaker, content): what the others have put forward and have not since taken back.
        self.told: dict[tuple[str, Formula], None] = {}
        self._resting_on: dict[tuple[str, Formula], list[Formula]] = defaultdict(list)
        # The player's own locutions, each with the target of every use.
        self.said: dict[Locution, list[int | None]] = {}
        # How often the player has meant each thing, by kind and content.
        self.done: dict[str, Counter[Formula]] = defaultdict(Counter)
        # For each premise that the player has given, what it was first given for.
        self.given_for: dict[Formula, Formula] = {}
        self._has_texts = any("text" in each.sorts for each in all_phrases(view.game))

    @staticmethod
    def of(view: View, memory: dict[Any, Any]) -> Record:
        """The record in `memory`, updated. It is rebuilt after an undo, or if moves can be hidden."""
        record: Record | None = memory.get(Record)
        length, read = view.length, len(record.moves) if record else 0
        if not record or view.hides_moves or read > length or (read and view.move(read) != record.moves[-1]):
            record = memory[Record] = Record(view)
            read = 0
        record.view, numbers = view, range(read + 1, length + 1)
        for number, meanings in zip(numbers, view.meanings_of(numbers) if numbers else (), strict=True):
            record._read(
                view.move(number), tuple(map(_spelt_out, meanings)) if record._has_texts else meanings
            )
        return record

    def _read(self, move: Move, meanings: tuple[Meaning, ...]) -> None:
        self.moves.append(move)
        self.meanings.append(meanings)
        if (who := move.speaker) != self.player:
            self.heard.append(len(self.moves))
        for locution in move.locutions if who == self.player else ():
            self.said.setdefault(locution, []).append(move.target)
        for meaning in meanings:
            content = affirmed(meaning)
            if who == self.player:
                self.done[meaning.kind][meaning.content] += 1
                if content and meaning.kind == "denies":
                    self.done["asserts"][content] += 1
                for premise in content.premises if content else ():
                    self.given_for.setdefault(premise, meaning.content.conclusion)
                continue
            if meaning.kind in ("retracts", "challenges", "denies"):
                for dropped in self._resting_on.pop((who, meaning.content), ()):
                    self.told.pop((who, dropped), None)
            if content and (who, content) not in self.told:
                self.told[who, content] = None
                for part in {content, *(step.conclusion for step in steps(content))}:
                    self._resting_on[who, part].append(content)

    def times_in_line(self, locution: Locution, target: int | None) -> int:
        """How often the player has said this in the line of replies that leads to the target."""
        times = 0
        while target is not None and locution in self.said:
            move = self.moves[target - 1]
            times += move.speaker == self.player and locution in move.locutions
            target = move.target
        return times

    def open_targets(self) -> Iterator[int]:
        """The others' moves that are worth attacking, deepest first.

        These are in, and keep one of the player's moves out or one of the others' opening moves in.
        """
        last = self.moves[-1] if self.heard[-1:] == [len(self.moves)] else None
        # A standing attack on the player's last move always matters, so give it before searching the tree.
        is_direct = last and last.target == len(self.moves) - 1 and self.heard[-2:-1] != [last.target]
        if is_direct and self.view.status(len(self.moves)) == "in":
            yield len(self.moves)
        statuses, replies, surrendered = self.view.statuses, defaultdict(list), set()
        for number, kind in self.view.reply_kinds.items():
            if kind in ("root", "attack"):
                replies[self.moves[number - 1].target].append(number)
            elif kind == "surrender":
                surrendered.add(self.moves[number - 1].target)
        targets, waiting = [], replies[None]
        for number in waiting:
            is_own = self.moves[number - 1].speaker == self.player
            if number not in surrendered and statuses.get(number) == ("out" if is_own else "in"):
                targets += [number] * (not is_own)
                waiting += replies[number]
        yield from (each for each in reversed(targets) if not is_direct or each != len(self.moves))


def _spelt_out(meaning: Meaning) -> Meaning:
    """Where moves are free text, a text that spells a formula or an argument stands for it."""
    if meaning.content.is_atomic:
        with suppress(InputError):
            content = Formula(meaning.content.functor)
            if not Move("a", (Locution("a", (content,)),)).is_template and content.functor != "[]":
                return Meaning(meaning.kind, content, meaning.grounds, meaning.place)
    return meaning
