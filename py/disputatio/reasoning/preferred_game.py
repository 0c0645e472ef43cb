"""Dialogues of the `preferred` game, as (argument, number of the move that it replies to) pairs.

P has the first move, and the players alternate.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain, islice

from disputatio import limits
from disputatio.errors import LimitError
from disputatio.reasoning.frameworks.explanation import Explanation, Move
from disputatio.solvers.clingo import Deadline

# How many of an argument's defeaters are looked at for a quick win. A theory can have exponentially many.
_LOOKAHEAD = 20


def defended(defence: Explanation, opening: str) -> list[Move]:
    """A dialogue in which P defends `opening`. O tries each attack once, and P answers from the strategy."""
    moves, said = [(opening, 0)], set()
    pending = [(attacker, 1) for attacker in reversed(defence.steps[opening].attackers)]
    tested = {opening}
    while pending:
        attacker, target = pending.pop()
        if attacker in said:
            continue
        said.add(attacker)
        answer = defence.steps[attacker].attackers[0]
        moves += [(attacker, target), (answer, len(moves) + 1)]
        if answer not in tested:
            tested.add(answer)
            pending += [(each, len(moves)) for each in reversed(defence.steps[answer].attackers)]
    return moves


def refuted(opening: str, defeaters: Callable[[str], Iterator[str]], deadline: Deadline) -> list[Move]:
    """A dialogue that O wins, against an argument that no admissible set has.

    `defeaters` gives an argument's defeaters, the most promising first. O only has to keep attacking: if P
    answered every attack and kept clear of conflict, its arguments would be an admissible set.
    """
    moves = [(opening, 0)]
    held: set[str] = set()
    said: set[str] = set()
    threats: dict[str, int] = {}  # known defeaters of P's arguments, with the move that each would reply to
    untried: list[tuple[Iterator[str], int]] = []
    while len(moves) < limits.EXPLAINED_MOVES:
        deadline.check()
        latest = moves[-1][0]
        if latest not in held:
            held.add(latest)
            rest = defeaters(latest)
            first = list(islice(rest, _LOOKAHEAD))
            threats.update(dict.fromkeys(first, len(moves)))
            untried.append((chain(first, rest), len(moves)))
            if turned := [each for each in (*first, latest) if each in held and each in threats]:
                return [*moves, (turned[0], threats[turned[0]])]
        while (attacker := next((each for each in untried[-1][0] if each not in said), None)) is None:
            untried.pop()
            if not untried:  # O's win needs a circular argument, and a theory does not list them all
                return []
        said.add(attacker)
        moves.append((attacker, untried[-1][1]))
        answers = list(islice((each for each in defeaters(attacker) if each not in said), _LOOKAHEAD))
        if attacker in held or not answers:
            return moves
        moves.append((min(answers, key=lambda each: (each not in held, each in threats)), len(moves)))
    raise LimitError(f"The dialogue has more than the limit of {limits.EXPLAINED_MOVES:,} moves.")
