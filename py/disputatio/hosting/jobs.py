"""The work that is sent to other processes, which alone load the solvers. It takes and gives plain data."""

from __future__ import annotations

import json
import time
from itertools import islice
from typing import TYPE_CHECKING, Any

from disputatio.dialogue import game_names
from disputatio.dialogue.games import compile_game
from disputatio.dialogue.saving import borrowed_dialogue
from disputatio.dialogue.sources import GameSource
from disputatio.errors import InputError, unknown_name
from disputatio.pictures import check_drawable

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory

Json = dict[str, Any]


def export(record: Json, player: str | None, format: str) -> str:
    from disputatio.interchange import to_aif, to_xaif

    view = borrowed_dialogue(record).view(player)
    if format in ("tree", "graph"):
        return view.svg() if format == "tree" else view.graph().svg()
    return json.dumps((to_aif if format == "aif" else to_xaif)(view), ensure_ascii=False)


def reply_diagram(source: GameSource) -> str:
    return compile_game(source).description.svg()


def grounded(text: str, ordering: str | None) -> Json:
    from disputatio.reasoning import Framework

    subject = _subject(text, ordering)
    labelling = subject.grounded()
    return {
        "kind": "framework" if isinstance(subject, Framework) else "theory",
        **{label: list(map(str, labelling.named(label))) for label in ("in", "out", "undecided")},
        "warnings": list(labelling.warnings),
    }


def extensions(text: str, semantics: str, most: int, ordering: str | None) -> Json:
    subject = _subject(text, ordering)
    place = {name: index for index, name in enumerate(subject)}
    found = list(islice(subject.extensions(semantics), most + 1))
    listed = [list(map(str, sorted(each, key=place.__getitem__))) for each in found[:most]]
    warnings = dict.fromkeys(warning for each in found[:most] for warning in each.warnings)
    return {"extensions": listed, "complete": len(found) <= most, "warnings": list(warnings)}


def explanation(
    text: str, ordering: str | None, name: str, acceptance: str | None, semantics: str | None
) -> Json:
    from disputatio.reasoning.justification import explained

    why = explained(_subject(text, ordering), name, acceptance, semantics)
    return {
        **why.to_json(),
        "text": str(why),
        "transcript": why.transcript(),
        "warnings": list(why.warnings),
    }


def picture(
    text: str,
    ordering: str | None,
    name: str | None = None,
    acceptance: str | None = None,
    semantics: str | None = None,
) -> str:
    """The labelled framework or theory or, given a name, its explanation."""
    from disputatio.reasoning.justification import explained

    subject = _subject(text, ordering)
    return (subject if name is None else explained(subject, name, acceptance, semantics)).svg()


def colouring(asked: Json, seconds: float) -> Json:
    from disputatio.experiments.colouring import Conventions, colour, parse_graph, random_graph
    from disputatio.experiments.colouring.readings import said
    from disputatio.pictures.colouring import fill

    started = time.monotonic()
    # `colour` takes a file's path too, which a client must not choose.
    if asked["game"].lower() not in game_names():
        raise InputError(unknown_name("game", asked["game"], game_names()))
    colours, seed = asked["colours"], asked["seed"]
    if asked["graph"] is None:
        graph = random_graph(asked["vertices"], asked["edges"], seed, colours)
    else:
        graph = parse_graph(asked["graph"])
    check_drawable(graph.vertices, len(graph.edges))
    worded: list[list[Json]] = []
    result = colour(
        graph,
        colours,
        asked["game"],
        seed,
        asked["agents"],
        max_dialogues=asked["max_dialogues"],
        keep_steps=True,
        conventions=Conventions(move_limit=asked["move_limit"]),
        on_step=(lambda step, _: worded.append(said(asked["game"], step))) if asked["words"] else None,
        time_limit=max(0, seconds - (time.monotonic() - started)),
    )
    run: Json = result.record()
    for step, moves in zip(run["steps"], worded, strict=False):
        step["said"] = moves
    fills = {str(number): fill(number) for number in range(1, colours + 1)}
    return run | {"summary": str(result), "fills": fills}


def _subject(text: str, ordering: str | None) -> Framework | Theory:
    from disputatio.reasoning import parse

    return parse(text, ordering=ordering or None)
