"""A theory as numbers. prolog/aspic/circuit.pl says what they stand for."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from disputatio.reasoning.frameworks.semantics import IDEAL, Semantics
from disputatio.solvers.clingo import Deadline, Program

# A way is a list: these four numbers, then its children.
NODE, POINT, FORMULA, STEP, CHILDREN = range(5)
Way = list[int]
# These options find all that some model has. Restarting after each model lets the next one change many
# independent choices at once, so fewer models are needed.
_BRAVE = ("--enum-mode=brave", "--restart-on-model", "--save-progress=0", "--sign-def=rnd")


@dataclass(frozen=True)
class Circuit:
    """`hits` has, for each point, its number and then the nodes whose arguments defeat on it.

    The nodes up to `size` are the theory's conclusions.
    """

    nodes: int
    ways: list[Way]
    hits: list[list[int]]
    size: int = 0

    def upstream(self, root: int) -> Circuit:
        """The part that can bear on a node: what its arguments are built from, and what defeats those."""
        ways_of = defaultdict(list)
        for way in self.ways:
            ways_of[way[NODE]].append(way)
        unreached = {hit[0]: hit for hit in self.hits}
        nodes, seen, ways, hits = [root], {root}, [], []
        for node in nodes:
            ways += ways_of[node]
            for way in ways_of[node]:
                if hit := unreached.pop(way[POINT], []):
                    hits.append(hit)
                for other in way[CHILDREN:] + hit[1:]:
                    if other not in seen:
                        seen.add(other)
                        nodes.append(other)
        return Circuit(self.nodes, ways, hits, self.size)

    def program(self, semantics: Semantics, *options: str, deadline: Deadline) -> Program:
        facts = self.facts()
        if semantics is IDEAL:
            brave = Program("theories/complete", facts, *_BRAVE, deadline=deadline).last() or ()
            facts += "".join(f"credulous({atom.arguments[0]})." for atom in brave if atom.name == "in")
        return Program(f"theories/{semantics.encoding}", facts, *options, deadline=deadline)

    def facts(self) -> str:
        """The input of asp/theories/support.lp."""
        facts = [f"hits({node},{point})." for point, *nodes in self.hits for node in nodes]
        for number, (node, point, _, _, *children) in enumerate(self.ways):
            facts.append(
                f"head({number},{node}).risks({number},{point})." if point else f"head({number},{node})."
            )
            facts += [f"body({number},{child})." for child in children]
        return "".join(facts)
