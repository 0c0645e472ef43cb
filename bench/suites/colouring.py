"""The colouring society: sparse and planar graphs, each game, Wells's random agents, and the reader."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial
from math import isqrt

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio.experiments.colouring import GAMES, Conventions, Graph, colour, parse_graph, random_graph


def triangulated_grid(size: int, chance: random.Random) -> Graph:
    """A planar graph: a square grid with one diagonal in each cell."""
    side = isqrt(size)
    edges = [(v, v + 1) for v in range(1, side * side) if v % side]
    edges += [(v, v + side) for v in range(1, side * (side - 1) + 1)]
    corners = (v for v in range(1, side * (side - 1)) if v % side)
    edges += [chance.choice([(v, v + side + 1), (v + 1, v + side)]) for v in corners]
    return Graph(side * side, edges)


def coloured(graph: Graph, game: str, seed: int) -> None:
    if not colour(graph, 4, game, seed):
        raise RuntimeError(f"No colouring of {graph} was found in {game}.")


def rows(settings: Settings) -> Iterator[Row]:
    seed, sizes = settings.seed, settings.sizes(100, 1000)
    for game in GAMES:
        coloured(random_graph(10, 20, seed), game, seed)
    for size in sizes:
        sparse = random_graph(size, size * 5 // 2, seed)
        planar = triangulated_grid(size, random.Random(seed))
        for work, graph in ("four-colour a sparse graph", sparse), ("four-colour a planar graph", planar):
            yield Row(work, "Python", graph.vertices, seconds(partial(coloured, graph, "dc", seed), 1), "s")
        path = settings.folder / f"sparse-{size}.col"
        path.write_text(sparse.to_text())
        command = [DISPUTATIO, "colour", path, "--seed", seed, "--json"]
        yield process("four-colour a sparse graph", "CLI", size, command, timeout=180)
        yield Row("read a DIMACS graph", "Python", size, seconds(partial(parse_graph, sparse.to_text())), "s")
    usual = random_graph(sizes[:2][-1], sizes[:2][-1] * 5 // 2, seed)
    dense, spoken = random_graph(20, 100, seed, colours=None), Conventions(assent="spoken")
    for game in GAMES:
        taken = seconds(partial(coloured, usual, game, seed), 1)
        yield Row(f"four-colour a sparse graph in {game}", "Python", usual.vertices, taken, "s")
        chatter = partial(colour, dense, 4, game, seed, "random", max_dialogues=20, conventions=spoken)
        yield Row(
            f"random agents' messages in {game}", "Python", 20, chatter().messages / seconds(chatter, 1), "/s"
        )
