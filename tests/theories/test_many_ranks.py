"""Many rivals for one conclusion, and long chains of rules that cannot be compared."""

import random
from itertools import combinations, pairwise

import pytest

from disputatio.reasoning.theories import Theory, parse_theory
from tests.theories import oracle
from tests.theories.test_against_oracle import SCALE, assert_all_answered, conclusions


def rivals(chance):
    return [
        (f"r{number}", [chance.choice(["p0", "p0", "p0", "q"])], chance.choice(["c", "~c"]))
        for number in range(9)
    ]


def chain(chance):
    """Two lines of rules, which end in a dispute. A rule that skips steps gives a second strength."""
    rules = [
        (f"{line}r{at}", [f"{line}{at}" if at else "p0"], f"{line}{at + 1}")
        for line in "ab"
        for at in range(4)
    ]
    rules += [("ra", ["a4"], "c"), ("rb", ["b4"], "~c"), ("skip", [chance.choice(["p0", "a1", "b3"])], "a4")]
    return [*rules, ("doubt", [chance.choice(["p0", "a3", "b4"])], chance.choice(["~a4", "~b4", "~c"]))]


def ranked(shape, seed, ordering, comparison):
    """A theory whose rules are partly ordered, with some ties, and the oracle's defeats for it."""
    chance = random.Random(seed)
    rules = shape(chance)
    plain = oracle.Plain(["p0"], ["q"], defeasible=rules, ordering=ordering, comparison=comparison)
    plain.strict = [("s", ["q"], "~c")] * (seed % 5 == 0)
    names = chance.sample([name for name, _, _ in rules], len(rules) - seed % 2)
    ties = {names.pop(): chance.choice(names[:5]) for _ in range(seed % 3)}
    tiers, density = {name: chance.randrange(3) for name in names}, chance.choice([0.3, 0.8, 1])
    if seed % 4 < 2:
        pairs = combinations(names, 2)
    else:
        pairs = ((a, b) for a in names for b in names if tiers[a] < tiers[b])
    plain.prefer = [pair for pair in pairs if chance.random() < density]
    text = plain.theory().to_text() + "".join(
        f"at_least({a}, {b}). at_least({b}, {a}).\n" for a, b in ties.items()
    )
    everyone = [*names, *ties]
    plain.prefer = [
        (a, b) for a in everyone for b in everyone if (ties.get(a, a), ties.get(b, b)) in plain.prefer
    ]
    return parse_theory(text), plain.defeaters(plain.arguments())


@pytest.mark.parametrize(("ordering", "comparison"), oracle.ORDERINGS[1:])
@pytest.mark.parametrize("shape", [rivals, chain])
def test_answers_agree_with_the_definitions(shape, ordering, comparison):
    for seed in range(8 * SCALE):
        theory, defeaters = ranked(shape, seed, ordering, comparison)
        assert dict(theory.grounded()) == oracle.conclusion_labels(defeaters), str(theory)
        assert set(theory.extensions("stable")) == conclusions(oracle.extensions(defeaters, "stable"))
        for target, expected in defeaters.items():
            assert set(theory.defeaters(target.text)) == {each.text for each in expected}, str(theory)
        for conclusion in {"c", "~c"}.intersection(theory):
            explanation = theory.explain(conclusion)
            for name, step in explanation.steps.items():
                assert all(theory.defeats(each, name) for each in step.attackers), str(theory)
                if step.label == "in":
                    assert_all_answered(theory, explanation, name)


@pytest.mark.parametrize("ordering", ["last_link", "weakest_link", "top_rule"])
def test_the_strongest_of_thousands_of_ranked_rules_wins(ordering):
    rules = [(f"r{number}", ["p"], "~c" if number % 2 else "c") for number in range(3000)]
    prefer = list(pairwise(name for name, _, _ in rules))
    theory = Theory(axioms=["p"], defeasible=rules, prefer=prefer, ordering=ordering)
    assert dict(theory.grounded()) == {"p": "in", "c": "in", "~c": "out"}


def test_a_long_contested_chain_is_answered_under_the_weakest_link():
    """Each step is contested by a weaker rule, but for the last, whose rival is above an early step."""
    steps = [(f"r{at}", [f"p{at}"], f"p{at + 1}") for at in range(2000)]
    doubts = [(f"d{at}", ["p0"], f"~p{at + 1}") for at in range(2000)]
    prefer = [(name, "floor") for name, _, _ in steps] + [("floor", name) for name, _, _ in doubts[:-1]]
    rules = [*steps, *doubts, ("floor", [], "q")]
    theory = Theory(
        axioms=["p0"], defeasible=rules, prefer=[*prefer, ("d1999", "r7")], ordering="weakest_link"
    )
    assert theory.grounded().accepted == {"q", "~p2000", *(f"p{at}" for at in range(2000))}
