"""ASPIC+ theories: the three shapes, the orderings, the readers, explanations and many small theories."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from itertools import islice, pairwise
from sys import executable

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio.reasoning.theories import Theory, parse_theory

Rule = tuple[str, list[str], str]


@dataclass
class Shape:
    premises: list[str]
    rules: list[Rule]
    goal: str
    order: list[str] = field(default_factory=list)  # weakest first

    def theory(self, ordering: str = "none") -> Theory:
        prefer = [(high, low) for low, high in pairwise(self.order)] if ordering != "none" else []
        return Theory(premises=self.premises, defeasible=self.rules, prefer=prefer, ordering=ordering)


def flat(size: int, chance: random.Random) -> Shape:
    """Rules straight from premises, for conclusions and their negations."""
    premises = [f"p{number}" for number in range(size // 5 + 2)]
    rules = [
        (
            f"r{number}",
            chance.sample(premises, 2),
            f"{chance.choice(['', '~'])}c{chance.randrange(size // 2)}",
        )
        for number in range(size)
    ]
    return Shape(premises, rules, rules[0][2], chance.sample([rule[0] for rule in rules], size))


def exponential(size: int, chance: random.Random) -> Shape:
    """Two rules from each layer to the next, so the arguments double with each."""
    layers = size // 2
    rules = [(f"{side}{at}", [f"p{at}", side], f"p{at + 1}") for at in range(layers) for side in "lr"]
    rules.append(("doubt", ["p0"], f"~l{chance.randrange(layers)}"))
    chance.shuffle(rules)
    return Shape(["p0", "l", "r"], rules, f"p{min(layers, 90)}")


def undercutters(size: int, chance: random.Random) -> Shape:
    """Each rule undercuts the one before."""
    rules = [(f"r{number}", ["p"], f"~r{number - 1}" if number else "goal") for number in range(size)]
    chance.shuffle(rules)
    return Shape(["p"], rules, "goal")


def rivals(size: int, chance: random.Random) -> Shape:
    """Ranked rules for one conclusion and its negation."""
    rules = [(f"r{number}", [], chance.choice(["c", "~c"])) for number in range(size)]
    return Shape([], rules, "c", [name for name, _, _ in rules])


def contested_chain(size: int) -> Theory:
    """Each step outranks a rule that contests it, and cannot be compared with the other steps."""
    steps = range(size // 2)
    rules = [(f"r{at}", [f"p{at}"], f"p{at + 1}") for at in steps]
    rules += [(f"d{at}", [f"p{at}"], f"~p{at + 1}") for at in steps]
    prefer = [(f"r{at}", f"d{at}") for at in steps]
    return Theory(axioms=["p0"], defeasible=rules, prefer=prefer, ordering="weakest_link")


SHAPES = {"flat": flat, "exponentially many arguments": exponential, "chain of undercutters": undercutters}


def as_tweety(shape: Shape) -> str:
    lines = [f"=> {each}" for each in shape.premises]
    lines += [f"{name}: {', '.join(body)} => {head.replace('~', '!')}" for name, body, head in shape.rules]
    return "\n".join(lines)


def as_toast(shape: Shape) -> str:
    rules = [f"[{name}] {','.join(body)}=>{head}" for name, body, head in shape.rules]
    return json.dumps({"premises": shape.premises, "rules": rules, "link": "last"})


def as_aspforaspic(shape: Shape) -> str:
    lines = [f"premise({each})." for each in shape.premises]
    for name, body, head in shape.rules:
        lines += [f"head({name},{head.replace('~', 'n')}).", *(f"body({name},{each})." for each in body)]
        if head.startswith("~"):
            lines += [f"contrary({head[1:]},n{head[1:]}).", f"contrary(n{head[1:]},{head[1:]})."]
    return "\n".join(lines)


def as_incomplete(shape: Shape) -> str:
    return as_aspforaspic(shape).replace("contrary(", "neg(").replace("premise(", "axiom(")


def as_pyarg(shape: Shape) -> str:
    heads = sorted({head.lstrip("~") for _, _, head in shape.rules})
    contraries = {head: [f"~{head}"] for head in heads} | {f"~{head}": [head] for head in heads}
    system = {
        "language": [*shape.premises, *contraries],
        "contraries": contraries,
        "defeasible_rules": [[name, f"{','.join(body)}=>{head}"] for name, body, head in shape.rules],
    }
    return json.dumps({"argumentation_system": system, "ordinary_premises": shape.premises})


def as_aif(shape: Shape) -> str:
    heads = dict.fromkeys(head for _, _, head in shape.rules)
    kinds = dict.fromkeys([*shape.premises, *heads], "I")
    edges = []
    for name, body, head in shape.rules:
        kinds[name] = "RA"
        edges += [*((each, name) for each in body), (name, head)]
    for head in heads:
        if head.startswith("~") and head[1:] in heads:
            kinds[f"against {head}"] = "CA"
            edges += [(head, f"against {head}"), (f"against {head}", head[1:])]
    nodes = [{"nodeID": name, "type": kind, "text": f"Sentence {name}"} for name, kind in kinds.items()]
    return json.dumps({"nodes": nodes, "edges": [{"fromID": start, "toID": end} for start, end in edges]})


def random_aba(size: int, chance: random.Random) -> dict[str, str]:
    """Flat ABA in each format, with `size` atoms. A fifth are assumptions, and each other has two rules."""
    atoms, assumptions = range(1, size + 1), range(1, size // 5 + 1)
    iccma, facts = [f"p aba {size}"], []
    for assumption in assumptions:
        contrary = chance.choice(atoms)
        iccma.append(f"a {assumption}\nc {assumption} {contrary}")
        facts.append(f"assumption({assumption}). contrary({assumption},{contrary}).")
    for name, head in enumerate(2 * list(atoms[len(assumptions) :])):
        body = chance.sample(atoms, chance.randint(1, 3))
        iccma.append(" ".join(map(str, ["r", head, *body])))
        facts += [f"head({name},{head}).", *(f"body({name},{each})." for each in body)]
    return {"ICCMA": "\n".join(iccma), "ASPforABA": "\n".join(facts)}


def _aba_rows(size: int, chance: random.Random, settings: Settings) -> Iterator[Row]:
    texts = random_aba(size, chance)
    for name, text in texts.items():
        yield Row(f"ABA, read {name}", "Python", size, seconds(partial(parse_theory, text)), "s")
    path = settings.folder / "instance.aba"
    path.write_text(texts["ICCMA"])
    for task in ("DC-CO", "DC-ST", "DS-PR", "DS-ST", "SE-PR", "SE-ST"):
        command = [DISPUTATIO, "solve", "-p", task, "-f", str(path), "-a", str(size)]
        yield process(f"ABA, {task}", "CLI", size, command, repeats=1)


WRITERS: dict[str, Callable[[Shape], str]] = {
    "facts": lambda shape: shape.theory().to_text(),
    "Tweety": as_tweety,
    "TOAST": as_toast,
    "ASPforASPIC": as_aspforaspic,
    "an incomplete theory": as_incomplete,
    "PyArg": as_pyarg,
    "AIF": as_aif,
}

PYTHON_ARGUMENTATION = """
import json, sys
from py_arg.algorithms.semantics.get_grounded_extension import get_grounded_extension
from py_arg.aspic_classes.argumentation_system import ArgumentationSystem
from py_arg.aspic_classes.argumentation_theory import ArgumentationTheory
from py_arg.aspic_classes.defeasible_rule import DefeasibleRule
from py_arg.aspic_classes.literal import Literal
premises, rules = json.load(open(sys.argv[1]))
names = {each.lstrip("~") for name, body, head in rules for each in (name, head, *body)} | set(premises)
language = {sign + name: Literal(sign + name) for name in names for sign in ("", "~")}
contraries = {text: {language[text[1:] if text[0] == "~" else "~" + text]} for text in language}
rules = [DefeasibleRule(name, set(map(language.get, body)), language[head]) for name, body, head in rules]
system = ArgumentationSystem(language, contraries, [], rules, add_defeasible_rule_literals=False)
theory = ArgumentationTheory(system, [], [language[each] for each in premises])
print(len(get_grounded_extension(theory.create_abstract_argumentation_framework("af"))))
"""


def rows(settings: Settings) -> Iterator[Row]:
    chance = random.Random(settings.seed)
    for size in settings.sizes(100, 10_000):
        for name, make in SHAPES.items():
            yield from _shape_rows(name, make(size, chance), size, settings)
        if size <= 10_000:
            yield from _feature_rows(flat(size, chance), size)
            yield from _ranked_rows(size, chance)
            yield from _aba_rows(size, chance, settings)
    for count in settings.sizes(100, 1_000):
        shapes = [flat(10, chance) for _ in range(count)]
        for work, ask in (
            ("arguments", lambda theory: list(theory.arguments())),
            ("grounded", Theory.grounded),
        ):
            took = seconds(partial(_ask_each, shapes, ask), repeats=1)
            yield Row(f"theories of 10 rules: build, {work}", "Python", count, count / took, "/s")


def _ask_each(shapes: list[Shape], ask: Callable[[Theory], object]) -> None:
    for shape in shapes:
        ask(shape.theory())


def _shape_rows(name: str, shape: Shape, size: int, settings: Settings) -> Iterator[Row]:
    work, repeats = f"theory, grounded: {name}", 3 if size <= 10_000 else 1
    path = settings.folder / "theory.pl"
    path.write_text(shape.theory().to_text())
    yield process(work, "CLI", size, [DISPUTATIO, "grounded", path], repeats=repeats)
    if size > 10_000:
        return
    yield Row(work, "Python", size, seconds(lambda: shape.theory().grounded()), "s")
    if find_spec("py_arg"):
        path.write_text(json.dumps([shape.premises, shape.rules]))
        command = [executable, "-c", PYTHON_ARGUMENTATION, path]
        yield process(work, "python-argumentation", size, command, timeout=3)
    theory = shape.theory()
    theory.grounded()
    yield Row(f"theory, explain: {name}", "Python", size, seconds(lambda: theory.explain(shape.goal), 1), "s")
    took = seconds(lambda: theory.explain_credulous(shape.goal, "preferred"), 1)
    yield Row(f"theory, explain a credulous answer: {name}", "Python", size, took, "s")
    took = seconds(lambda: list(islice(theory.arguments(shape.goal), 100)))
    yield Row(f"theory, 100 arguments: {name}", "Python", size, took, "s")


def _ranked_rows(size: int, chance: random.Random) -> Iterator[Row]:
    shape = rivals(size, chance)
    for ordering in ("last_link", "weakest_link"):
        took = seconds(lambda ordering=ordering: shape.theory(ordering).grounded(), repeats=1)
        yield Row(f"theory, grounded: ranked rivals, {ordering}", "Python", size, took, "s")
    took = seconds(lambda: contested_chain(size).grounded(), repeats=1)
    yield Row("theory, grounded: contested chain, weakest_link", "Python", size, took, "s")


def _feature_rows(shape: Shape, size: int) -> Iterator[Row]:
    for name, write in WRITERS.items():
        yield Row(f"theory, read {name}", "Python", size, seconds(partial(parse_theory, write(shape))), "s")
    for ordering in ("last_link", "weakest_link"):
        took = seconds(lambda ordering=ordering: shape.theory(ordering).grounded(), repeats=1)
        yield Row(f"theory, grounded: flat, {ordering}", "Python", size, took, "s")
    theory = shape.theory()
    for semantics in ("preferred", "stable"):
        took = seconds(partial(theory.extension, semantics), repeats=1)
        yield Row(f"theory, one {semantics} extension: flat", "Python", size, took, "s")
