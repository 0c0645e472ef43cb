"""Undirected graphs: as values, from DIMACS text, and at random."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from math import comb
from numbers import Integral
from random import Random

from disputatio import limits
from disputatio.errors import InputError, LimitError, check_number
from disputatio.files import FilePath, clean, read_text, source_name

Edge = tuple[int, int]

_HEADER = "p edge VERTICES EDGES"


class Graph:
    """The vertices are 1 to `vertices`. `edges` is sorted, and has each edge once, lower end first."""

    def __init__(self, vertices: int, edges: Iterable[Iterable[int]] = ()) -> None:
        _check_size(vertices, 0)
        self.vertices = vertices
        self.edges = tuple(sorted({_edge(vertices, *ends) for ends in edges}))
        _check_size(vertices, len(self.edges))

    def vertex(self, number: int) -> int:
        """The number, after checking that the graph has such a vertex."""
        return _vertex(self.vertices, number)

    def neighbours(self) -> dict[int, list[int]]:
        """Each vertex's neighbours, in ascending order."""
        neighbours: dict[int, list[int]] = {vertex: [] for vertex in range(1, self.vertices + 1)}
        for a, b in self.edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        return neighbours

    def to_text(self) -> str:
        """The graph in the DIMACS format."""
        lines = [f"p edge {self.vertices} {len(self.edges)}", *(f"e {a} {b}" for a, b in self.edges)]
        return "\n".join(lines) + "\n"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graph) and (self.vertices, self.edges) == (other.vertices, other.edges)

    def __hash__(self) -> int:
        return hash((self.vertices, self.edges))

    def __repr__(self) -> str:
        return f"<Graph of {self.vertices:,} vertices and {len(self.edges):,} edges>"


def _check_size(vertices: int, edges: int) -> None:
    sizes = ("vertices", vertices, limits.GRAPH_VERTICES), ("edges", edges, limits.GRAPH_EDGES)
    for what, number, limit in sizes:
        check_number(f"The number of {what}", number, 0)
        if number > limit:
            raise LimitError(f"The graph has more {what} than the limit of {limit:,}.")


def check_colours(colours: int) -> None:
    check_number("The number of colours", colours, 1)
    if colours > limits.COLOURS:
        raise LimitError(f"There are more colours than the limit of {limits.COLOURS:,}.")


def _vertex(vertices: int, number: int) -> int:
    if not isinstance(number, int | Integral) or not 1 <= number <= vertices:
        raise InputError(f"There is no vertex {number!r}: vertices are numbered from 1 to {vertices}.")
    return int(number)


def _edge(vertices: int, *ends: int) -> Edge:
    if len(ends) != 2:
        raise InputError(f"An edge joins two vertices, not {len(ends)}.")
    first, second = _vertex(vertices, ends[0]), _vertex(vertices, ends[1])
    if first == second:
        raise InputError(f"Vertex {first} is joined to itself, so it can have no colour. Remove the edge.")
    return (first, second) if first < second else (second, first)


def load_graph(path: FilePath) -> Graph:
    """The graph in a DIMACS file, or on standard input for `-`."""
    return parse_graph(read_text(path, limits.GRAPH_BYTES), source_name(path))


def parse_graph(text: str, source: str | None = None) -> Graph:
    """The graph in DIMACS text: a line `p edge VERTICES EDGES`, and then `e A B` for each edge."""
    header: tuple[int, int] | None = None
    edges: list[Edge] = []
    for number, line in enumerate(clean(text.removeprefix("\ufeff")).lower().split("\n"), start=1):
        try:
            match line.partition("#")[0].partition("%")[0].split():
                case ["e", first, second] if header:
                    edges.append(_edge(header[0], _number(first), _number(second)))
                case ["p", "edge" | "edges" | "col", vertices, promised] if not header:
                    header = _number(vertices), _number(promised)
                    _check_size(*header)
                # Blank lines, vertices' weights and comments.
                case [] | ["n", _, _]:
                    pass
                case [word, *_] if not word.startswith("c"):
                    raise InputError(_misfit(word, line, bool(header)))
        except InputError as error:
            raise type(error)(error.cause, source, number) from None
    if not header:
        raise InputError(f"This is not a DIMACS graph: it has no line `{_HEADER}`.", source)
    # Some published files count each edge from both ends, and list it once.
    if len(edges) < header[1] and not header[1] == 2 * len(edges) == 2 * len(set(edges)):
        cause = f"The `p` line promises {header[1]:,} edges, and there are {len(edges):,}."
        raise InputError(f"{cause} If the file is whole, correct that line.", source)
    return Graph(header[0], edges)


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 20):
        raise InputError(f"Expected a whole number, not {word[:40]!r}.")
    return int(word)


def _misfit(word: str, line: str, has_header: bool) -> str:
    found = repr(line.strip()[:40])
    if not has_header:
        return f"A DIMACS graph starts with `{_HEADER}`, not {found}."
    if word == "p":
        return "This is a second `p` line. A file holds one graph."
    return f"Expected an edge, such as `e 1 2`, or a comment that starts with `c`, not {found}."


def random_graph(vertices: int, edges: int, seed: int = 0, colours: int | None = 4) -> Graph:
    """A random graph that can be coloured with `colours`. With None for those, any graph of that size.

    The vertices are dealt into one class for each colour, and each edge joins vertices of different classes.
    """
    _check_size(vertices, edges)
    if colours is not None:
        check_colours(colours)
    classes = colours or max(vertices, 1)
    size, larger = divmod(vertices, classes)
    room = comb(vertices, 2) - larger * comb(size + 1, 2) - (classes - larger) * comb(size, 2)
    if edges > room:
        kind = "" if colours is None else f" that {colours} colours can colour"
        raise InputError(f"A graph of {vertices:,} vertices{kind} has at most {room:,} edges, not {edges:,}.")
    chance = Random(f"graph {seed}")
    names = chance.sample(range(1, vertices + 1), vertices)
    chosen: set[Edge] = set()
    if 2 * edges > room:
        pairs = [(a, b) for a, b in combinations(range(vertices), 2) if (a - b) % classes]
        chosen.update(chance.sample(pairs, edges))
    while len(chosen) < edges:
        a, b = sorted((chance.randrange(vertices), chance.randrange(vertices)))
        if (a - b) % classes:
            chosen.add((a, b))
    return Graph(vertices, [(names[a], names[b]) for a, b in chosen])
