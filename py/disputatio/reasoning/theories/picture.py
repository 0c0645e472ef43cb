"""A theory's arguments as a picture that grows with its rules, and not with the ways of combining them."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from disputatio.formulas import Formula, plain_words, printed
from disputatio.pictures.graph import Edge, Node, draw

if TYPE_CHECKING:
    from disputatio.reasoning.frameworks.framework import Framework


def steps_svg(arguments: Framework, theory_key: int | str) -> str:
    """An arrow says that an argument in one box defeats an argument in the other."""
    box = {name: (_last_step(printed(name)), label) for name, label in arguments.grounded().items()}
    in_words = any('"' in step for step, _ in box.values())
    nodes = (
        Node(
            (step, label),
            plain_words(step, theory_key) if in_words else step,
            label,
            label if count == 1 else f"{label}, {count:,} arguments",
        )
        for (step, label), count in Counter(box.values()).items()
    )
    defeats = dict.fromkeys((box[source], box[target]) for source, target in arguments.attacks)
    return draw(nodes, (Edge(*pair) for pair in defeats))


def _last_step(argument: Formula) -> Formula:
    if not any(each.is_argument for each in argument.premises):
        return argument
    return argument.conclusion.since([each.conclusion for each in argument.premises], argument.rule)
