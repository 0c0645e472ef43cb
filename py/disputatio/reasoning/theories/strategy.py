"""A small winning strategy for a conclusion, chosen on the circuit, given its grounded labels.

The winner must answer every defeater of an argument, and there can be exponentially many. But all the
defeaters that share a weak point fall to one answer, so one of them is shown as a sample of the rest.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import inf

from disputatio import limits
from disputatio.errors import LimitError
from disputatio.formulas import Formula, printed
from disputatio.reasoning.frameworks.answers import IN, OUT, UNDECIDED
from disputatio.reasoning.theories.circuit import CHILDREN, FORMULA, NODE, POINT, STEP, Circuit, Way
from disputatio.reasoning.theories.handles import door
from disputatio.solvers.clingo import Deadline


@dataclass(frozen=True, eq=False)
class Argument:
    """A way, applied to arguments for its children. Equal arguments are one object, so they compare fast."""

    way: Way
    premises: tuple[Argument, ...]
    size: int

    def steps(self) -> Iterator[Argument]:
        """Each subargument, before its premises."""
        pending = [self]
        while pending:
            yield (argument := pending.pop())
            pending += reversed(argument.premises)

    def text(self, theory_key: int) -> Formula:
        numbered = [[step.way[FORMULA], step.way[STEP], len(step.premises)] for step in self.steps()]
        return printed(door("built_argument")(theory_key, numbered))


@dataclass(frozen=True)
class Reason:
    """An argument's label, as its `code`, and the attackers that account for it.

    If the argument is not in, the first attacker is the winner's answer to it. If the winner has put it
    forward, it is `held`, and its other attackers follow. A sample also has the answer to the arguments that
    it stands for, if that differs from its own.
    """

    code: int
    attackers: list[Argument]
    held: bool


def _first_ways(ways: Iterable[Way], given: Callable[[int], bool] = lambda _: False) -> dict[int, Way]:
    """For each node that these ways can build, the way that builds it in the fewest levels.

    Children come before their parents. A child for which `given` holds needs no way.
    """
    users: dict[int, list[tuple[Way, set[int]]]] = defaultdict(list)
    ready = []
    for way in ways:
        missing = {child for child in way[CHILDREN:] if not given(child)}
        for child in missing:
            users[child].append((way, missing))
        if not missing:
            ready.append(way)
    first: dict[int, Way] = {}
    for way in ready:
        if first.setdefault(way[NODE], way) is way:
            for user, missing in users[way[NODE]]:
                missing.remove(way[NODE])
                if not missing:
                    ready.append(user)
    return first


def extension_codes(circuit: Circuit, defeated: set[int]) -> bytes:
    """Each node's label in the complete extension that defeats just these points."""
    possible = _first_ways(way for way in circuit.ways if way[POINT] not in defeated)
    threatened = {point for point, *nodes in circuit.hits if any(node in possible for node in nodes)}
    safe = _first_ways(way for way in circuit.ways if way[POINT] not in threatened)
    return bytes(
        IN if node in safe else UNDECIDED if node in possible else OUT for node in range(circuit.nodes + 1)
    )


class _Cone:
    """The ways and hits of part of a circuit, without the ways that give no argument."""

    def __init__(self, part: Circuit) -> None:
        hits = {point: nodes for point, *nodes in part.hits}
        self.lowest = real = _first_ways(part.ways)
        self.ways = [way for way in part.ways if all(child in real for child in way[CHILDREN:])]
        self.ways_of: dict[int, list[Way]] = defaultdict(list)
        for way in self.ways:
            self.ways_of[way[NODE]].append(way)
        self.single: set[int] = set()  # the nodes that have one argument
        for node, way in real.items():
            if len(self.ways_of[node]) == 1 and self.single.issuperset(way[CHILDREN:]):
                self.single.add(node)
        self.hits = {
            point: [node for node in hits.get(point, []) if node in real]
            for point in dict.fromkeys(way[POINT] for way in self.ways)
        }


class _Order:
    """An order in which each label can be justified by earlier ones.

    Not every argument that is in will do as an answer, for its own defence may rest on the answer sought.
    `circular` allows such answers. It is for the labels of an extension other than the grounded one.
    """

    def __init__(self, cone: _Cone, codes: bytes, deadline: Deadline, circular: bool) -> None:
        self.settled: dict[int, int] = {}  # when a node is shown to be in or out
        self.best: dict[int, Way] = {}  # how one is shown to be in
        self.defeated: dict[int, tuple[int, int]] = {}  # when a point is defeated, and by which node
        self._cone, self._codes = cone, codes
        self._queue: deque[tuple[int, int]] = deque()
        self._needs: dict[int, list[tuple[Way, set[int]]]] = defaultdict(list)
        self._users: dict[int, list[Way]] = defaultdict(list)
        self._at_risk: dict[int, list[Way]] = defaultdict(list)
        self._targets: dict[int, list[int]] = defaultdict(list)
        self._open: dict[int, dict[int, Way]] = {}  # for a node that is out, the ways not yet ruled out
        self._index(circular)
        while self._queue or self._settle_circles():
            deadline.check()
            self._follow(*self._queue.popleft())

    def _index(self, circular: bool) -> None:
        codes, hits = self._codes, self._cone.hits
        for point, nodes in hits.items():
            for node in nodes:
                self._targets[node].append(point)
        for way in self._cone.ways:
            children, attackers = way[CHILDREN:], hits[way[POINT]]
            if codes[way[NODE]] == OUT:
                self._open.setdefault(way[NODE], {})[id(way)] = way
                self._at_risk[way[POINT]].append(way)
                for child in children:
                    self._users[child].append(way)
            elif all(codes[each] == IN for each in children) and all(
                codes[each] == OUT for each in attackers
            ):
                missing = set(children) if circular else {*children, *attackers}
                for node in missing:
                    self._needs[node].append((way, missing))
                if not missing:
                    self._settle_in(way)

    def _settle(self, node: int, time: int) -> None:
        self.settled[node] = time
        self._queue.append((node, time))

    def _settle_in(self, way: Way) -> None:
        if self.best.setdefault(way[NODE], way) is way:
            self._settle(way[NODE], len(self.settled))

    def _follow(self, node: int, time: int) -> None:
        for way, missing in self._needs[node]:
            missing.remove(node)
            if not missing:
                self._settle_in(way)
        if self._codes[node] == OUT:
            self._rule_out(self._users[node])
            return
        for point in self._targets[node]:
            if point not in self.defeated:
                self.defeated[point] = time, node
                self._rule_out(self._at_risk[point])

    def _rule_out(self, ways: list[Way]) -> None:
        for way in ways:
            left = self._open.get(way[NODE])
            if left is None:
                continue
            left.pop(id(way), None)
            if not left:
                del self._open[way[NODE]]
                self._settle(way[NODE], len(self.settled))

    def _settle_circles(self) -> bool:
        """Settle as out, all at once, the nodes whose remaining ways only lead round in a circle."""
        ways = (way for left in self._open.values() for way in left.values())
        standing = _first_ways(ways, lambda child: self._codes[child] != OUT)
        time = len(self.settled)
        for node in [node for node in self._open if node not in standing]:
            del self._open[node]
            self._settle(node, time)
        return bool(self._queue)


class Champions:
    """For each node, an argument that has the node's label. One that is in has a defence with no circle."""

    def __init__(self, circuit: Circuit, codes: bytes, deadline: Deadline, circular: bool = False) -> None:
        self._codes, self._deadline = codes, deadline
        self._cone = cone = _Cone(circuit)
        self._order = order = _Order(cone, codes, deadline, circular)
        self._interned: dict[tuple[int, tuple[Argument, ...]], Argument] = {}
        self._best = self._built(order.best)
        undefeated = (way for way in cone.ways if way[POINT] not in order.defeated)
        self._standing = self._built(_first_ways(undefeated))
        self._sturdiest = self._built(cone.lowest) | self._standing | self._best

    def first(self, nodes: Iterable[int]) -> tuple[int, Argument] | None:
        """The best label among these nodes' arguments, and the argument first shown to have it."""

        def weakness(node: int) -> tuple[bool, bool, int]:
            code = self._codes[node]
            return code != IN, code == OUT, self._order.settled.get(node, 0)

        node = min((each for each in nodes if each in self._sturdiest), key=weakness, default=None)
        if node is not None and self._sturdiest[node].size > limits.LISTED_PARTS:
            raise LimitError(f"The argument has more than the limit of {limits.LISTED_PARTS:,} steps.")
        return None if node is None else (self._codes[node], self._sturdiest[node])

    def _argument(self, way: Way, premises: tuple[Argument, ...]) -> Argument:
        if not way[STEP]:
            return premises[0]
        key = way[STEP], premises
        if key not in self._interned:
            size = min(1 + sum(each.size for each in premises), limits.LISTED_PARTS + 1)
            self._interned[key] = Argument(way, premises, size)
        return self._interned[key]

    def _built(self, ways: dict[int, Way]) -> dict[int, Argument]:
        arguments: dict[int, Argument] = {}
        for node, way in ways.items():
            arguments[node] = self._argument(way, tuple(arguments[child] for child in way[CHILDREN:]))
        return arguments


class Strategy(Champions):
    """`roots` are the arguments that account for the root node's label. `reasons` explains each argument."""

    def __init__(
        self, circuit: Circuit, codes: bytes, root: int, deadline: Deadline, circular: bool = False
    ) -> None:
        super().__init__(circuit.upstream(root), codes, deadline, circular)
        self._samples: dict[int, list[Argument]] = {}
        self._shared: list[tuple[Argument, Argument]] = []  # a sample, and the answer to those it stands for
        self._pending: list[tuple[Argument, bool]] = []
        self._room = limits.LISTED_PARTS
        self.roots = [self._best[root]] if codes[root] == IN else self._sampled(root)
        self.reasons: dict[Argument, Reason] = {}
        self._explain(codes[root] != OUT)

    def _explain(self, held_first: bool) -> None:
        reasons, pending = self.reasons, self._pending
        pending += [(each, held_first and index == 0) for index, each in enumerate(self.roots)]
        for argument, held in pending:
            if argument not in reasons or (held and not reasons[argument].held):
                reasons[argument] = reason = self._reason(argument, held)
                answers = reason.code != IN
                pending += [(each, answers and index == 0) for index, each in enumerate(reason.attackers)]
        for sample, answer in self._shared:
            if answer not in reasons[sample].attackers:
                reasons[sample].attackers.append(answer)

    def _spend(self, parts: int) -> None:
        self._deadline.check()
        self._room -= parts
        if self._room < 0:
            raise LimitError(f"The explanation has more than the limit of {limits.LISTED_PARTS:,} steps.")

    def _reason(self, argument: Argument, held: bool) -> Reason:
        self._spend(argument.size)
        points = dict.fromkeys(step.way[POINT] for step in argument.steps())
        defeats = [self._order.defeated[point] for point in points if point in self._order.defeated]
        if defeats:
            return Reason(OUT, [self._best[min(defeats)[1]]], False)
        nodes = dict.fromkeys(node for point in points for node in self._cone.hits[point])
        doubts = [self._standing[node] for node in nodes if self._codes[node] == UNDECIDED]
        attackers = doubts[:1] + [each for node in nodes if held for each in self._sampled(node)]
        self._spend(len(attackers))
        return Reason(UNDECIDED if doubts else IN, list(dict.fromkeys(attackers)), held)

    def _sampled(self, node: int) -> list[Argument]:
        """Samples of the arguments of a node that is not in. Any other shares a weak point with a sample."""
        if node not in self._samples:
            found = [self._standing[node]] if self._codes[node] == UNDECIDED else []
            self._samples[node] = list(dict.fromkeys([*found, *self._cut(node)]))
        return self._samples[node]

    def _cut(self, root: int) -> Iterator[Argument]:
        """A sample for each weak point of the root's arguments.

        From each way, the search goes down to the point that first rules it out, or else that leaves it in
        doubt.
        """
        order, codes, cone = self._order, self._codes, self._cone

        def weakness(node: int) -> tuple[bool, float]:
            return codes[node] == IN, order.settled.get(node, inf)

        above: dict[int, Way | None] = {root: None}
        nodes = [root]
        for node in nodes:
            self._spend(len(cone.ways_of[node]))
            for way in cone.ways_of[node]:
                time, answer = self._answer(way[POINT])
                child = min(way[CHILDREN:], key=weakness, default=None)
                if answer and (child is None or (False, time) <= weakness(child)):
                    yield (sample := self._through(way, above))
                    if root not in cone.single:
                        self._shared.append((sample, answer))
                        self._pending.append((answer, True))
                elif child and child not in above:
                    above[child] = way
                    nodes.append(child)

    def _answer(self, point: int) -> tuple[float, Argument | None]:
        """When the point is defeated and by what, or else an undecided argument against it."""
        if point in self._order.defeated:
            time, node = self._order.defeated[point]
            return time, self._best[node]
        doubts = (self._standing[node] for node in self._cone.hits[point] if self._codes[node] == UNDECIDED)
        return inf, next(doubts, None)

    def _through(self, way: Way, above: dict[int, Way | None]) -> Argument:
        """A small argument that uses this way, and the ways that lead from it up to the root."""
        argument = self._argument(way, tuple(self._sturdiest[child] for child in way[CHILDREN:]))
        while upper := above[way[NODE]]:
            self._spend(len(upper) - CHILDREN)
            premises = (
                argument if child == way[NODE] else self._sturdiest[child] for child in upper[CHILDREN:]
            )
            argument, way = self._argument(upper, tuple(premises)), upper
        return argument
