"""What the agents that reason from knowledge of their own have in common."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from disputatio.agents.knowledge.beliefs import Beliefs, Credence, Template, checked_character, templated
from disputatio.agents.record import Record
from disputatio.agents.turns import Turn
from disputatio.dialogue import View
from disputatio.dialogue.settings import as_theory
from disputatio.errors import InputError
from disputatio.files import FilePath
from disputatio.formulas import Formula

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory


class Mind:
    """Knows `theory`, or `facts` and `templates`, or else the dialogue's theory, and what the game deals it.

    With `learning`, it reasons from what it is told too. With `remember`, it keeps that from one dialogue
    to the next, in `heard`.
    """

    def __init__(
        self,
        claim: str | None,
        theory: Theory | Framework | FilePath | None,
        facts: Iterable[str],
        templates: Sequence[Template],
        character: str,
        learning: bool,
        remember: bool,
    ) -> None:
        if theory is not None and (facts or templates):
            raise InputError("Give an agent a theory, or facts and templates, but not both.")
        self.claim = None if claim is None else Formula(claim)
        self.theory = as_theory(theory) if theory is not None else None
        if facts or templates:
            self.theory = templated(facts, templates)
        self.levels: dict[str, int] = {Formula(each.name): each.level for each in templates}
        self.character = checked_character(character)
        self.learning, self.remember = learning, remember
        self.heard: list[Formula] = []

    def told(self, record: Record) -> list[Formula]:
        """The statements and arguments that the others have put forward, and still stand by."""
        return [content for _, content in record.told]

    def beliefs(self, view: View, memory: dict[Any, Any] | None = None) -> Beliefs:
        """What the agent believes at this point of a dialogue."""
        memory = {} if memory is None else memory
        heard = self.heard + (self.told(Record.of(view, memory)) if self.learning else [])
        if (beliefs := memory.get(Beliefs)) is None:
            own, dealt = self.theory or view.theory, tuple(_dealt(view, "private"))
            own = _knowing(dealt) if not own else own.extended(assumptions=dealt) if dealt else own
            beliefs = Beliefs(own, self.character, (), self.levels)
        elif heard[: len(beliefs.heard)] != beliefs.heard:
            beliefs = Beliefs(beliefs.own, self.character, (), self.levels)
        beliefs.hear(heard[len(beliefs.heard) :])
        memory[Beliefs] = beliefs
        return cast("Beliefs", beliefs)

    def claims(self, turn: Turn, beliefs: Beliefs) -> list[Formula]:
        """Its claim, or else any thesis of its seat that it believes. One who must open picks something."""
        if self.claim is not None:
            return [self.claim]
        if "claims" not in turn.memory:
            view, own = turn.view, Beliefs(beliefs.own)
            choices = [each for each in _dealt(view, "public") if own.credence(each) >= Credence.ARGUABLE]
            if not choices and (not view.length or view.move(1).speaker == turn.player):
                known = list(own.accepted()) or list(map(Formula, turn.vocabulary or ()))
                choices = [each for each in known if own.reasons(each)] or known
                # A run that is resumed keeps to the claim that it opened with.
                opened = [each.content.conclusion for each in view.meanings(1)] if view.length else []
                choices = opened[:1] or choices
            turn.memory["claims"] = [turn.random.choice(choices)] if choices else []
        return list(turn.memory["claims"])

    def finish(self, view: View) -> None:
        if self.remember:
            self.heard = list(dict.fromkeys(self.beliefs(view).heard))


def _dealt(view: View, visibility: str) -> list[Formula]:
    """What the player's stores held at the start, apart from commitments."""
    game, stores = view.game, view.stores_after(0)[view.player or ""]
    names = (name for name in stores if game.stores[name].visibility == visibility)
    items = (item for name in names if name not in game.commitment_stores for item in stores[name])
    return [item for item in items if not item.is_argument and item.functor != "[]"]


@lru_cache(maxsize=16)
def _knowing(facts: tuple[Formula, ...]) -> Theory:
    return templated(facts)
