"""Nodes and edges to SVG, through Graphviz, in one style. Any text is safe: it is only ever shown."""

from __future__ import annotations

import os
import re
import textwrap
import threading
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
# Past this many edges, layers take minutes to untangle and are no easier to read than a spring layout.
_LAYERED_EDGES = 400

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


def draw(nodes: Iterable[Node], edges: Iterable[Edge], *, direction: Literal["up", "right"] = "up") -> str:
    """An `<svg>` element whose arrows mostly point in `direction`, so "up" puts a tree's root on top."""
    shown = list(islice(nodes, limits.PICTURE_NODES + 1))
    arrows = list(islice(edges, limits.PICTURE_EDGES + 1))
    check_drawable(len(shown), len(arrows))
    layered = len(arrows) <= max(_LAYERED_EDGES, len(shown) * 1.2)
    return render(_dot(shown, arrows, direction), "dot" if layered else "neato")


def _dot(nodes: list[Node], edges: list[Edge], direction: str) -> str:
    number = {node.key: index for index, node in enumerate(nodes)}
    lines = [
        "digraph picture {",
        f"graph [rankdir={'TB' if direction == 'up' else 'RL'} bgcolor=white pad=0.15 nodesep=0.3"
        ' ranksep=0.4 nslimit=10 mode=sgd overlap=vpsc sep="+6" outputorder=edgesfirst]',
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
    for edge in edges:
        label = f" label=< {_markup(edge.text)}>" if edge.text else ""
        # Written backwards, so that Graphviz ranks a target before its sources and keeps their order.
        lines.append(f"{number[edge.target]} -> {number[edge.source]} [{_EDGE_STYLES[edge.kind]}{label}]")
    return "\n".join([*lines, "}"])


def printable(text: str) -> str:
    """The text with a mark for each control character, since XML cannot hold those, or they reorder it."""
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
    """Graphviz's own fontconfig warns about a newer system's settings, once. Nobody need hear it."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        errors = os.dup(2)
        try:
            os.dup2(nowhere.fileno(), 2)
            _graphviz("graph { a }", "dot")
        finally:
            os.dup2(errors, 2)
            os.close(errors)
