"""A map in the Argument Interchange Format (AIF), bare or as xAIF. docs/aif.md says how it is read."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from disputatio.errors import InputError
from disputatio.formulas import Formula
from disputatio.reasoning.frameworks.formats.json_text import Json, brief, json_name, list_at
from disputatio.reasoning.theories.handles import Handle, door
from disputatio.reasoning.theories.items import Item, built, check_parts

# EN is OVA's type for a statement that the text leaves unsaid.
_STATEMENTS = ("I", "EN", "L")
_RELATIONS = {"RA": "inference", "CA": "conflict", "PA": "preference"}
_TYPES = (*_STATEMENTS, *_RELATIONS, "MA", "TA", "YA")
# The forces with which a speaker mentions a statement without putting it forward.
_UNCOMMITTED = frozenset(
    [
        *("pure questioning", "directive questioning", "questioning", "pure challenging", "challenging"),
        *("disagreeing", "rejecting", "retracting"),
    ]
)
_WARNINGS_SHOWN = 20


@dataclass(eq=False)
class _Node:
    id: str
    type: str
    text: str
    # Our own export gives the notation of any statement that is not a plain sentence.
    formula: str | None
    sources: list[_Node] = field(default_factory=list, repr=False)
    targets: list[_Node] = field(default_factory=list, repr=False)


def read(document: Json, ordering: str | None) -> Handle:
    reading = _Reading(_nodes(document))
    found = [*reading.items()]
    if ordering or any(item[0] == "prefer" for _, item in found):
        # Only top_rule can rank a premise against an inference, and it ranks nothing that the map does not.
        found.append((found[0][0] if found else reading.nodes[0], ["ordering", ordering or "top_rule"]))
    handle = built([item for _, item in found], [], lambda error, at: _placed(error, found[at]))
    handle.warnings = reading.warnings(set(door("conclusion_texts")(handle.key)))
    return handle


def _placed(error: InputError, origin: tuple[_Node, Item]) -> InputError:
    node, item = origin
    return error if item[0] == "ordering" else type(error)(f"In node {node.id}: {error.cause}")


def _nodes(document: Json) -> list[_Node]:
    graph = document.get("AIF", document.get("aif", document))
    if not isinstance(graph, dict):
        raise InputError('Expected an object under "AIF", with the map\'s "nodes" and "edges".')
    nodes: dict[str, _Node] = {}
    for given in _objects(graph, "nodes"):
        node = _node(given)
        first = nodes.setdefault(node.id, node)
        if (first.type, first.text) != (node.type, node.text):
            raise InputError(f"The map has two different nodes with the ID {node.id}.")
    for ends in dict.fromkeys((_end(edge, "from"), _end(edge, "to")) for edge in _objects(graph, "edges")):
        for end in ends:
            if end not in nodes:
                raise InputError(
                    f"The edge from {ends[0]} to {ends[1]} names a node that the map lacks: {end}."
                )
        source, target = nodes[ends[0]], nodes[ends[1]]
        source.targets.append(target)
        target.sources.append(source)
    if not any(node.type in _STATEMENTS for node in nodes.values()):
        raise InputError(f"The AIF map has no {'statements or locutions' if nodes else 'nodes'}.")
    return list(nodes.values())


def _objects(graph: Json, key: str) -> Iterator[Json]:
    check_parts(len(listed := list_at(graph, key)))
    for each in listed:
        if not isinstance(each, dict):
            raise InputError(f'Expected objects in an AIF map\'s "{key}", but found {brief(each)}.')
        yield each


def _node(given: Json) -> _Node:
    # OVA 2 has `id` for `nodeID`, and whole nodes as the ends of an edge.
    name = _spaced(given.get("nodeID", given.get("id")), "the nodeID of an AIF node")
    kind = _spaced(given.get("type"), f"the type of node {name}").upper()
    if kind not in _TYPES:
        raise InputError(f"Node {name} has the type {brief(kind)}. AIF's types are {', '.join(_TYPES)}.")
    text = _spaced(given.get("text") or "", f"the text of node {name}")
    formula = given.get("formula")
    return _Node(name, kind, text, formula if isinstance(formula, str) else None)


def _end(edge: Json, side: str) -> str:
    end = edge.get(f"{side}ID", edge.get(side))
    return _spaced(end.get("id") if isinstance(end, dict) else end, f"the {side}ID of an AIF edge")


def _spaced(value: object, what: str) -> str:
    return " ".join(json_name(value, what).split())


class _Reading:
    """The facts that a map's nodes stand for, each with its node."""

    def __init__(self, nodes: list[_Node]) -> None:
        self.nodes = nodes
        self._left_out: list[str] = []
        self._parts = 0
        # These hold (attacker, attacked) pairs: all of them, and those that are read as a plain contrary.
        self._attacks: set[tuple[Formula, Formula]] = set()
        self._direct: set[tuple[Formula, Formula]] = set()
        self._grounds = {
            node: [each for each in node.sources if each.type in _STATEMENTS]
            for node in nodes
            if node.type in ("RA", "CA")
        }
        # The inferences and conflicts that start from a statement, with what each concludes or attacks.
        self._aims = {node: self._aimed_at(node) for node, grounds in self._grounds.items() if grounds}
        self._names = {node: self._statement(node) for node in nodes if self._is_statement(node)}
        taken = set(self._names.values())
        for node in self._aims:
            scheme = node.text if node.text and not node.text.startswith("Default ") else node.type
            name = Formula.named(f"{scheme} {node.id}")
            while name in taken:
                name = Formula.named(f"{name.functor}'")
            taken.add(name)
            self._names[node] = name
        self._inferences: dict[_Node, list[_Node]] = {}
        for node, aims in self._aims.items():
            for aim in aims if node.type == "RA" else ():
                self._inferences.setdefault(aim, []).append(node)
        # The premises and rules that a preference about each name ranks. Nodes with the same text share a
        # name.
        self._steps: dict[Formula, list[Formula]] = {}
        for node, name in self._names.items():
            is_step = bool(self._aims.get(node)) if node.type == "RA" else self._is_premise(node)
            steps = [node] if is_step else self._inferences.get(node, [])
            self._steps.setdefault(name, []).extend(self._names[each] for each in steps)

    def items(self) -> Iterator[tuple[_Node, Item]]:
        readers = {"RA": self._inference, "CA": self._conflict, "PA": self._preference}
        for node in self.nodes:
            if node.type in readers:
                found = list(readers[node.type](node))
                if not found:
                    self._left_out.append(self._idle(node))
                yield from ((node, item) for item in found)
            elif node in self._names and self._is_premise(node):
                yield node, ["premise", self._names[node]]
            if node.type in _STATEMENTS:
                self._left_out += [
                    f"The edge from {node.id} to {each.id} is left out: no inference or conflict is on it."
                    for each in node.targets
                    if each.type in _STATEMENTS
                ]

    def warnings(self, conclusions: set[str]) -> list[str]:
        """A sentence for each part of the map that has no effect. Call this after reading the items."""
        found = [*self._left_out, *self._overruled()] + [
            f"Statement {node.id} has no argument: the inferences that lead to it start from a circle."
            for node in self._inferences
            if self._names[node] not in conclusions
        ]
        if (more := len(found) - _WARNINGS_SHOWN) > 0:
            found[_WARNINGS_SHOWN:] = [f"{more:,} more such warnings about the map are not shown."]
        return found

    def _overruled(self) -> Iterator[str]:
        """A warning for each preference that cannot stop an attack, because the conflict is not mutual."""
        for node in (each for each in self.nodes if each.type == "PA"):
            self._count(len(node.sources) * len(node.targets))
            for high, low in product(node.sources, node.targets):
                attack = self._names.get(low), self._names.get(high)
                if attack in self._attacks and not {attack, attack[::-1]} <= self._direct:
                    yield (
                        f"The preference {node.id} does not shield {high.id} from {low.id}."
                        " A preference decides only between statements that have a plain conflict each way."
                    )

    def _aimed_at(self, node: _Node) -> list[_Node]:
        aims = []
        for each in node.targets:
            if each.type in _STATEMENTS or (node.type == "CA" and self._grounds.get(each)):
                aims.append(each)
            elif each.type != "PA" and len(node.targets) > 1:
                self._left_out.append(
                    f"The edge from {node.id} to the {each.type} node {each.id} is left out."
                )
        return aims

    def _is_statement(self, node: _Node) -> bool:
        """A locution counts as a statement only if an inference, conflict or preference touches it."""
        if node.type == "L":
            return any(each.type in _RELATIONS for each in (*node.sources, *node.targets))
        return node.type in _STATEMENTS

    def _statement(self, node: _Node) -> Formula:
        try:
            return Formula(node.formula) if node.formula else Formula.named(node.text or f"node {node.id}")
        except InputError as error:
            raise type(error)(f"In node {node.id}: {error.cause}") from None

    def _is_premise(self, node: _Node) -> bool:
        if node.type not in _STATEMENTS or node in self._inferences:
            return False
        forces = {each.text.lower() for each in node.sources if each.type == "YA"}
        relied_on = any(each.type in _RELATIONS for each in node.targets)
        return relied_on or not forces or not forces <= _UNCOMMITTED

    def _inference(self, node: _Node) -> Iterator[Item]:
        for aim in self._aims.get(node, ()):
            yield self._rule(node, self._names[aim])

    def _conflict(self, node: _Node) -> Iterator[Item]:
        grounds = self._grounds[node]
        is_step = len(grounds) > 1 or any(each.type == "CA" for each in node.sources)
        for aim in self._aims.get(node, ()):
            attacked = self._names[aim]
            # A joint attack, or one that is itself attacked, becomes a rule that concludes `against(X)`.
            attacker = f"against({attacked})" if is_step else self._names[grounds[0]]
            if is_step:
                yield self._rule(node, attacker)
            else:
                self._direct.add((self._names[grounds[0]], attacked))
            self._attacks.update((self._names[each], attacked) for each in grounds)
            yield ["contrary_of", attacker, attacked]

    def _preference(self, node: _Node) -> Iterator[Item]:
        stronger, weaker = self._ranked(node.sources), self._ranked(node.targets)
        self._count(len(stronger) * len(weaker))
        return (["prefer", high, low] for high, low in product(stronger, weaker))

    def _ranked(self, ends: list[_Node]) -> list[Formula]:
        """The rules and premises that these nodes stand for. A conclusion stands for the inferences to it."""
        found = [self._steps[self._names[end]] for end in ends if end in self._names]
        self._count(sum(map(len, found)))
        return list(dict.fromkeys(step for steps in found for step in steps))

    def _rule(self, node: _Node, head: str) -> Item:
        self._count(len(self._grounds[node]))
        body = list(dict.fromkeys(str(self._names[each]) for each in self._grounds[node]))
        return ["defeasible", self._names[node], body, head]

    def _count(self, parts: int) -> None:
        self._parts += parts
        check_parts(self._parts)

    def _idle(self, node: _Node) -> str:
        if node.type == "PA":
            cause = "it needs a statement or an inference on each side"
        elif not self._grounds[node]:
            cause = "no statement leads to it"
        else:
            cause = "it leads to no statement" + ", inference or conflict" * (node.type == "CA")
        return f"The {_RELATIONS[node.type]} {node.id} is left out: {cause}."
