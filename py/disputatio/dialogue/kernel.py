"""The predicates of prolog/dialogues.pl and positions.pl, and the lifetime of what they hold for Python."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from disputatio.solvers.freeing import Owner
from disputatio.solvers.prolog import predicate

_predicate = partial(predicate, "dialogues")


def __getattr__(name: str) -> Callable[..., Any]:
    """`kernel.NAME` is the predicate NAME that prolog/dialogues.pl exports."""
    if name.startswith("_"):
        raise AttributeError(name)
    found = globals()[name] = _predicate(name)
    return found


legal_moves = predicate("listings", "legal_moves")
turn_parts = predicate("listings", "turn_parts")
random_move = predicate("listings", "random_move")
dialectical_graph = predicate("analysis/dialectic", "dialectical_graph")


class Handle(Owner[int | str], free=_predicate("free")):
    """Owns a game (a name) or a dialogue (a number) in Prolog."""
