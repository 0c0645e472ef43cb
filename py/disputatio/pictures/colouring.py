"""A coloured graph as SVG."""

from __future__ import annotations

import colorsys
from collections.abc import Mapping, Sequence

from disputatio.pictures import check_drawable
from disputatio.pictures.graph import FONT, render

# Light enough for dark text. Each vertex also shows its colour's number, so the picture reads in grey.
_FILLS = ("#8ec5f0", "#f7c267", "#8fd6a8", "#e3a6cf", "#f3ec8a", "#b7aef0", "#c9ccd1", "#f0a184")
_GOLDEN_TURN = 0.381966
# Fitting more separate parts than this into each other's gaps takes seconds, so they go in a grid.
_NESTED_PARTS = 100


def fill(colour: int) -> str:
    """The fill of a colour, numbered from 1, as `#rrggbb`."""
    if colour <= len(_FILLS):
        return _FILLS[colour - 1]
    shade = colorsys.hls_to_rgb(colour * _GOLDEN_TURN % 1, 0.66 + 0.08 * (colour % 3), 0.6)
    return "#" + bytes(round(255 * part) for part in shade).hex()


def colouring_svg(colouring: Mapping[int, int], edges: Sequence[tuple[int, int]]) -> str:
    """Conflicts are thick and red. Elements have the ids `vertex-3` and `edge-2-3`."""
    check_drawable(len(colouring), len(edges))
    packing = "array" if len(colouring) - len(edges) > _NESTED_PARTS else "node"
    lines = [
        "graph colouring {",
        f'graph [bgcolor=white pad=0.15 mode=sgd overlap=vpsc sep="+5" pack=12 packmode="{packing}"'
        " outputorder=edgesfirst]",
        f'node [shape=circle style=filled fixedsize=true width=0.52 fontname="{FONT}" fontsize=11'
        ' fontcolor="#1f2328" color="#48505a"]',
        'edge [len=1.2 color="#8c959f"]',
    ]
    for vertex, colour in colouring.items():
        label = f'v{vertex:d}<br/><font point-size="8">{colour:d}</font>'
        lines.append(f'{vertex:d} [id="vertex-{vertex:d}" label=<{label}> fillcolor="{fill(colour)}"]')
    for a, b in edges:
        style = ' class="conflict" color="#cf222e" penwidth=3.5' if colouring[a] == colouring[b] else ""
        lines.append(f'{a:d} -- {b:d} [id="edge-{a:d}-{b:d}"{style}]')
    return render("\n".join([*lines, "}"]), "neato").replace("&#45;", "-")
