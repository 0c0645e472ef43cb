"""Nodes and edges to SVG, through Graphviz, in one style. Any text is safe: it is only ever shown."""

from __future__ import annotations

import os
import re
import textwrap
import threading
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from html import escape
from itertools import islice
from typing import Literal

from disputatio import limits
from disputatio.pictures import check_drawable

FONT = "Helvetica,Arial,sans-serif"
_LINE_CHARACTERS = 30
_LINES = 8
# A layout in layers is easier to read than one by springs, but past this `_tangle` it takes seconds, and soon
# minutes.
_LAYERED_TANGLE = 25_000
# Up to this many nodes, layers are quick enough to draw in several ways and keep the best.
_FEW_NODES = 60
# In points, about what a laptop shows without shrinking it.
_ROOM = (540, 450)

# The border differs as well as the colour, so that a picture reads in grey too.
_NODE_STYLES = {
    "in": 'fillcolor="#d9f2df" color="#1a7f37" penwidth=2',
    "out": 'fillcolor="#fde3e1" color="#cf4a43" style="rounded,filled,dashed"',
    "undecided": 'fillcolor="#fff3c9" color="#a67c00" style="rounded,filled,dotted" penwidth=1.6',
    None: 'fillcolor="#f3f5f7" color="#8c959f"',
}
_EDGE_STYLES = {
    "attack": 'color="#48505a"',
    "failed": 'color="#8c959f" style=dotted arrowhead=tee arrowtail=tee',
    "surrender": 'color="#8c959f" style=dashed arrowhead=onormal arrowtail=onormal',
    "support": 'color="#2f6fbd" arrowhead=odot arrowtail=odot',
}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")

# Graphviz keeps global state.
_drawing = threading.Lock()


@dataclass(frozen=True)
class Node:
    """`status` is "in", "out", "undecided" or None. `caption` is a small line above the text."""

    key: Hashable
    text: str
    status: str | None = None
    caption: str = ""


@dataclass(frozen=True)
class Edge:
    """An arrow from the node whose key is `source` to the one whose key is `target`."""

    source: Hashable
    target: Hashable
    kind: Literal["attack", "failed", "surrender", "support"] = "attack"
    text: str = ""


def draw(nodes: Iterable[Node], edges: Iterable[Edge]) -> str:
    """An `<svg>` element. Arrows mostly point up, so a tree's root is on top, or left if that fits better."""
    shown = list(islice(nodes, limits.PICTURE_NODES + 1))
    arrows = list(islice(edges, limits.PICTURE_EDGES + 1))
    check_drawable(len(shown), len(arrows))
    if _tangle(arrows) > _LAYERED_TANGLE:
        return render(_dot(shown, arrows, 'mode=sgd overlap=vpsc sep="+6"'), "neato")
    if len(shown) > _FEW_NODES:
        return render(_dot(shown, arrows, "pack=14 packmode=array"), "dot")
    plain = render(_dot(shown, arrows, ""), "dot")
    width, height = _size(plain)
    if width <= max(1.5 * _ROOM[0], 2 * height):
        return plain
    packed = (render(_dot(shown, arrows, f"pack=14 rankdir={way}"), "dot") for way in ("TB", "LR"))
    return min(plain, *packed, key=_shrinkage)


def _tangle(edges: list[Edge]) -> int:
    """An estimate of the work of a layout in layers, most of which goes into the edges that close cycles.

    It is at most 0 for a forest. Leaves are left out, so that they cannot hide a dense part.
    """
    # Two nodes that attack each other share one line, which closes no cycle.
    lines = {frozenset((edge.source, edge.target)) for edge in edges if edge.source != edge.target}
    degree = Counter(end for line in lines for end in line)
    inner = [line for line in lines if all(degree[end] > 1 for end in line)]
    return (len(inner) - len(set().union(*inner))) * len(inner)


def _size(svg: str) -> list[int]:
    return [int(points) for points in re.findall(r'"(\d+)pt"', svg[: svg.index(">")])]


def _shrinkage(svg: str) -> float:
    return max(points / room for points, room in zip(_size(svg), _ROOM, strict=True))


def _dot(nodes: list[Node], edges: list[Edge], layout: str) -> str:
    number = {node.key: index for index, node in enumerate(nodes)}
    lines = [
        "digraph picture {",
        f"graph [bgcolor=white pad=0.15 nodesep=0.3 ranksep=0.4 nslimit=10 outputorder=edgesfirst {layout}]",
        f'node [shape=box style="rounded,filled" fontname="{FONT}" fontsize=12 fontcolor="#1f2328"'
        ' margin="0.14,0.07" width=0.45 height=0.4]',
        f'edge [dir=back len=3.5 arrowsize=0.75 fontname="{FONT}" fontsize=10 fontcolor="#57606a"]',
    ]
    for index, node in enumerate(nodes):
        label = _markup(node.text)
        if node.caption:
            label = f'<font point-size="9" color="#57606a">{_markup(node.caption)}</font><br/>{label}'
        style = _NODE_STYLES[node.status]
        lines.append(f'{index} [label=<{label}> class="{node.status or "plain"}" {style}]')
    plain = {(number[e.source], number[e.target]) for e in edges if e.kind == "attack" and not e.text}
    for edge in edges:
        source, target = number[edge.source], number[edge.target]
        more = f" label=< {_markup(edge.text)}>" if edge.text else ""
        # Two nodes that attack each other share one line, with a head at each end.
        if edge.kind == "attack" and not edge.text and source != target and (target, source) in plain:
            if source < target:
                continue
            more = " dir=both"
        # Written backwards, so that Graphviz ranks a target before its sources and keeps their order.
        lines.append(f"{target} -> {source} [{_EDGE_STYLES[edge.kind]}{more}]")
    return "\n".join([*lines, "}"])


def printable(text: str) -> str:
    """The text with a mark in place of each character that XML cannot hold, or that reorders text."""
    return _UNPRINTABLE.sub("\ufffd", text)


def _markup(text: str) -> str:
    visible = printable(text[: 2 * _LINES * _LINE_CHARACTERS])
    lines = textwrap.wrap(visible, _LINE_CHARACTERS, max_lines=_LINES, placeholder=" …")
    # Graphviz expands \N and the like even in markup.
    return "<br/>".join(escape(line).replace("\\", "\\\\") for line in lines) or " "


def render(dot: str, layout: str) -> str:
    with _drawing:
        _load_fonts()
        svg = _graphviz(dot, layout)
    # Titles and comments hold only the nodes' numbers, which a browser would show as tooltips.
    return re.sub(r"<title>.*?</title>\n|<!--.*?-->\n", "", svg[svg.index("<svg") :])


def _graphviz(dot: str, layout: str) -> str:
    import pygraphviz

    graph = pygraphviz.AGraph(string=dot)
    try:
        return str(graph.draw(format="svg", prog=layout), "utf-8")
    finally:
        graph.close()


@cache
def _load_fonts() -> None:
    """Draw once with standard error hidden, since Graphviz's fontconfig warns about newer settings."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        errors = os.dup(2)
        try:
            os.dup2(nowhere.fileno(), 2)
            _graphviz("graph { a }", "dot")
        finally:
            os.dup2(errors, 2)
            os.close(errors)
