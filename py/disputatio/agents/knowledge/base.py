"""What the agents that reason from knowledge of their own have in common."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from disputatio.agents.knowledge.beliefs import CHARACTERS, Beliefs, Credence, Template, templated
from disputatio.agents.phrases import dealt
from disputatio.agents.record import Record, affirmed
from disputatio.agents.turns import Turn
from disputatio.dialogue import View
from disputatio.dialogue.settings import as_theory
from disputatio.errors import InputError, known_name
from disputatio.files import FilePath
from disputatio.formulas import Formula

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory


class Mind:
    """Knows `theory`, or `facts` and `templates`, or else the dialogue's theory.

    With `learning`, it reasons from what it is told too. With `remember`, it keeps that from one dialogue
    to the next, in `heard`.
    """

    def __init__(
        self,
        claim: str | None = None,
        theory: Theory | Framework | FilePath | None = None,
        *,
        facts: Iterable[str] = (),
        templates: Sequence[Template] = (),
        character: str = "credulous",
        learning: bool = True,
        remember: bool = False,
    ) -> None:
        if theory is not None and (facts or templates):
            raise InputError("Give an agent a theory, or facts and templates, but not both.")
        self.claim = None if claim is None else Formula(claim)
        self.theory = as_theory(theory) if theory is not None else None
        if facts or templates:
            self.theory = templated(facts, templates)
        self.levels: dict[str, int] = {Formula(each.name): each.level for each in templates}
        self.character = known_name(
            "character", character.lower().replace("skeptical", "sceptical"), CHARACTERS
        )
        self.learning, self.remember = learning, remember
        self.heard: list[Formula] = []

    def told(self, record: Record) -> list[Formula]:
        """The statements and arguments that the others have put forward, and still stand by."""
        return [content for _, content in record.told]

    def beliefs(self, view: View, memory: dict[Any, Any] | None = None) -> Beliefs:
        """What the agent believes at this point of a dialogue."""
        memory = {} if memory is None else memory
        # Every player has the dialogue's theory, so a sceptic who relies on it can learn nothing from them.
        knows_all = self.character == "sceptical" and view.theory and not self.theory
        heard = self.heard + (self.told(Record.of(view, memory)) if self.learning and not knows_all else [])
        if (beliefs := memory.get(Beliefs)) is None:
            beliefs = Beliefs(self.theory or view.theory or _nothing(), self.character, (), self.levels)
        elif heard[: len(beliefs.heard)] != beliefs.heard:
            beliefs = Beliefs(beliefs.own, self.character, (), self.levels)
        beliefs.hear(heard[len(beliefs.heard) :])
        memory[Beliefs] = beliefs
        return cast("Beliefs", beliefs)

    def claims(self, turn: Turn, beliefs: Beliefs) -> list[Formula]:
        """What it argues for: `claim`, or its opening move's, or a thesis that it was dealt and believes.

        With none of these, an agent that opens the dialogue picks something that it knows.
        """
        if self.claim is not None:
            return [self.claim]
        if "claims" not in turn.memory:
            view, own, record = turn.view, Beliefs(beliefs.own), Record.of(turn.view, turn.memory)
            opens = record.heard[:1] != [1]
            opened = filter(None, map(affirmed, record.meanings[0] if opens and record.moves else ()))
            choices = [each.conclusion for each in opened][:1]
            choices = choices or [
                each for each in dealt(view, "public") if own.credence(each) > Credence.UNKNOWN
            ]
            if opens and not choices:
                known = list(own.accepted()) or list(map(Formula, turn.vocabulary or ()))
                choices = [each for each in known if own.reasons(each)] or known
            turn.memory["claims"] = [turn.random.choice(choices)] if choices else []
        return list(turn.memory["claims"])

    def finish(self, view: View) -> None:
        if self.remember:
            self.heard = list(dict.fromkeys(self.beliefs(view).heard))


@cache
def _nothing() -> Theory:
    return templated(())
