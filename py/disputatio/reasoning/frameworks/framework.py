"""A framework, and the questions that can be put to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from disputatio.errors import InputError, several, unknown_name, wrong_type
from disputatio.files import FilePath, clean, read_text, source_name, write_text
from disputatio.pictures import Drawable
from disputatio.reasoning.frameworks import formats
from disputatio.reasoning.frameworks.answers import IN, OUT, Acceptance, Extension, Labelling
from disputatio.reasoning.frameworks.explanation import Explanation
from disputatio.reasoning.frameworks.graph import AttackGraph
from disputatio.reasoning.frameworks.grounded import grounded_codes
from disputatio.reasoning.frameworks.semantics import STABLE, Semantics, semantics_named
from disputatio.reasoning.frameworks.strategy import explain, explain_in
from disputatio.reasoning.frameworks.tasks import Tasks
from disputatio.reasoning.justification import Justification, justify
from disputatio.solvers.clingo import Deadline

if TYPE_CHECKING:
    import networkx


class Framework(Drawable):
    """An abstract argumentation framework: arguments, and the attacks among them. It never changes.

    Arguments are strings, and attacks are (attacker, attacked) pairs. In its methods, `semantics` is one of
    `SEMANTICS`, and `time_limit` is in seconds. Past the limit, `OutOfTimeError` is raised.
    """

    _names: Sequence[str]
    _graph: AttackGraph
    _codes: bytes | None = None

    def __init__(self, arguments: Iterable[str] = (), attacks: Iterable[Sequence[str]] = ()) -> None:
        # As in NetworkX, "abc" is three arguments. A string with a full stop is probably a file's name or its
        # text, and is refused.
        arguments = list(arguments) if isinstance(arguments, str) and "." not in arguments else arguments
        self._names = names = tuple(dict.fromkeys(map(_checked_name, several(arguments, "the arguments"))))
        number = self._number
        sources, targets = [], []
        for attack in several(attacks, "the attacks"):
            try:
                # A set would unpack too, but in no fixed order.
                source, target = [] if isinstance(attack, (set, frozenset)) else attack
                sources.append(number[source])
                targets.append(number[target])
            except KeyError as error:
                cause = f"The attack {attack!r} names {error}, which is not among the arguments."
                raise InputError(cause) from None
            except (TypeError, ValueError):
                raise InputError(f"An attack is a pair of names, not {attack!r}.") from None
        self._graph = AttackGraph.of(len(names), sources, targets)

    @classmethod
    def _numbered(cls, names: Sequence[str], graph: AttackGraph) -> Framework:
        framework = cls.__new__(cls)
        framework._names, framework._graph = names, graph
        return framework

    @classmethod
    def from_networkx(cls, graph: networkx.Graph[Any]) -> Framework:
        """The framework of a NetworkX graph.

        Nodes are named by `str`. An undirected edge attacks both ways.
        """
        if not hasattr(graph, "adj"):
            raise wrong_type("a NetworkX graph", graph)
        names = {node: str(node) for node in graph}
        if len(set(names.values())) < len(names):
            raise InputError("Two nodes of the graph have the same name when written as text.")
        return cls(names.values(), ((names[node], names[other]) for node in graph for other in graph[node]))

    def to_networkx(self) -> networkx.DiGraph[str]:
        """A directed NetworkX graph, with an edge from each attacker to the argument that it attacks."""
        try:
            import networkx
        except ModuleNotFoundError as error:
            error.add_note("Install it with: pip install networkx")
            raise
        graph: networkx.DiGraph[str] = networkx.DiGraph()
        graph.add_nodes_from(self._names)
        graph.add_edges_from(self.attacks)
        return graph

    @cached_property
    def arguments(self) -> tuple[str, ...]:
        """The arguments' names, in the order in which they were given."""
        return tuple(self._names)

    @cached_property
    def attacks(self) -> tuple[tuple[str, str], ...]:
        """The attacks, as (attacker, attacked) pairs, each once."""
        names = ("", *self._names)
        return tuple((names[source], names[target]) for source, target in dict.fromkeys(self._graph.attacks))

    def attackers(self, name: str) -> tuple[str, ...]:
        """The arguments that attack this one."""
        numbers = dict.fromkeys(self._graph.attackers[self._number_of(name)])
        return tuple(self._names[number - 1] for number in numbers)

    def grounded(self, *, time_limit: float | None = None) -> Labelling:
        """Each argument's label under grounded semantics."""
        return Labelling(self._names, self._grounded(Deadline(time_limit)), self)

    def extension(self, semantics: str, *, time_limit: float | None = None) -> Extension | None:
        """One extension, or None if there is none, as can happen under stable semantics."""
        deadline = Deadline(time_limit)
        members = self._tasks(semantics, deadline).one(deadline)
        return None if members is None else self._named(members)

    def extensions(self, semantics: str, *, time_limit: float | None = None) -> Iterator[Extension]:
        """An iterator that finds each extension when it is asked for. One time limit covers them all."""
        deadline = Deadline(time_limit)
        return map(self._named, self._tasks(semantics, deadline).extensions(deadline))

    def count(self, semantics: str, *, time_limit: float | None = None) -> int:
        """How many extensions there are."""
        deadline = Deadline(time_limit)
        return self._tasks(semantics, deadline).count(deadline)

    def credulous(self, name: str, semantics: str, *, time_limit: float | None = None) -> Acceptance:
        """Whether the argument is in some extension."""
        return self._acceptance(name, semantics, time_limit, member=True)

    def sceptical(self, name: str, semantics: str, *, time_limit: float | None = None) -> Acceptance:
        """Whether the argument is in every extension. The answer is yes if there are no extensions."""
        return self._acceptance(name, semantics, time_limit, member=False)

    def explain(self, name: str, *, time_limit: float | None = None) -> Explanation:
        """Why the argument has its grounded label."""
        return self._explained(name, Deadline(time_limit))

    def explain_credulous(
        self, name: str, semantics: str, *, time_limit: float | None = None
    ) -> Justification:
        """The answer of `credulous`, with its reasons."""
        return justify(self, name, semantics, time_limit, some=True)

    def explain_sceptical(
        self, name: str, semantics: str, *, time_limit: float | None = None
    ) -> Justification:
        """The answer of `sceptical`, with its reasons."""
        return justify(self, name, semantics, time_limit, some=False)

    @property
    def warnings(self) -> list[str]:
        """An empty list. A framework has no warnings, but code can ask it for them as it asks a theory."""
        return []

    def to_text(self, format: str = "aspartix") -> str:
        """The framework in one of the formats `aspartix`, `iccma`, `tgf` and `pyarg`."""
        return formats.write(self._names, self._graph, format)

    def save(self, path: FilePath, format: str | None = None) -> None:
        """Write the framework, by default in the format that the file's suffix stands for."""
        write_text(path, self.to_text(format or formats.format_for(path)))

    def svg(self) -> str:
        """A picture of the framework, coloured by its grounded labelling."""
        return self.grounded().svg()

    def __len__(self) -> int:
        return self._graph.size

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in self._number

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, Framework) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<Framework of {len(self):,} arguments and {len(set(self._graph.attacks)):,} attacks>"

    @cached_property
    def _value(self) -> tuple[frozenset[str], frozenset[tuple[str, str]]]:
        return frozenset(self._names), frozenset(self.attacks)

    @cached_property
    def _number(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self._names, 1)}

    def _number_of(self, name: str) -> int:
        for spelling in (_checked_name(name), clean(name)):
            if spelling in self._number:
                return self._number[spelling]
        raise InputError(unknown_name("argument", name, self._names))

    def _named(self, members: Iterable[int]) -> Extension:
        return Extension([self._names[number - 1] for number in members])

    def _grounded(self, deadline: Deadline) -> bytes:
        if self._codes is None:
            self._codes = grounded_codes(self._graph, deadline)
        return self._codes

    def _explained(self, name: str, deadline: Deadline) -> Explanation:
        number = self._number_of(name)
        return explain(self._names, self._graph, self._grounded(deadline), number, deadline)

    def _explained_in(
        self, name: str, semantics: Semantics, answer: Acceptance, deadline: Deadline
    ) -> Explanation:
        """A strategy under the labels of the answer's witness, which must be a complete extension."""
        members = {self._number[each] for each in answer.witness or ()}
        return explain_in(self._names, self._graph, members, self._number_of(name), deadline)

    def _promising_defeaters(self, argument: str) -> Iterator[str]:
        """The attackers, those with the best grounded label first, and then the least attacked."""
        codes, attackers = self._grounded(Deadline()), self._graph.attackers

        def weakness(number: int) -> tuple[bool, bool, int]:
            return codes[number - 1] != IN, codes[number - 1] == OUT, len(attackers[number])

        return (self._names[each - 1] for each in sorted(attackers[self._number[argument]], key=weakness))

    def _tasks(self, name: str, deadline: Deadline) -> Tasks:
        return Tasks(self._graph, semantics_named(name), self._grounded(deadline))

    def _acceptance(self, name: str, semantics: str, time_limit: float | None, member: bool) -> Acceptance:
        """The credulous answer if `member`, and otherwise the sceptical one."""
        number, deadline = self._number_of(name), Deadline(time_limit)
        witness = self._tasks(semantics, deadline).deciding(number, member, deadline)
        if witness is None and semantics_named(semantics) is STABLE:
            return Acceptance(not member)._warning_as(
                lambda: self.extension(semantics, time_limit=time_limit)
            )
        if witness is None:
            return Acceptance(not member)
        return Acceptance(member, lambda: self._named(witness(Deadline(time_limit))))


def _checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise InputError(f"An argument's name is a string, not {name!r}.")
    return name


def load_framework(path: FilePath, format: str | None = None) -> Framework:
    """The framework in an ICCMA, ASPARTIX, TGF or PyArg file, or on standard input for `-`."""
    return parse_framework(read_text(path), source_name(path), format)


def parse_framework(text: str, source: str | None = None, format: str | None = None) -> Framework:
    """The framework in a text. `source` is the file's name, for its suffix and for errors."""
    return Framework._numbered(*formats.read(clean(text), source, format))
