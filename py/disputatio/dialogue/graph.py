"""The arguments that a dialogue has built, and which attacks which."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby, islice, product, starmap
from typing import TYPE_CHECKING, Any

from disputatio import limits
from disputatio.dialogue.words import formula_words, named_steps, plain
from disputatio.errors import LimitError
from disputatio.formulas import Formula, printed, steps
from disputatio.pictures import Drawable
from disputatio.solvers.prolog import predicate

if TYPE_CHECKING:
    from disputatio.dialogue.dialogue import Dialogue
    from disputatio.dialogue.games import Game
    from disputatio.dialogue.moves import Meaning, Move
    from disputatio.reasoning import Framework, Theory

_foreign_places = predicate("analysis/denials", "foreign_places")
_denied_arguments = predicate("analysis/denials", "denied_arguments")
_overruled_places = predicate("analysis/dialectic", "overruled_places")


@dataclass(frozen=True)
class GraphArgument:
    """An argument that `moves` have built together. It is `defended` if no challenge to it stands."""

    argument: Formula
    moves: tuple[int, ...]
    defended: bool
    # Which one it is, from 1, of the arguments that the same moves build.
    ordinal: int = 1

    @property
    def name(self) -> str:
        """Its name in the graph's framework, such as `3+5`, or `3+5.2` for a second from those moves."""
        return "+".join(map(str, self.moves)) + (f".{self.ordinal}" if self.ordinal > 1 else "")


@dataclass(frozen=True)
class ImpliedArgument:
    """An argument that defeats `target`, and was never moved against it."""

    argument: Formula
    target: GraphArgument


@dataclass(frozen=True)
class DialecticalGraph(Drawable):
    """The arguments of a dialogue. Each of `replies` is a counterargument and what it attacks."""

    arguments: tuple[GraphArgument, ...]
    replies: tuple[tuple[GraphArgument, GraphArgument], ...]
    dialogue_theory: Theory | None = None
    # The game gives the words for the formulas in the picture.
    game: Game | None = field(default=None, compare=False, repr=False)

    def defended(self) -> DialecticalGraph:
        """The part whose premises are neither under challenge nor retracted."""
        return DialecticalGraph(
            tuple(each for each in self.arguments if each.defended),
            tuple((reply, target) for reply, target in self.replies if reply.defended and target.defended),
            self.dialogue_theory,
            self.game,
        )

    def framework(self) -> Framework:
        """The graph as an abstract framework, over the arguments' names."""
        from disputatio.reasoning import Framework

        names = [each.name for each in self.arguments]
        return Framework(names, [(reply.name, target.name) for reply, target in self.replies])

    def theory(self) -> Theory:
        """All that can be argued from the premises of the defended arguments.

        The rules are those of the dialogue's theory, and a defeasible one for each step that they lack.
        """
        return self.defended()._closure()[0]

    def implied(self) -> list[ImpliedArgument]:
        """Each minimal counterargument that can be built from the premises, but was not moved on its target.

        The dialogue is logically completed if there is none (Prakken 2005, Definition 21).
        """
        closure, unnamed = self._closure()
        theory = "none" if self.dialogue_theory is None else self.dialogue_theory._key
        conclusions, targets = closure.conclusions, [str(each.argument) for each in self.arguments]
        arguments_for = cache(lambda place: _listed(closure.arguments(conclusions[place]), unnamed))
        attackers, met = defaultdict[int, list[Formula]](list), defaultdict(list)
        for conclusion, place in _denied_arguments(theory, list(map(str, conclusions)), targets):
            attackers[place] += arguments_for(conclusion)
        for reply, target in self.replies:
            met[target].append(reply.argument)
        found = []
        for place, target in enumerate(self.arguments):
            overruled = set(_overruled_places(theory, list(map(str, attackers[place])), targets[place]))
            defeaters = [each for index, each in enumerate(attackers[place]) if index not in overruled]
            found += [
                ImpliedArgument(each, target)
                for each in _minimal(defeaters)
                if not any(_extends(reply, each) and _size(reply) == _size(each) for reply in met[target])
            ]
        return found

    @property
    def logically_completed(self) -> bool:
        return not self.implied()

    def _closure(self) -> tuple[Theory, set[str]]:
        """All that can be argued from these arguments' premises, and the names made up for unnamed steps."""
        from disputatio.reasoning import Theory

        parts = [part for each in self.arguments for part in steps(each.argument)]
        premises = list(dict.fromkeys(part for part in parts if not part.is_argument))
        given = dict.fromkeys(
            (part.rule, tuple(each.conclusion for each in part.premises), part.conclusion)
            for part in parts
            if part.is_argument
        )
        rules = [(rule or f"step({index})", body, head) for index, (rule, body, head) in enumerate(given, 1)]
        unnamed = {name for (name, _, _), (rule, _, _) in zip(rules, given, strict=True) if rule is None}
        if self.dialogue_theory is None:
            return Theory(premises=premises, defeasible=rules), unnamed
        theory = self.dialogue_theory.restricted(premises)
        known = set(theory.conclusions)
        if assumed := [each for each in premises if each not in known]:
            theory = theory.extended(assumptions=assumed)
        places = _foreign_places(theory._key, [str(head.since(body, rule)) for rule, body, head in given])
        return theory.extended(defeasible=[rules[place] for place in places]) if places else theory, unnamed

    @property
    def _wording(self) -> tuple[Game | None, Theory | None]:
        return self.game, self.dialogue_theory

    @cached_property
    def _named_steps(self) -> list[tuple[Formula, Formula]]:
        return named_steps(each.argument for each in self.arguments)

    def svg(self) -> str:
        """Defended arguments have their grounded label in the defended part. The others are grey."""
        from disputatio.pictures.graph import Edge, Node, draw

        labels = self.defended().framework().grounded()
        nodes = []
        for each in self.arguments:
            label = labels[each.name] if each.defended else None
            moves = f"move{'s' * (len(each.moves) > 1)} {', '.join(map(str, each.moves))}"
            words = plain(formula_words(each.argument, self))
            nodes.append(Node(each, words, label, f"{moves} · {label or 'undefended'}"))
        nodes = nodes or [Node(None, "No argument has been put forward.")]
        return draw(nodes, [Edge(reply, target) for reply, target in self.replies])


def _size(argument: Formula) -> int:
    return sum(1 for _ in steps(argument))


def _listed(arguments: Iterator[Formula], unnamed: set[str]) -> list[Formula]:
    """The arguments as a player would give them, without the names made up for their steps."""

    def as_given(argument: Formula) -> Formula:
        if not (unnamed and argument.is_argument):
            return argument
        rule = None if argument.rule in unnamed else argument.rule
        return argument.conclusion.since(list(map(as_given, argument.premises)), rule)

    listed = list(islice(arguments, limits.LISTED_ARGUMENTS + 1))
    if len(listed) > limits.LISTED_ARGUMENTS:
        raise LimitError(
            f"The dialogue implies more arguments than the limit of {limits.LISTED_ARGUMENTS:,}."
        )
    return list(dict.fromkeys(map(as_given, listed)))


def _extends(whole: Formula, top: Formula) -> bool:
    """Whether `whole` is `top` with arguments in place of any premises. `whole` may leave rules unnamed."""
    if whole.conclusion != top.conclusion or not top.is_argument:
        return whole.conclusion == top
    return (
        whole.is_argument
        and whole.rule in (None, top.rule)
        and {each.conclusion for each in whole.premises} == {each.conclusion for each in top.premises}
        and all(any(_extends(one, other) for one in whole.premises) for other in top.premises)
    )


def _minimal(arguments: Sequence[Formula]) -> list[Formula]:
    """The arguments that contain no smaller one of these arguments."""
    kept: list[Formula] = []
    for _, group in groupby(sorted(arguments, key=_size), _size):
        kept += [each for each in group if not any(starmap(_extends, product(steps(each), kept)))]
    return kept


def completing_moves(dialogue: Dialogue) -> list[Move]:
    """The legal moves that only put forward arguments which can be built from the defended premises."""
    closure, unnamed = dialogue.graph().defended()._closure()
    arguments = _listed(closure.arguments(), unnamed)
    if not arguments:
        return []
    known = set(arguments)
    last_steps = {(each.conclusion, frozenset(one.conclusion for one in each.premises)) for each in arguments}

    def is_implied(meaning: Meaning) -> bool:
        if meaning.kind == "supports":
            return (meaning.content, frozenset(each.conclusion for each in meaning.grounds)) in last_steps
        if meaning.kind == "denies":
            return ~meaning.content in known
        return meaning.kind == "asserts" and meaning.content in known

    def only_argues(meanings: Sequence[Meaning]) -> bool:
        given = [each for each in meanings if each.kind == "supports"]
        # A move that gives a step also asserts its conclusion and grounds. Those need no check of their own.
        linked = {("asserts", one) for each in given for one in (each.content, *each.grounds)}
        own = [each for each in meanings if (each.kind, each.content) not in linked]
        return bool(own) and all(map(is_implied, own))

    # Whole arguments are in the vocabulary, so width matters only to a locution that takes several formulas.
    several = any(each.takes_several for each in dialogue.game.description.all_locutions)
    width = max(1, *(len(each.premises) for each in arguments)) if several else 1
    vocabulary = dict.fromkeys([*arguments, *(each.conclusion for each in arguments)])
    moves = dialogue.legal_moves(vocabulary, width=width)
    return [
        move for move, meant in zip(moves, dialogue.meanings_of(moves), strict=True) if only_argues(meant)
    ]


def graph_from_fields(fields: Sequence[Any], game: Game, theory: Theory | None) -> DialecticalGraph:
    nodes, edges = fields
    arguments, seen = [], Counter[tuple[int, ...]]()
    for text, defended, *numbers in nodes:
        seen[moves := tuple(numbers)] += 1
        arguments.append(GraphArgument(printed(text), moves, bool(defended), seen[moves]))
    return DialecticalGraph(
        tuple(arguments), tuple((arguments[a], arguments[b]) for a, b in edges), theory, game
    )
