"""Pictures of plain data, as SVG text. Each package turns its own values into nodes and edges."""

from disputatio import limits
from disputatio.errors import InputError, LimitError


class Drawable:
    """A value whose `svg` a notebook shows."""

    def svg(self) -> str:
        """A picture of the value, as an `<svg>` element."""
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        """A notebook shows text instead where the value is too large to draw, or has no picture."""
        try:
            return self.svg()
        except InputError:
            return None


def check_drawable(nodes: int, edges: int = 0) -> None:
    for what, number, limit in ("nodes", nodes, limits.PICTURE_NODES), ("edges", edges, limits.PICTURE_EDGES):
        if number > limit:
            raise LimitError(f"The picture would have more than the limit of {limit:,} {what}.")
