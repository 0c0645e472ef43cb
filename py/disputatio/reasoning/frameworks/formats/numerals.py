"""Reading large files whose arguments are numbered, several times as fast as name by name.

Each reader here returns None for a file that is unusual or wrong, which the general reader then takes.
"""

from __future__ import annotations

import re
from array import array
from typing import TYPE_CHECKING

from disputatio.reasoning.frameworks.graph import AttackGraph

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# A shorter text can be read in less time than it takes to import numpy.
_LONG = 100_000
# The largest numeral may be this many times the number of arguments, since a table is indexed by numerals.
_SPARSEST = 10
_DIGITS_ONLY = bytes(code if code in b"0123456789" else ord(" ") for code in range(256))
_FIRST_ARGUMENT = re.compile(r"\s*+arg\(([A-Za-z_]*+)[0-9]")


def iccma_graph(attacks: str, size: int) -> AttackGraph | None:
    """The graph of the attacks. The caller has checked that they are pairs of numerals of up to 9 digits."""
    if len(attacks) < _LONG or attacks.isspace():
        return None
    ends = _numbers(attacks)
    return _graph(size, ends) if ends.min() >= 1 and ends.max() <= size else None


def aspartix_framework(text: str) -> tuple[tuple[str, ...], AttackGraph] | None:
    """The names and graph of a generated file: names such as a1, a fact on each line, and arguments first."""
    if len(text) < _LONG or not (first := _FIRST_ARGUMENT.match(text)):
        return None
    name = f"{first[1]}(?:0|[1-9][0-9]{{0,8}}+)"
    facts = re.fullmatch(rf"\s*+((?:arg\({name}\)\.\n)++)((?:att\({name}, ?+{name}\)\.\n?+)++)\s*+", text)
    if not facts:
        return None
    import numpy as np

    declared = _numbers(facts[1])
    if declared.max() > _SPARSEST * len(declared):
        return None
    # The last place stays 0, and stands for every larger numeral.
    table = np.zeros(declared.max() + 2, np.int32)
    table[declared] = np.arange(1, len(declared) + 1)
    ends = table.take(_numbers(facts[2]), mode="clip")
    if np.count_nonzero(table) < len(declared) or not ends.all():
        return None
    return tuple(facts[1][4:-3].split(").\narg(")), _graph(len(declared), ends)


def _numbers(text: str) -> NDArray[np.int32]:
    import numpy as np

    return np.fromstring(text.encode().translate(_DIGITS_ONLY), np.int32, sep=" ")


def _graph(size: int, ends: NDArray[np.int32]) -> AttackGraph:
    return AttackGraph(size, array("i", ends[::2].tobytes()), array("i", ends[1::2].tobytes()))
