"""Why an argument has its grounded label: a strategy in the argument game, and ways to show it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from disputatio.pictures import Drawable
from disputatio.reasoning.frameworks.answers import Label

# An argument, and the number of the move that it replies to, or 0. P moves first, and the players alternate.
Move = tuple[str, int]

# Deeper lines are indented no further, so that a long chain's text grows no faster than the chain.
INDENTS = 12
_NAMES_LISTED = 6


def as_content(name: str) -> str:
    """A name as it is written in a move."""
    if re.fullmatch(r"[a-z][A-Za-z0-9_]*", name) and name not in ("since", "by"):
        return name
    escaped = name.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'


@dataclass(frozen=True)
class Step:
    """An argument's label, and the attackers that account for it.

    `exhaustive` says that `attackers` has all its attackers. That is so for an argument that is in, and for
    an undecided one that must be shown not to be out. An undecided argument's first attacker is undecided.
    """

    label: Label
    attackers: tuple[str, ...]
    exhaustive: bool


@dataclass(frozen=True, repr=False)
class Explanation(Drawable):
    """Why the argument `name` has its label, as a winning strategy in the argument game.

    The strategy is the proponent's if `name` is in, and otherwise the opponent's. `steps` maps each argument
    that the strategy uses to its `label` and to the `attackers` that account for that label. `write` turns an
    argument's name into its text in a move. `warnings` are those of the theory, if there is one.
    """

    name: str
    steps: Mapping[str, Step]
    write: Callable[[str], str] = as_content
    warnings: tuple[str, ...] = ()

    @property
    def label(self) -> Label:
        """The label that is explained: "in", "out" or "undecided"."""
        return self.steps[self.name].label

    @property
    def winner(self) -> str:
        """Whose strategy this is: "P" for the proponent, or "O" for the opponent."""
        return "P" if self.label == "in" else "O"

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def __repr__(self) -> str:
        return f"<Explanation of why {self.name} is {self.label}, from {len(self.steps):,} arguments>"

    def to_json(self) -> dict[str, Any]:
        """Plain data, as `disputatio explain --json` prints it."""
        steps = {
            name: {"label": step.label, "attackers": list(step.attackers)}
            for name, step in self.steps.items()
        }
        return {"argument": self.name, "label": self.label, "steps": steps}

    def transcript(self) -> str:
        """The strategy as a dialogue in the `grounded` game."""
        return "".join(f"{line}\n" for line in self._written(self._moves()))

    def svg(self) -> str:
        """A picture of the strategy's arguments and attacks."""
        from disputatio.pictures.graph import Edge, Node, draw

        nodes = (Node(name, name, step.label, caption=step.label) for name, step in self.steps.items())
        return draw(nodes, (Edge(each, name) for name, step in self.steps.items() for each in step.attackers))

    def _lines(self) -> Iterator[str]:
        told = set()
        pending = [(self.name, 0)]
        while pending:
            name, depth = pending.pop()
            step = self.steps[name]
            start = f"{'  ' * min(depth, INDENTS)}{name} is {step.label}"
            if name in told and step.attackers:
                yield f"{start}, as above."
                continue
            told.add(name)
            yield f"{start}: {self._reason(name, step)}."
            pending += [(each, depth + 1) for each in reversed(step.attackers) if each != name]

    def _reason(self, name: str, step: Step) -> str:
        match step.label, step.attackers:
            case _, ():
                return "nothing attacks it"
            case "in", (only,):
                return f"its only attacker, {only}, is out"
            case "in", several if len(several) > _NAMES_LISTED:
                return f"all its {len(several):,} attackers are out"
            case "in", (*others, last):
                return f"its attackers, {', '.join(others)} and {last}, are out"
            case "out", (attacker, *_):
                return f"it is attacked by {attacker}, which is in"
        first = step.attackers[0]
        doubt = "it attacks itself" if first == name else f"it is attacked by {first}, which is undecided"
        return f"{doubt}, and no attacker is in" if step.exhaustive else doubt

    def _written(self, moves: Iterable[Move]) -> Iterator[str]:
        for index, (argument, target) in enumerate(moves):
            yield f"{'PO'[index % 2]}: argue({self.write(argument)}){f' @{target}' if target else ''}"

    def _moves(self) -> Iterator[Move]:
        """The loser tries every attack, and the winner answers each. Each answer is attacked only once."""
        played = 0
        tested: set[str] = set()
        line: set[str] = set()  # what the loser has argued on the way to this move
        # An entry whose target is None marks the end of the lines of play below that name.
        pending: list[tuple[str, int | None]] = [(self.name, 0)]
        if self.label == "in":
            played += 1
            yield self.name, 0
            pending = [(attacker, played) for attacker in reversed(self.steps[self.name].attackers)]
        while pending:
            name, target = pending.pop()
            if target is None:
                line.remove(name)
            elif name not in line:
                answer = self.steps[name].attackers[0]
                yield name, target
                yield answer, played + 1
                played += 2
                if answer not in tested:
                    tested.add(answer)
                    line.add(name)
                    pending.append((name, None))
                    pending += [(attacker, played) for attacker in reversed(self.steps[answer].attackers)]
