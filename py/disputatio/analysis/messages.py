"""The empirical measures of a dialogue: Wells 2006, section 6.2."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from dataclasses import asdict, astuple, dataclass, replace

from disputatio.analysis.searching import starting_point
from disputatio.dialogue import Dialogue, Move


@dataclass(frozen=True, slots=True)
class Performance:
    """Totals over some dialogues (Wells 2006, section 6.2). Add two with `+`.

    A message is a move, and its size is that of its locutions as UTF-8 text.
    """

    dialogues: int = 0
    messages: int = 0
    locutions: int = 0
    bytes: int = 0
    cpu_seconds: float = 0.0

    @staticmethod
    def of(moves: Iterable[Move]) -> Performance:
        """The totals for one dialogue with these moves, with no CPU time."""
        moves = tuple(moves)
        size = len("".join([move.said for move in moves]).encode())
        return Performance(1, len(moves), sum([len(move.locutions) for move in moves]), size)

    def __add__(self, other: Performance) -> Performance:
        return Performance(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def means(self) -> dict[str, float]:
        """Wells's five measures, which are means per dialogue or per message. A mean over nothing is 0."""
        dialogues, messages = self.dialogues or 1, self.messages or 1
        return {
            "messages_a_dialogue": self.messages / dialogues,
            "bytes_a_message": self.bytes / messages,
            "locutions_a_message": self.locutions / messages,
            "locutions_a_dialogue": self.locutions / dialogues,
            "cpu_ms_a_dialogue": 1000 * self.cpu_seconds / dialogues,
        }

    def to_dict(self) -> dict[str, object]:
        return asdict(self) | self.means()

    def __str__(self) -> str:
        return "\n".join(f"{name.replace('_', ' ')}: {mean:.2f}" for name, mean in self.means().items())


def performance(dialogue: Dialogue, play: Callable[[], object] | None = None) -> Performance:
    """Measure a dialogue's messages, and the CPU time of refereeing its moves again.

    If `play` is given, it is called to play moves in the dialogue, and the time is that of the call.
    """
    if play is None:
        copy, moves = starting_point(dialogue), list(map(str, dialogue.moves))
        return performance(copy, lambda: [copy.play(move) for move in moves])
    began = time.process_time()
    play()
    seconds = time.process_time() - began
    return replace(Performance.of(dialogue.moves), cpu_seconds=seconds)
