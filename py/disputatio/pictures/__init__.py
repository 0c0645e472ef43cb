"""Pictures of plain data, as SVG text. Each package turns its own values into nodes and edges."""

from collections.abc import Callable

from disputatio import limits
from disputatio.errors import LimitError


class Drawable:
    """A value whose `svg` a notebook shows."""

    def svg(self) -> str:
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        return inline(self.svg)


def inline(draw: Callable[[], str]) -> str | None:
    """A picture for a notebook, which shows text instead where the picture would be too large."""
    try:
        return draw()
    except LimitError:
        return None


def check_drawable(nodes: int, edges: int = 0) -> None:
    for what, number, limit in ("nodes", nodes, limits.PICTURE_NODES), ("edges", edges, limits.PICTURE_EDGES):
        if number > limit:
            raise LimitError(f"The picture would have more than the limit of {limit:,} {what}.")
