"""Random frameworks in the manner of the families that ICCMA uses. Each gives its size and its attacks.

`scale` is from 0 to 1, and goes from instances that take a good solver a moment to some that take it minutes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import combinations
from random import Random

Attacks = list[tuple[int, int]]
Graph = tuple[int, Attacks]


def _between(low: int, high: int, scale: float) -> int:
    return round(low * (high / low) ** scale)


def _directed(rng: Random, edges: Iterable[tuple[int, int]], mutual: float) -> Attacks:
    """Each edge points either way or, with the chance `mutual`, both ways."""
    attacks = []
    for edge in edges:
        a, b = edge if rng.random() < 0.5 else edge[::-1]
        attacks += [(a, b), (b, a)] if rng.random() < mutual else [(a, b)]
    return attacks


def _random_attacks(rng: Random, sources: range, targets: range, count: float) -> Attacks:
    pairs = zip(rng.choices(sources, k=int(count)), rng.choices(targets, k=int(count)), strict=True)
    return [(a, b) for a, b in pairs if a != b]


def erdos_renyi(rng: Random, scale: float) -> Graph:
    size, chance = _between(120, 320, scale), rng.uniform(0.05, 0.5)
    edges = (edge for edge in combinations(range(size), 2) if rng.random() < chance)
    return size, _directed(rng, edges, 0.05)


def watts_strogatz(rng: Random, scale: float) -> Graph:
    size, reach, rewired = _between(150, 450, scale), rng.randint(4, 12), rng.uniform(0.1, 0.7)
    ring = ((a, (a + step) % size) for a in range(size) for step in range(1, reach + 1))
    edges = [(a, rng.randrange(size) if rng.random() < rewired else b) for a, b in ring]
    return size, _directed(rng, ((a, b) for a, b in edges if a != b), 0.05)


def barabasi_albert(rng: Random, scale: float) -> Graph:
    size, links = _between(2000, 60_000, scale), rng.randint(1, 3)
    ends, edges = [0], []
    for new in range(1, size):
        for old in set(rng.choices(ends, k=links)):
            edges.append((new, old))
            ends += new, old
    return size, _directed(rng, edges, rng.uniform(0.1, 0.6))


def grid(rng: Random, scale: float) -> Graph:
    width, size = rng.randint(5, 50), _between(500, 20_000, scale)
    edges = [(a, a + 1) for a in range(size - 1) if (a + 1) % width]
    edges += [(a, a + width) for a in range(size - width)]
    return size, _directed(rng, edges, rng.uniform(0.2, 0.7))


def communities(rng: Random, scale: float) -> Graph:
    """As crusti_g2io makes them: dense random parts, in a tree whose parents attack their children."""
    count, each, chance = _between(10, 80, scale), rng.randint(50, 125), rng.uniform(0.1, 0.4)
    parts = [range(start, start + each) for start in range(0, count * each, each)]
    attacks = []
    for index, part in enumerate(parts):
        attacks += _random_attacks(rng, part, part, chance * each**2)
        if index:
            attacks += _random_attacks(rng, parts[rng.randrange(index)], part, 0.02 * each**2)
    return count * each, attacks


def layers(rng: Random, scale: float) -> Graph:
    """After SccGenerator: dense random parts, each of which may attack any later one."""
    count, each, chance = _between(8, 50, scale), rng.randint(30, 100), rng.uniform(0.3, 0.7)
    parts = [range(start, start + each) for start in range(0, count * each, each)]
    attacks = [pair for part in parts for pair in _random_attacks(rng, part, part, chance * each**2)]
    for earlier, later in combinations(parts, 2):
        if rng.random() < 0.3:
            attacks += _random_attacks(rng, earlier, later, 0.05 * each**2)
    return count * each, attacks


def mostly_grounded(rng: Random, scale: float) -> Graph:
    """After GroundedGenerator: attacks go from earlier arguments to later ones, but for a few."""
    size = _between(1000, 6000, scale)
    pairs = _random_attacks(rng, range(size), range(size), rng.uniform(0.002, 0.01) * size**2)
    return size, [(a, b) if rng.random() < 0.01 else (min(a, b), max(a, b)) for a, b in pairs]


def planted_stable(rng: Random, scale: float) -> Graph:
    """After StableGenerator: some random sets each attack every argument outside them."""
    size, attacks = _between(200, 700, scale), []
    for _ in range(rng.randint(5, 25)):
        members = rng.sample(range(size), rng.randint(size // 20, size // 8))
        attacks += [(rng.choice(members), other) for other in sorted(set(range(size)) - set(members))]
    return size, attacks


def admbuster(rng: Random, scale: float) -> Graph:
    """After Caminada's AdmBuster: a ladder that the grounded labelling settles, one rung at a time."""
    size = _between(2500, 50_000, scale) * 4
    attacks = []
    for a in range(0, size, 4):
        b, c, d = a + 1, a + 2, a + 3
        attacks += [(a, b), (b, c), (c, b), (c, d), (a, d)] + [(b, a + 4), (d, a + 4)] * (a + 4 < size)
    return size, attacks


def sembuster(rng: Random, scale: float) -> Graph:
    """After Caminada's SemBuster: many preferred extensions, of which one is semi-stable."""
    rungs, attacks = _between(100, 700, scale), []
    for rung in range(rungs):
        a, b, c = rung, rungs + rung, 2 * rungs + rung
        attacks += [(a, a), (b, c), (c, b), *((b, lower) for lower in (*range(a + 1), *range(rungs, b)))]
    return 3 * rungs, attacks


FAMILIES: list[Callable[[Random, float], Graph]] = [
    erdos_renyi,
    watts_strogatz,
    barabasi_albert,
    grid,
    communities,
    layers,
    mostly_grounded,
    planted_stable,
    admbuster,
    sembuster,
]


def shuffled(rng: Random, graph: Graph) -> Graph:
    """The arguments are numbered from 1, at random, so that their order gives no hint."""
    size, attacks = graph
    number = rng.sample(range(1, size + 1), size)
    return size, sorted({(number[a], number[b]) for a, b in attacks})


def iccma_text(size: int, attacks: Attacks) -> str:
    return f"p af {size}\n" + "".join(f"{a} {b}\n" for a, b in attacks)
