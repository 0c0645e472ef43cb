"""Which rules a move sets off, and what they change. This is the referee's view: it shows hidden stores."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from disputatio.dialogue import Dialogue, Move, Verdict
from disputatio.dialogue.dialogue import Event
from disputatio.dialogue.transcripts import Transcript
from disputatio.documents import one_line
from disputatio.errors import IllegalMoveError


@dataclass(frozen=True)
class Firing:
    """A rule that fired, with what it changed. `rule` is empty for changes that come before any rule."""

    rule: str
    changes: tuple[str, ...]


@dataclass(frozen=True)
class Trace:
    number: int
    move: str
    verdict: Verdict
    firings: tuple[Firing, ...]
    # What the dialogue's end, winner and outcome have become, where the move is played and changes them.
    results: tuple[Firing, ...] = ()

    def explanation(self) -> str:
        if not self.verdict:
            lines = str(self.verdict).split("\n")
        else:
            lines = [line for firing in (*self.firings, *self.results) for line in _lines(firing)]
        return "\n".join(f"    {one_line(line)}" for line in lines or ["No rule fires."])

    def __str__(self) -> str:
        return f"{self.number}. {self.move}{'' if self.verdict else '  (illegal)'}\n{self.explanation()}"

    def to_dict(self) -> dict[str, object]:
        fired = [
            {"rule": each.rule, "changes": list(each.changes)} for each in (*self.firings, *self.results)
        ]
        return {"number": self.number, "move": self.move, **self.verdict.to_dict(), "fired": fired}


def explain_move(dialogue: Dialogue, move: Move | str) -> str:
    """Indented lines on what the move would set off, or on why it is illegal. Nothing changes."""
    return trace_move(dialogue, move).explanation()


def trace_move(dialogue: Dialogue, move: Move | str) -> Trace:
    """What the move would set off. Nothing changes."""
    verdict, events = dialogue.trace(move)
    written = Move.parse(move) if isinstance(move, str) else move
    return Trace(dialogue.length + 1, str(written), verdict, _firings(events) if verdict else ())


def trace_transcript(
    dialogue: Dialogue, text: str | Transcript, source: str | None = None
) -> Iterator[Trace]:
    """Play a transcript, and give each move's trace. The last is that of an illegal move, if there is one."""
    start, illegal = dialogue.length, None
    try:
        dialogue.play_transcript(text, source)
    except IllegalMoveError as error:
        illegal = error.move
    # Playing it all first seats every speaker, and finds any line that cannot be read.
    moves = [dialogue.undo() for _ in range(start, dialogue.length)]
    before = _standing(dialogue)
    for move in reversed(moves):
        trace = trace_move(dialogue, move)
        # Only a transcript seats a newcomer whose first move is a foul.
        dialogue.play_transcript(Transcript(None, [str(move)], [1], spelling="exact"))
        now = _standing(dialogue)
        told = {change for firing in trace.firings for change in firing.changes}
        results = [each for each in now if each not in before and each.changes[0] not in told]
        yield Trace(trace.number, trace.move, trace.verdict, trace.firings, tuple(results))
        before = now
    if illegal is not None:
        yield trace_move(dialogue, illegal)


def _standing(dialogue: Dialogue) -> list[Firing]:
    words = {
        "ended": "the game ends",
        "winner": f"the winner is {' with '.join(dialogue.winners)}",
        "outcome": f"the outcome is {dialogue.outcome}",
    }
    payoffs = dialogue.payoffs
    paid = [Firing(rule, (f"{name} gets {payoffs[name]}",)) for name, rule in dialogue.payoff_rules.items()]
    return [*(Firing(rule, (words[key],)) for key, rule in dialogue.deciding_rules.items()), *paid]


def _firings(events: Sequence[Event]) -> tuple[Firing, ...]:
    fired: list[tuple[str, list[str]]] = []
    for event in events:
        rule = event.details[0] if event.kind == "fired" else None
        if not fired or rule not in (None, fired[-1][0]):
            fired.append((rule or "", []))
        if rule is None:
            fired[-1][1].append(_change(event))
    return tuple(Firing(rule, tuple(changes)) for rule, changes in fired)


def _change(event: Event) -> str:
    match event.kind, event.details:
        case "added" | "removed" as kind, (owner, store, item):
            change = f"adds {item} to" if kind == "added" else f"removes {item} from"
            return f"{change} {owner}'s {store}" if owner else f"{change} the shared {store}"
        case "assigned", (player, role):
            return f"gives {player} the role {role}"
        case "unassigned", (player, role):
            return f"takes the role {role} from {player}"
        case "part", (name, phase):
            return f"{name} is now {phase}"
        case _:
            return "the game ends"


def _lines(firing: Firing) -> list[str]:
    tag = f"[{firing.rule}] " if firing.rule else ""
    return [f"{tag}{change}" for change in firing.changes or ["applies"]]
