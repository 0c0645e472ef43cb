"""A Fatio dialogue as the transitions TR1 to TR21 of McBurney and Parsons, section 4.2."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from disputatio.agents.fatio import CONSULTED, FatioAgent, locutions_of, statement_of
from disputatio.agents.loop import Run, run_dialogue, seated
from disputatio.agents.turns import Agent, Turn
from disputatio.dialogue import Dialogue, Move
from disputatio.formulas import Formula

# For each of D1 to D4, the rule by which D5 starts it, and the rule by which it goes back to listening.
_MECHANISMS = {"D1": (18, 1), "D2": (19, 4), "D3": (20, 11), "D4": (21, 14)}
_SILENCE = 17


class _Utterance(NamedTuple):
    """One of the locutions F1 to F5, and the rules for its speaker, its addressee and everyone else."""

    label: str
    name: str
    mechanism: str
    speaker: int
    addressee: int | None
    others: int
    # What D5 outputs in those others.
    reaction: str


# In the order of `locutions_of`.
_UTTERANCES = (
    _Utterance("F1", "assert", "D1", 2, None, 3, "do-mech(D2)"),
    _Utterance("F2", "question", "D2", 5, 6, 7, "listen"),
    _Utterance("F3", "challenge", "D2", 8, 9, 10, "listen"),
    _Utterance("F4", "justify", "D3", 12, None, 13, "."),
    _Utterance("F5", "retract", "D4", 15, None, 16, "."),
)


@dataclass(frozen=True, slots=True)
class MechanismState:
    """A player's mechanism, and its output. The output `.` is none in particular."""

    player: str
    mechanism: str
    output: str = "."

    def __str__(self) -> str:
        return f"<{self.player}, {self.mechanism}, {self.output}>"


@dataclass(frozen=True, slots=True)
class Transition:
    """One use of transition rule TR`rule`, leading up to move number `move` or caused by its `locution`."""

    rule: int
    move: int
    source: MechanismState
    target: MechanismState
    locution: str = ""

    def to_dict(self) -> dict[str, object]:
        return asdict(self)

    def __str__(self) -> str:
        return f"TR{self.rule}: {self.source} -{self.locution and self.locution + '-'}> {self.target}"


def trace_transitions(
    dialogue: Dialogue, agents: Mapping[str, Agent | str] | Sequence[Agent | str], **rules: Any
) -> tuple[Run, list[Transition]]:
    """As `run_dialogue` for a Fatio dialogue, returning the run and the transitions TR1 to TR21 in it.

    For a `FatioAgent`, these include the mechanisms that it tried and that gave no move. For any other
    speaker, they are only those of its moves.
    """
    locutions_of(dialogue.game)
    trace = [each for number in range(1, dialogue.length + 1) for each in _uttered(dialogue, number)]
    on_move: Callable[[Move], object] = rules.pop("on_move", None) or (lambda _: None)

    def played(move: Move) -> None:
        trace.extend(_uttered(dialogue, dialogue.length))
        on_move(move)

    seats = {
        player: _Watched(agent, trace) if isinstance(agent, FatioAgent) else agent
        for player, agent in seated(dialogue, agents).items()
    }
    return run_dialogue(dialogue, seats, on_move=played, **rules), trace


class _Watched:
    """Wraps an agent, to add to `trace` each mechanism that it tried and that gave no move."""

    def __init__(self, agent: FatioAgent, trace: list[Transition]) -> None:
        self.agent, self.trace, self.finish = agent, trace, agent.finish

    def __call__(self, turn: Turn) -> str | None:
        consulted: list[tuple[str, Formula]] = []
        turn.memory[CONSULTED] = consulted
        reply, player, number = self.agent(turn), turn.player, turn.view.length + 1
        waiting = MechanismState(player, "D5")
        # The last mechanism gave the reply, and is traced with the move once the referee has accepted it.
        for mechanism, stand in consulted if reply is None else consulted[:-1]:
            start = _started(player, number, mechanism, stand)
            listening = MechanismState(player, start.target.mechanism, "listen")
            self.trace += [start, Transition(_MECHANISMS[mechanism][1], number, listening, waiting)]
        if reply is None:
            self.trace.append(Transition(_SILENCE, number, MechanismState(player, "D5", "listen"), waiting))
        return reply


def _started(player: str, number: int, mechanism: str, stand: Formula) -> Transition:
    name = f"{mechanism}({statement_of(stand)})"
    source = MechanismState(player, "D5", f"do-mech({name})")
    return Transition(_MECHANISMS[mechanism][0], number, source, MechanismState(player, name))


def _uttered(dialogue: Dialogue, number: int) -> Iterator[Transition]:
    """The transitions that a move makes. One that is none of Fatio's five makes none."""
    move = dialogue.move(number)
    for phrase, kind in zip(locutions_of(dialogue.game), _UTTERANCES, strict=True):
        if phrase.name != move.name:
            continue
        topic = statement_of(phrase.content(move.locutions[0]).conclusion)
        yield (start := _started(move.speaker, number, kind.mechanism, topic))
        hearers = [each for each in dialogue.players if each != move.speaker]
        effects, about = [(kind.speaker, move.speaker, "listen")], str(topic)
        if kind.addressee:
            named = move.contents[phrase.roles.index("hearer")]
            addressee = next(each for each in hearers if Formula.named(each) == named)
            hearers.remove(addressee)
            effects.append((kind.addressee, addressee, f"do-mech(D3({topic}))"))
            about = f"{addressee}, {topic}"
        source = MechanismState(move.speaker, start.target.mechanism, f"utter-{kind.name}({about})")
        for rule, player, output in [*effects, *((kind.others, each, kind.reaction) for each in hearers)]:
            yield Transition(rule, number, source, MechanismState(player, "D5", output), kind.label)
