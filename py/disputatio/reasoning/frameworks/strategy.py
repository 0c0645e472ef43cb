"""Choosing a small winning strategy, given the grounded labelling or another complete one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from heapq import heappop, heappush

from disputatio.reasoning.frameworks.answers import IN, LABELS, OUT, UNDECIDED
from disputatio.reasoning.frameworks.explanation import Explanation, Step
from disputatio.reasoning.frameworks.graph import AttackGraph
from disputatio.solvers.clingo import Deadline


def explain(
    names: Sequence[str], graph: AttackGraph, codes: bytes, root: int, deadline: Deadline
) -> Explanation:
    """The strategy for the argument `root`, given the grounded labels as `codes`."""
    return _Strategy(graph, b"\0" + codes, deadline).explanation(names, root)


def explain_in(
    names: Sequence[str], graph: AttackGraph, members: set[int], root: int, deadline: Deadline
) -> Explanation:
    """The strategy for the argument `root`, under the labels of the complete extension `members`."""
    codes = bytes(
        IN if argument in members else UNDECIDED if members.isdisjoint(attackers) else OUT
        for argument, attackers in enumerate(graph.attackers)
    )
    return _CircularStrategy(graph, codes, deadline).explanation(names, root)


class _Strategy:
    """The winner puts forward the `held` arguments, and answers each of their attackers with one argument."""

    def __init__(self, graph: AttackGraph, codes: bytes, deadline: Deadline) -> None:
        self._attackers = graph.attackers
        self._codes = codes
        self._deadline = deadline
        self.held: set[int] = set()

    def explanation(self, names: Sequence[str], root: int) -> Explanation:
        steps = {}
        for argument, attackers in self.reasons(root).items():
            named = tuple(names[each - 1] for each in attackers)
            steps[names[argument - 1]] = Step(LABELS[self._codes[argument]], named, argument in self.held)
        return Explanation(names[root - 1], steps)

    def reasons(self, root: int) -> dict[int, list[int]]:
        """Each argument used, with the attackers that account for its label. The winner's answer is first."""
        codes = self._codes
        answers = self._undecided_answers(root) if codes[root] == UNDECIDED else {}
        doubted = [each for held in self.held for each in self._attackers[held] if codes[each] == OUT]
        answers |= self._cheapest_answers(doubted if codes[root] == UNDECIDED else [root])
        reasons: dict[int, list[int]] = {}
        pending = [root]
        while pending:
            argument = pending.pop()
            if argument in reasons:
                continue
            if codes[argument] == IN:
                self.held.add(argument)
            first = [answers[argument]] if argument in answers else []
            others = self._attackers[argument] if argument in self.held else []
            reasons[argument] = list(dict.fromkeys(first + others))
            pending += reversed(reasons[argument])
        return reasons

    def _undecided_answers(self, root: int) -> dict[int, int]:
        """An undecided attacker to answer each undecided argument. One that is already held is preferred."""
        answers: dict[int, int] = {}
        self.held.add(root)
        pending = [root, *self._labelled(root, UNDECIDED)]
        for argument in pending:
            if argument in answers:
                continue
            self._deadline.check()
            answers[argument] = answer = min(
                self._labelled(argument, UNDECIDED),
                key=lambda each: (each not in self.held, len(self._attackers[each])),
            )
            if answer not in self.held:
                self.held.add(answer)
                pending += [answer, *self._labelled(answer, UNDECIDED)]
        return answers

    def _cheapest_answers(self, roots: list[int]) -> dict[int, int]:
        """For arguments that are out, the attacker with the smallest tree of play, by Knuth's (1977) search.

        Not every attacker that is in will do, for its own defence may rest on the very answer sought.
        """
        parents = self._parents(roots)
        waiting = {each: len(self._labelled(each, OUT)) for each in parents if self._codes[each] == IN}
        # Floats, because a tree can be exponentially larger than its graph.
        size = dict.fromkeys(waiting, 1.0)
        ready = sorted((1.0, each) for each, count in waiting.items() if not count)
        answers: dict[int, int] = {}
        while ready:
            self._deadline.check()
            cost, answer = heappop(ready)
            for beaten in parents[answer]:
                if beaten in answers:
                    continue
                answers[beaten] = answer
                for defended in parents[beaten]:
                    size[defended] += 1 + cost
                    waiting[defended] -= 1
                    if not waiting[defended]:
                        heappush(ready, (size[defended], defended))
        return answers

    def _parents(self, roots: list[int]) -> dict[int, list[int]]:
        """For each argument that could bear on the roots, the arguments whose label it helps to explain."""
        parents: dict[int, list[int]] = defaultdict(list, {root: [] for root in roots})
        found = list(parents)
        for argument in found:
            for attacker in self._labelled(argument, OUT if self._codes[argument] == IN else IN):
                if attacker not in parents:
                    found.append(attacker)
                parents[attacker].append(argument)
        return parents

    def _labelled(self, argument: int, code: int) -> list[int]:
        return [attacker for attacker in self._attackers[argument] if self._codes[attacker] == code]


class _CircularStrategy(_Strategy):
    """Outside grounded semantics an argument may help to defend itself, so any answer that is in will do."""

    def _cheapest_answers(self, roots: list[int]) -> dict[int, int]:
        answers: dict[int, int] = {}
        used: set[int] = set()
        pending = list(roots)
        for argument in pending:
            self._deadline.check()
            if self._codes[argument] == OUT and argument not in answers:
                answers[argument] = min(
                    self._labelled(argument, IN),
                    key=lambda each: (each not in used, len(self._attackers[each])),
                )
            held = answers.get(argument, argument)
            if held not in used:
                used.add(held)
                pending += self._attackers[held]
        return answers
