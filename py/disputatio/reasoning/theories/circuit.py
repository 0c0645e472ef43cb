"""A theory as numbers. prolog/aspic/circuit.pl says what they stand for."""

from __future__ import annotations

from dataclasses import dataclass

from disputatio.reasoning.theories.handles import door

_circuit_numbers = door("circuit_numbers")

# A way is a list: these four numbers, then its children.
NODE, POINT, FORMULA, STEP, CHILDREN = range(5)
Way = list[int]


@dataclass(frozen=True)
class Circuit:
    """`hits` has, for each point, its number and then the nodes whose arguments defeat on it."""

    nodes: int
    ways: list[Way]
    hits: list[list[int]]

    @classmethod
    def of(cls, handle: int) -> Circuit:
        return cls(*_circuit_numbers(handle))

    def facts(self) -> str:
        """The input of asp/theories/support.lp."""
        facts = [f"hits({node},{point})." for point, *nodes in self.hits for node in nodes]
        for number, (node, point, _, _, *children) in enumerate(self.ways):
            facts.append(
                f"head({number},{node}).risks({number},{point})." if point else f"head({number},{node})."
            )
            facts += [f"body({number},{child})." for child in children]
        return "".join(facts)
