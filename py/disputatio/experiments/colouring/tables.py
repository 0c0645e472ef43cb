"""Wells's two experiments: messages a dialogue (Table 6.2), and changes a colouring (Table 6.3)."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import combinations, islice, product
from random import Random
from typing import Any

from disputatio.dialogue import Game, load_game
from disputatio.errors import check_number, known_name
from disputatio.experiments.colouring.graphs import Graph, random_graph
from disputatio.experiments.colouring.phrasebooks import GAMES, phrasebook
from disputatio.experiments.colouring.society import AGENTS, Conventions, Society
from disputatio.experiments.experiment import Experiment, made_folder
from disputatio.experiments.results import Results, table
from disputatio.experiments.trials import TrialRun
from disputatio.files import FilePath

COLOURS = 4
# Each table's graphs, as vertices:edges.
SIZES = {"messages": ("20:75", "20:100", "20:125"), "changes": ("10:10", "10:20", "15:35", "20:20", "20:45")}
_ALL_SIZES = (*SIZES["messages"], *SIZES["changes"])
TITLES = {"messages": "Messages a dialogue (Table 6.2)", "changes": "Changes a colouring (Table 6.3)"}
# What Wells reports, to print beside the results.
WELLS: dict[str, dict[str, tuple[int, ...]]] = {
    "messages": {
        "cb": (233, 247, 257),
        "dc": (143, 147, 162),
        "dl3": (222, 240, 266),
        "h": (147, 153, 159),
        "ppd0": (468, 484, 518),
    },
    "changes": {
        "cb": (93, 97, 144, 128, 225),
        "dc": (79, 98, 172, 139, 182),
        "dl3": (86, 123, 163, 108, 238),
        "h": (75, 114, 166, 116, 213),
        "ppd0": (76, 95, 178, 109, 209),
    },
}
# Wells's other measures (section 6.2), for which he gives no figures, and the share of changes that only
# move a conflict on (6.3).
FURTHER = {
    "message_bytes": "Bytes a message",
    "message_locutions": "Locutions a message",
    "locutions": "Locutions a dialogue",
    "propagated": "Share of changes that propagate a conflict",
    "cpu_ms": "Milliseconds of CPU a dialogue",
}
# A search for a colouring stops here, and is reported as having failed.
_MOST_CHANGES = 5_000


def colouring_experiment(
    games: Sequence[str] = GAMES,
    agents: Sequence[str] = AGENTS,
    sizes: Sequence[str] = _ALL_SIZES,
    dialogues: int = 100,
    conventions: Conventions | None = None,
    timed: bool = False,
) -> Experiment:
    """The experiment behind both tables, or a part of them. A run of Table 6.2 holds `dialogues` dialogues.

    `timed` adds the measure `cpu_ms`, which is the only one that the seed does not fix.
    """
    # Wells's games come first, in his order. Any other is a shipped game's name or a file's.
    games = [each.lower() if each.lower() in GAMES else each for each in map(str, games)]
    others = [each for each in dict.fromkeys(games) if each not in GAMES]
    for each in others:
        phrasebook(load_game(each))
    check_number("The number of dialogues", dialogues, 1)
    grid = {
        "agents": _in_order("kind of agent", agents, AGENTS),
        "game": _in_order("game", games, [*GAMES, *others]),
        "size": _in_order("size", sizes, _ALL_SIZES),
    }
    settings = {"dialogues": dialogues, **asdict(conventions or Conventions())}
    return Experiment(timed_trial if timed else trial, grid | settings, name="colouring")


def _in_order(kind: str, given: Sequence[str], known: Sequence[str]) -> list[str]:
    return sorted({known_name(kind, each, known) for each in given}, key=known.index)


def trial(
    run: TrialRun, agents: str, game: Game | str, size: str, dialogues: int, **conventions: Any
) -> dict[str, Any]:
    vertices, edges = map(int, size.split(":"))
    is_endless = size in SIZES["messages"]
    graph = (uncolourable_graph if is_endless else random_graph)(vertices, edges, run.seed)
    society = Society(graph, COLOURS, game, run.seed, agents, Conventions(**conventions))
    cut_short = propagated = 0
    for step in islice(society, dialogues if is_endless else _MOST_CHANGES):
        cut_short += step.cut_short
        propagated += step.propagated
        run.keep(step, str(step.number))
    return {
        "messages": society.messages / society.dialogues,
        "changes": None if is_endless else society.dialogues,
        "coloured": not society.conflict_count,
        "cut_short": cut_short / society.dialogues,
        "message_bytes": society.bytes / society.messages,
        "message_locutions": society.locutions / society.messages,
        "locutions": society.locutions / society.dialogues,
        "propagated": propagated / society.dialogues,
    }


def timed_trial(run: TrialRun, game: str, dialogues: int, **point: Any) -> dict[str, Any]:
    # One dialogue is held beforehand, so that loading Prolog's modules is not timed.
    rules = load_game(game)
    next(iter(Society(Graph(2, [(1, 2)]), game=rules)))
    began = time.process_time()
    measures = trial(run, game=rules, dialogues=dialogues, **point)
    return measures | {"cpu_ms": 1000 * (time.process_time() - began) / (measures["changes"] or dialogues)}


def uncolourable_graph(vertices: int, edges: int, seed: int) -> Graph:
    """A random graph with five vertices that are all neighbours, so that four colours are never enough."""
    chance, everyone = Random(f"graph {seed}"), range(1, vertices + 1)
    clique = list(combinations(sorted(chance.sample(everyone, COLOURS + 1)), 2))
    others = [pair for pair in combinations(everyone, 2) if pair not in clique]
    return Graph(vertices, clique + chance.sample(others, edges - len(clique)))


def _tables(results: Results) -> Iterator[tuple[str, list[str], list[str], list[str]]]:
    """Each table that the results have, with its agents, games and sizes."""
    agents, games, sizes = (
        list(dict.fromkeys(str(point[name]) for point in results.points()))
        for name in ("agents", "game", "size")
    )
    for measure, its_sizes in SIZES.items():
        if present := [size for size in sizes if size in its_sizes]:
            yield measure, agents, games, present


def _reported(measure: str, game: str, size: str) -> int | None:
    return WELLS[measure][game][SIZES[measure].index(size)] if game in GAMES else None


def summary(results: Results) -> dict[str, Any]:
    """The results as plain data, nested by measure, agents, game and size.

    Each cell has the `mean` and `ci95`, Wells's figure, the shares that were coloured and cut short, and the
    `mean` and `ci95` of each further measure that the results have.
    """
    further = [name for name in FURTHER if name in results.measures]

    def cell(measure: str, **point: str) -> dict[str, object]:
        return {
            **results.estimate(measure, **point).to_dict(),
            "wells": _reported(measure, point["game"], point["size"]),
            **{share: results.estimate(share, **point).mean for share in ("coloured", "cut_short")},
            **{name: results.estimate(name, **point).to_dict() for name in further},
        }

    return {
        measure: {
            kind: {
                game: {size: cell(measure, agents=kind, game=game, size=size) for size in sizes}
                for game in games
            }
            for kind in agents
        }
        for measure, agents, games, sizes in _tables(results)
    }


def report(results: Results, further: Sequence[str] = ()) -> str:
    """The tables as text, with Wells's figures above ours. Then one for each measure named in `further`."""
    blocks, marks = [], set()

    def cell(measure: str, **point: str) -> str:
        mark = ""
        if measure == "messages" and results.estimate("cut_short", **point).mean:
            mark = "* Some dialogues were cut short at the move limit."
        elif measure == "changes" and results.estimate("coloured", **point).mean < 1:
            mark = f"! Some runs had no colouring after {_MOST_CHANGES:,} changes, and count as that many."
        marks.add(mark)
        return format(results.estimate(measure, **point), ".1f" if measure in SIZES else ".2f") + mark[:1]

    for measure, agents, games, sizes in _tables(results):
        for name in measure, *further:
            wells = [game for game in games if game in WELLS.get(name, ())]
            lines = [["Wells", game, *(_reported(name, game, size) for size in sizes)] for game in wells]
            for kind, game in product(reversed(agents), games):
                lines.append([kind, game, *(cell(name, agents=kind, game=game, size=size) for size in sizes)])
            blocks.append(f"{(TITLES | FURTHER)[name]}\n{table([['agents', 'game', *sizes], *lines])}")
    return "\n\n".join([*blocks, *sorted(marks - {""})])


def draw_plots(results: Results, folder: FilePath) -> None:
    """Wells's figures 6.5 and 6.11, for each kind of agent."""
    from disputatio.experiments.plots import save

    before = 0
    for measure, agents, _, sizes in _tables(results):
        for kind in agents:
            figure = results.plot(measure, by="size", label=TITLES[measure], where={"agents": kind})
            figure.axes[0].set(xlim=(before - 0.5, before + len(sizes) - 0.5), xlabel="vertices:edges")
            figure.axes[0].set_ylim(bottom=0)
            save(figure, made_folder(folder) / f"{measure}-{kind}.svg")
        before += len(sizes)
