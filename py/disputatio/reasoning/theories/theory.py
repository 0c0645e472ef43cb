"""A theory, and the questions that can be put to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from disputatio.errors import InputError, several, unknown_name, wrong_type
from disputatio.files import FilePath, clean, read_text, source_name, write_text
from disputatio.formulas import Formula, printed, readable_facts
from disputatio.pictures import Drawable, check_drawable
from disputatio.reasoning import search
from disputatio.reasoning.frameworks.answers import (
    IN,
    LABELS,
    Acceptance,
    Extension,
    Label,
    Labelling,
    having,
)
from disputatio.reasoning.frameworks.framework import Framework
from disputatio.reasoning.frameworks.semantics import (
    ADMISSIBLE,
    BY_RANGE,
    COMPLETE,
    CONFLICT_FREE,
    GROUNDED,
    STABLE,
    Semantics,
    semantics_named,
)
from disputatio.reasoning.justification import Justification, justify
from disputatio.reasoning.search import Members, Witness
from disputatio.reasoning.theories import formats, items
from disputatio.reasoning.theories.circuit import Circuit
from disputatio.reasoning.theories.clashes import Clash
from disputatio.reasoning.theories.grounded import grounded_codes
from disputatio.reasoning.theories.handles import Handle, door, new_theory
from disputatio.solvers.clingo import Deadline
from disputatio.solvers.prolog import predicate

if TYPE_CHECKING:
    from disputatio.reasoning.theories.explanation import ConclusionExplanation
    from disputatio.reasoning.theories.strategy import Champions

_theory_circuit = predicate("aspic/circuit", "theory_circuit")
_listed_framework = predicate("aspic/all_arguments", "listed_framework")
_keep_labels = predicate("aspic/labels", "keep_labels")
_restricted_text = predicate("aspic/restriction", "restricted_text")

_FIRST_BATCH = 8


def _meant(text: str) -> Formula:
    """The formula, from any way to write it, or from a sentence without its quotes."""
    try:
        return Formula(text)
    except InputError:
        return Formula.named(text)


class _FormulaLabelling(Labelling):
    def __getitem__(self, name: str) -> Label:
        return super().__getitem__(name if name in self._code_of or type(name) is not str else _meant(name))


class Theory(Drawable):
    """An ASPIC+ theory. It never changes, and any thread may use it.

    Formulas are written as in a move. A rule is `(name, body, head)`. `contraries` holds `(attacker,
    attacked)` pairs, with any comparisons as a third part. `prefer` holds `(stronger, weaker)` pairs of rules
    or of premises. `variables` lists the names that stand for variables. `ordering` is `none`, `last_link`,
    `weakest_link` or `top_rule`, and `comparison` is `elitist` or `democratic`. `transposition` adds each
    strict rule's transpositions.

    In its methods, `semantics` is one of `SEMANTICS`, and `time_limit` is in seconds. Past the limit,
    `OutOfTimeError` is raised.
    """

    _handle: Handle
    _codes: bytes | None = None
    _labels_shared = False
    _listing: tuple[Framework, dict[str, int]] | None = None

    def __init__(
        self,
        *,
        axioms: Iterable[str] = (),
        premises: Iterable[str] = (),
        assumptions: Iterable[str] = (),
        strict: Iterable[tuple[str, Iterable[str], str]] = (),
        defeasible: Iterable[tuple[str, Iterable[str], str]] = (),
        contraries: Iterable[tuple[str, str] | tuple[str, str, Iterable[str]]] = (),
        prefer: Iterable[tuple[str, str]] = (),
        ordering: str = "none",
        comparison: str = "elitist",
        transposition: bool = False,
        variables: Iterable[str] = (),
    ) -> None:
        facts = [
            *items.leaves("axiom", axioms),
            *items.leaves("premise", premises),
            *items.leaves("assumption", assumptions),
            *items.rules("strict", strict),
            *items.rules("defeasible", defeasible),
            *items.contraries(contraries),
            *items.pairs("prefer", prefer),
            *items.settings(ordering, comparison, transposition),
        ]
        self._handle = items.built(facts, items.texts(variables, "variables"))

    @classmethod
    def _of(cls, handle: Handle) -> Theory:
        theory = cls.__new__(cls)
        theory._handle = handle
        return theory

    @classmethod
    def from_framework(cls, framework: Framework) -> Theory:
        """A theory with a premise for each of the framework's arguments, and a contrary for each attack."""
        if not isinstance(framework, Framework):
            raise wrong_type("a Framework", framework)
        names = {name: items.text(name) for name in framework.arguments}
        facts = [["premise", name] for name in names.values()]
        facts += [["contrary_of", names[source], names[target]] for source, target in framework.attacks]
        return cls._of(items.built(facts, "literal"))

    @property
    def _key(self) -> int:
        """The number by which Prolog knows the theory, for as long as this object lives."""
        return self._handle.key

    def _ask(self, name: str, *arguments: object) -> Any:
        """The answer of a predicate of prolog/aspic/theories.pl about this theory."""
        return door(name)(self._key, *arguments)

    @cached_property
    def conclusions(self) -> tuple[Formula, ...]:
        """The formulas for which there is an argument."""
        return tuple(map(printed, self._ask("conclusion_texts")))

    def arguments(self, conclusion: str | None = None) -> Iterator[Formula]:
        """An iterator over the arguments, or over those for one conclusion. Circular ones are left out."""
        if conclusion is None:
            return self._answers("all", "")
        return self._answers("for", items.text(conclusion))

    def defeaters(self, argument: str) -> Iterator[Formula]:
        """An iterator over the arguments that defeat this one, which must be an argument of the theory."""
        return self._answers("against", items.text(argument))

    def defeats(self, attacker: str, target: str) -> bool:
        """Whether one of the theory's arguments defeats another."""
        return bool(self._ask("defeats_answer", items.text(attacker), items.text(target)))

    def best_argument(self, conclusion: str) -> tuple[Formula, Label] | None:
        """An argument that has the conclusion's grounded label, and that label. None if it has none."""
        return self._champion([self._find(items.text(conclusion)) or 0])

    def best_defeater(self, argument: str) -> tuple[Formula, Label] | None:
        """A defeater with the best grounded label, and that label. None if nothing defeats the argument.

        A player who answers every argument that is out with its best defeater wins the grounded game, and
        never has to repeat an argument.
        """
        return self._champion(self._ask("defeating_nodes", items.text(argument)))

    def grounded(self, *, time_limit: float | None = None) -> Labelling:
        """Each conclusion's label under grounded semantics.

        A conclusion is in if an argument for it is in, out if all are out, and otherwise undecided.
        """
        codes = self._grounded(Deadline(time_limit))
        return _FormulaLabelling(self.conclusions, codes[1 : len(self) + 1])._warning_of(
            lambda: self.warnings
        )

    def extension(self, semantics: str, *, time_limit: float | None = None) -> Extension | None:
        """The conclusions of one extension, or None if there is none, as stable semantics allows."""
        return next(self.extensions(semantics, time_limit=time_limit), None)

    def extensions(self, semantics: str, *, time_limit: float | None = None) -> Iterator[Extension]:
        """An iterator over the extensions as sets of conclusions, each found when it is asked for.

        Extensions with the same conclusions count once. One time limit covers them all.
        """
        deadline = Deadline(time_limit)
        return map(self._named, self._extensions(self._easiest(semantics, deadline), deadline))

    def count(self, semantics: str, *, time_limit: float | None = None) -> int:
        """How many sets `extensions` gives."""
        chosen = self._easiest(semantics, deadline := Deadline(time_limit))
        if chosen.unique:
            return 1
        if _needs_arguments(chosen) or self._may_repeat:
            return sum(1 for _ in self._extensions(chosen, deadline))
        return search.count(self._circuit, chosen, deadline)

    def credulous(self, conclusion: str, semantics: str, *, time_limit: float | None = None) -> Acceptance:
        """Whether some extension has an argument for the conclusion."""
        return self._acceptance(conclusion, semantics, time_limit, member=True)

    def sceptical(self, conclusion: str, semantics: str, *, time_limit: float | None = None) -> Acceptance:
        """Whether every extension has an argument for the conclusion, not necessarily the same one."""
        return self._acceptance(conclusion, semantics, time_limit, member=False)

    def explain(self, conclusion: str, *, time_limit: float | None = None) -> ConclusionExplanation:
        """Why the conclusion has its grounded label."""
        return self._explained(conclusion, Deadline(time_limit))

    def explain_credulous(
        self, conclusion: str, semantics: str, *, time_limit: float | None = None
    ) -> Justification:
        """The answer of `credulous`, with its reasons."""
        return justify(self, conclusion, semantics, time_limit, some=True)

    def explain_sceptical(
        self, conclusion: str, semantics: str, *, time_limit: float | None = None
    ) -> Justification:
        """The answer of `sceptical`, with its reasons."""
        return justify(self, conclusion, semantics, time_limit, some=False)

    def clashes(self, conclusions: Iterable[str] | None = None) -> list[Clash]:
        """The conflicts among the conclusions of an extension, by default the grounded one."""
        if conclusions is None:
            numbers = self._accepted(Deadline())
        else:
            numbers = sorted(set(map(self._number_of, several(conclusions, "the conclusions"))) - {0})
        return self._clashes(numbers)

    @property
    def warnings(self) -> list[str]:
        """A sentence for each likely slip in the theory, and each clash in its grounded extension."""
        return [*self._slips, *self._grounded_clashes]

    def extended(
        self,
        *,
        assumptions: Iterable[str] = (),
        defeasible: Iterable[tuple[str, Iterable[str], str]] = (),
        prefer: Iterable[tuple[str, str]] = (),
        ordering: str = "none",
    ) -> Theory:
        """A new theory with these facts added. `ordering` must agree with any that this theory has."""
        facts = [
            *items.leaves("assumption", assumptions),
            *items.rules("defeasible", defeasible),
            *items.pairs("prefer", prefer),
            *items.settings(ordering, "elitist", transposition=False),
        ]
        return Theory._of(items.built(facts, [], base=self._key))

    def restricted(self, formulas: Iterable[str]) -> Theory:
        """A theory with the same rules, contraries and preferences, and only these axioms and premises."""
        return restore_theory(_restricted_text(self._key, items.texts(formulas, "the formulas")))

    def to_framework(self) -> Framework:
        """A framework of the arguments, named by their text, and their defeats.

        A theory with too many arguments raises `LimitError`.
        """
        return self._listed(Deadline())[0]

    def to_text(self) -> str:
        """The theory as our facts, which `parse_theory` reads back as the same theory."""
        return str(self._ask("theory_text"))

    def save(self, path: FilePath) -> None:
        """Write the theory to a file, as `to_text` gives it."""
        write_text(path, readable_facts(self.to_text()))

    def svg(self) -> str:
        """A picture of the arguments and defeats, coloured by their grounded labelling.

        An argument is shown by its last step, and those that share that step and a label are one box.
        """
        from disputatio.reasoning.theories.picture import steps_svg

        check_drawable(len(self))
        return steps_svg(self.to_framework(), self._key)

    def __len__(self) -> int:
        return len(self.conclusions)

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Formula]:
        return iter(self.conclusions)

    def __contains__(self, conclusion: object) -> bool:
        return isinstance(conclusion, str) and self._find(conclusion) is not None

    def __eq__(self, other: object) -> bool:
        return self._facts == other._facts if isinstance(other, Theory) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<Theory with arguments for {len(self):,} conclusions>"

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_theory, (readable_facts(self.to_text()),)

    @cached_property
    def _facts(self) -> frozenset[str]:
        return frozenset(self.to_text().split("\n"))

    @cached_property
    def _slips(self) -> list[str]:
        return [*self._handle.warnings, *self._ask("slip_texts")]

    @cached_property
    def _grounded_clashes(self) -> list[str]:
        return list(map(str, self.clashes()))

    @cached_property
    def _possible_clashes(self) -> list[list[int]]:
        return list(self._ask("possible_clashes"))

    def _clashes(self, numbers: Members) -> list[Clash]:
        found = (map(printed, texts) for texts in self._ask("clash_texts", numbers))
        return [Clash(attacker, attacked, tuple(rules)) for attacker, attacked, *rules in found]

    def _warnings(self, numbers: Members) -> list[str]:
        may_clash = any(map(set(numbers).issuperset, self._possible_clashes))
        return [*self._slips, *map(str, self._clashes(numbers) if may_clash else [])]

    @cached_property
    def _circuit(self) -> Circuit:
        return Circuit(*_theory_circuit(self._key))

    @cached_property
    def _champions(self) -> Champions:
        from disputatio.reasoning.theories.strategy import Champions

        return Champions(self._circuit, self._grounded(Deadline()), Deadline())

    def _champion(self, nodes: Iterable[int]) -> tuple[Formula, Label] | None:
        found = self._champions.first(nodes)
        return found and (found[1].text(self._key), LABELS[found[0]])

    def _explained(self, name: str, deadline: Deadline, codes: bytes | None = None) -> ConclusionExplanation:
        """The strategy under the grounded labels, or under another extension's if `codes` gives them."""
        from disputatio.reasoning.theories.explanation import explanation
        from disputatio.reasoning.theories.strategy import Strategy

        if not (number := self._number_of(name)):
            raise InputError(f"The theory has no argument for {Formula(name)}, so it has no label.")
        strategy = Strategy(self._circuit, codes or self._grounded(deadline), number, deadline, bool(codes))
        return explanation(self, self.conclusions[number - 1], strategy, deadline)

    def _explained_in(
        self, name: str, semantics: Semantics, answer: Acceptance, deadline: Deadline
    ) -> ConclusionExplanation | None:
        """A strategy under the labels of the answer's witness. None under semi-stable or stage semantics."""
        from disputatio.reasoning.theories.strategy import extension_codes

        if semantics is COMPLETE and not answer:
            return self._explained(name, deadline)
        if semantics in BY_RANGE:
            return None
        # Conclusions do not tell which arguments an extension has, so the witness's search is made again.
        part, points = self._defeated_points(self._number_of(name), bool(answer), semantics, deadline)
        return self._explained(name, deadline, extension_codes(part, set(points or ())))

    def _promising_defeaters(self, argument: str) -> Iterator[str]:
        """The argument's defeaters, starting with one that has the best grounded label."""
        if best := self.best_defeater(argument):
            yield best[0]
            yield from self.defeaters(argument)

    def _listed(self, deadline: Deadline) -> tuple[Framework, dict[str, int]]:
        """The framework, and the number of each argument's conclusion."""
        if self._listing is not None:
            return self._listing
        texts, conclusions, defeaters = _listed_framework(self._key, deadline.remaining())
        names = list(map(printed, texts))
        attacks = (
            (names[each], name) for name, places in zip(names, defeaters, strict=True) for each in places
        )
        self._listing = Framework(names, attacks), dict(zip(names, conclusions, strict=True))
        return self._listing

    @cached_property
    def _number(self) -> dict[str, int]:
        return {conclusion: number for number, conclusion in enumerate(self.conclusions, 1)}

    def _find(self, conclusion: str) -> int | None:
        return self._number.get(conclusion) or self._number.get(_meant(conclusion))

    def _number_of(self, conclusion: str) -> int:
        """The conclusion's number, or 0 for a formula that the theory mentions but has no argument for."""
        number = self._find(items.text(conclusion))
        if number is None and not self._ask("mention_answer", items.text(conclusion)):
            raise InputError(unknown_name("conclusion", conclusion, self.conclusions))
        return number or 0

    def _named(self, numbers: Members) -> Extension:
        conclusions = self.conclusions
        extension = Extension([conclusions[number - 1] for number in numbers])
        return extension._warning_of(lambda: self._warnings(numbers))

    def _answers(self, question: str, text: str) -> Iterator[Formula]:
        # Prolog keeps no state between batches. Each is larger, so starting again costs a constant factor.
        def from_batch(batch: Sequence[str], most: int) -> Iterator[Formula]:
            given = 0
            while True:
                yield from map(printed, batch)
                given += len(batch)
                if given < most:
                    return
                most *= 4
                batch = self._ask("argument_texts", question, text, given, most)

        return from_batch(self._ask("argument_texts", question, text, 0, _FIRST_BATCH), _FIRST_BATCH)

    def _grounded(self, deadline: Deadline) -> bytes:
        if self._codes is None:
            self._codes = grounded_codes(self._circuit, deadline)
        return self._codes

    def _share_labels(self) -> None:
        """Give Prolog the grounded labels, for the conditions of games."""
        if not self._labels_shared:
            _keep_labels(self._key, [LABELS[code] for code in self._grounded(Deadline())[1:]])
            self._labels_shared = True

    def _accepted(self, deadline: Deadline) -> Members:
        mask = having(self._grounded(deadline)[: len(self) + 1], IN)
        return [number for number, accepted in enumerate(mask) if accepted]

    @property
    def _may_repeat(self) -> bool:
        """Whether two extensions can have the same conclusions. They cannot if every node is a conclusion."""
        return self._circuit.nodes > self._circuit.size

    def _easiest(self, name: str, deadline: Deadline) -> Semantics:
        """The semantics of this name, or stable semantics if that has the same extensions."""
        semantics = semantics_named(name)
        is_stable = semantics in BY_RANGE and search.one(self._circuit, STABLE, deadline) is not None
        return STABLE if is_stable else semantics

    def _extensions(self, semantics: Semantics, deadline: Deadline) -> Iterator[Members]:
        if semantics is GROUNDED:
            return iter([self._accepted(deadline)])
        if _needs_arguments(semantics):
            framework, conclusion_of = self._listed(deadline)
            listed = framework.extensions(semantics.name, time_limit=deadline.seconds)
            return _distinct(sorted({conclusion_of[argument] for argument in each}) for each in listed)
        found = search.extensions(self._circuit, semantics, deadline)
        return _distinct(found) if self._may_repeat else found

    def _deciding(
        self, number: int, member: bool, semantics: Semantics, deadline: Deadline
    ) -> Witness | None:
        """A function that gives an extension with the conclusion or, unless `member`, without it.

        The result is None if there is no such extension.
        """
        if semantics in (ADMISSIBLE, CONFLICT_FREE) and not member:
            return search.known([])
        if semantics is ADMISSIBLE:
            # Every admissible set lies within a complete extension, which is itself admissible.
            semantics = COMPLETE
        if semantics is CONFLICT_FREE:
            framework, conclusion_of = self._listed(deadline)
            alone = (name for name, conclusion in conclusion_of.items() if conclusion == number)
            return search.known([number] if any(a not in framework.attackers(a) for a in alone) else None)
        if semantics is GROUNDED or semantics in BY_RANGE:
            fitting = (each for each in self._extensions(semantics, deadline) if (number in each) == member)
            return search.known(next(fitting, None))
        _, points = self._defeated_points(number, member, semantics, deadline)
        if points is None:
            return None
        return lambda later: search.one(self._circuit, semantics, later, points) or []

    def _defeated_points(
        self, number: int, member: bool, semantics: Semantics, deadline: Deadline
    ) -> tuple[Circuit, Members | None]:
        """The part of the circuit that is searched, and the points that the witness defeats in it.

        Those points determine the witness. They are None if there is no witness.
        """
        part = self._circuit.upstream(number) if semantics.directional else self._circuit
        return part, search.deciding(part, semantics, number, member, deadline, "defeated")

    def _acceptance(self, name: str, semantics: str, time_limit: float | None, member: bool) -> Acceptance:
        """The credulous answer if `member`, and otherwise the sceptical one."""
        number, deadline = self._number_of(name), Deadline(time_limit)
        chosen = self._easiest(semantics, deadline)
        if chosen is COMPLETE and not member:
            chosen = GROUNDED
        witness = self._deciding(number, member, chosen, deadline)

        def sample() -> Extension | None:
            # A clash that every extension has shows in any one of them. If no conclusions can clash, an empty
            # set has the same warnings, and saves the search.
            if semantics_named(semantics) is STABLE or self._possible_clashes:
                return self.extension(chosen.name, time_limit=time_limit)
            return self._named([])

        if witness is None:
            return Acceptance(not member)._warning_as(sample)
        return Acceptance(member, lambda: self._named(witness(Deadline(time_limit))))._warning_as(sample)


def _needs_arguments(semantics: Semantics) -> bool:
    """Whether the extensions can be found only by listing the arguments, and not from the rules alone."""
    return semantics in BY_RANGE or not semantics.complete


def _distinct(extensions: Iterable[Members]) -> Iterator[Members]:
    seen = set()
    for extension in extensions:
        if (key := tuple(extension)) not in seen:
            seen.add(key)
            yield extension


def load_theory(path: FilePath, *, ordering: str | None = None) -> Theory:
    """The theory in a file, or on standard input for `-`."""
    return parse_theory(read_text(path), source_name(path), ordering=ordering)


def parse_theory(text: str, source: str | None = None, *, ordering: str | None = None) -> Theory:
    """The theory in a text: our facts, another tool's theory, an AIF map or flat ABA.

    `source` is the file's name, for its suffix and for errors. `ordering` applies to a theory that names no
    ordering itself.
    """
    link = None if ordering is None else items.text(ordering).strip().lower().replace("-", "_")
    handle = formats.read(clean(text), source, link)
    if handle.atoms is None:
        return Theory._of(handle)
    from disputatio.reasoning.theories.assumptions import AssumptionTheory

    return AssumptionTheory._of(handle)


def restore_theory(text: str) -> Theory:
    """The theory that `to_text` wrote, in any release. Notation that `parse_theory` would refuse is kept."""
    return Theory._of(new_theory(door("stored_theory"), clean(text)))
