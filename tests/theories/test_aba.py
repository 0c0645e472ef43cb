"""Flat ABA in both formats, against the definitions over sets of assumptions."""

import pickle
import random
from itertools import combinations
from pathlib import Path

import pytest

from disputatio.errors import InputError, LimitError
from disputatio.reasoning import SEMANTICS, load, parse, parse_framework

PICNIC = Path(__file__).parents[2] / "examples" / "picnic.aba"
ATOMS = range(1, 9)


def random_aba(seed):
    chance = random.Random(seed)
    assumptions = ATOMS[: chance.randint(2, 5)]
    others = ATOMS[len(assumptions) :]
    contraries = [
        (a, chance.choice(ATOMS)) for a in assumptions for _ in range(chance.choice([0, 1, 1, 1, 2]))
    ]
    rules = [(chance.choice(others), chance.sample(ATOMS, chance.choice([0, 1, 1, 1, 2]))) for _ in range(6)]
    return assumptions, contraries, rules


def iccma(assumptions, contraries, rules):
    lines = [f"p aba {len(ATOMS)}", *(f"a {a}" for a in assumptions), *(f"c {a} {x}" for a, x in contraries)]
    return "\n".join(lines + [" ".join(map(str, ["r", head, *body])) for head, body in rules])


def aspforaba(assumptions, contraries, rules):
    facts = [f"assumption({a})." for a in assumptions] + [f"contrary({a},{x})." for a, x in contraries]
    for name, (head, body) in enumerate(rules, 1):
        facts += [f"head({name},{head}).", *(f"body({name},{each})." for each in body)]
    return " ".join(facts)


def oracle(assumptions, contraries, rules):
    """For each semantics, what its sets of assumptions derive."""

    def derived(chosen):
        found = set(chosen)
        for _ in rules:
            found |= {head for head, body in rules if found.issuperset(body)}
        return found

    def attacked(chosen):
        found = derived(chosen)
        return {a for a, x in contraries if x in found}

    def defended(chosen):
        threats = [attacked(each) for each in subsets if not each & attacked(chosen)]
        return set(assumptions).difference(*threats)

    def maximal(sets, measure=frozenset):
        return [each for each in sets if not any(measure(each) < measure(other) for other in sets)]

    def reach(chosen):
        return chosen | attacked(chosen)

    subsets = [frozenset(each) for size in range(6) for each in combinations(assumptions, size)]
    free = [each for each in subsets if not each & attacked(each)]
    admissible = [each for each in free if each <= defended(each)]
    complete = [each for each in admissible if each == defended(each)]
    preferred = maximal(admissible)
    found = {
        "conflict-free": free,
        "admissible": admissible,
        "complete": complete,
        "grounded": [frozenset.intersection(*complete)],
        "preferred": preferred,
        "stable": [each for each in free if reach(each) == set(assumptions)],
        "semi-stable": maximal(complete, reach),
        "stage": maximal(free, reach),
        "ideal": maximal([each for each in admissible if each <= frozenset.intersection(*preferred)]),
    }
    return {name: {frozenset(map(str, derived(each))) for each in sets} for name, sets in found.items()}


def assert_agrees(seed):
    parts = random_aba(seed)
    theory, expected = parse(iccma(*parts)), oracle(*parts)
    assert set(parse(aspforaba(*parts)).extensions("complete")) == expected["complete"], parts
    for semantics in SEMANTICS:
        sets, atom = expected[semantics], str(random.Random(f"{seed}{semantics}").choice(ATOMS))
        assert sorted(map(sorted, theory.extensions(semantics))) == sorted(map(sorted, sets)), (
            semantics,
            parts,
        )
        assert theory.count(semantics) == len(sets)
        assert theory.extension(semantics) in (sets or {None})
        having = {each for each in sets if atom in each}
        some, every = theory.credulous(atom, semantics), theory.sceptical(atom, semantics)
        assert (bool(some), bool(every)) == (bool(having), having == sets), (semantics, atom, parts)
        assert some.witness in (having or {None})
        assert every.witness in (sets - having or {None})


def test_every_task_agrees_with_the_definitions():
    for seed in range(8):
        assert_agrees(seed)


@pytest.mark.parametrize(
    ("task", "answer"),
    [
        ("DC-CO -a 7", "YES"),
        ("DC-ST -a 4", "YES"),
        ("DS-PR -a 7", "NO"),
        ("DS-ST -a 3", "NO"),
        ("SE-GR", "w"),
        ("EE-ST", "w 1 3\nw 2"),
        ("EE-AD", "w\nw 1 3\nw 2\nw 3"),
    ],
)
def test_solve_answers_as_the_aba_track_asks(call, task, answer):
    result = call("solve", "-f", PICNIC, "-p", *task.split())
    assert (result.returncode, sorted(result.stdout.splitlines())) == (0, answer.split("\n"))


def test_solve_with_no_stable_extension_or_with_another_kind_of_theory(call):
    def answer(*task):
        return call("solve", "-f", "-", "-p", *task, stdin="p aba 2\na 1\nc 1 1\n").stdout

    assert [answer("SE-ST"), answer("DS-ST", "-a", 2), answer("DC-CO", "-a", 2)] == ["NO\n", "YES\n", "NO\n"]
    assert "ASPIC+ theory" in call("solve", "-f", "-", "-p", "SE-ST", stdin="premise(p).").stderr


def test_an_atom_without_an_argument_is_not_accepted_and_a_slip_is_refused():
    theory = parse("assumption(a). contrary(a, x). head(1, y). body(1, z). query(y).")
    assert not any(theory.credulous(atom, "admissible") for atom in "xyz")
    with pytest.raises(InputError, match="no conclusion named q"):
        theory.credulous("q", "admissible")
    with pytest.raises(InputError, match="no conclusion named 8"):
        load(PICNIC).credulous("8", "stable")


def test_it_is_still_aba_when_pickled():
    theory = pickle.loads(pickle.dumps(load(PICNIC)))
    assert (theory.assumptions, theory.count("admissible")) == (("1", "2", "3"), 4)


def test_spacing_case_and_comments_change_nothing():
    untidy = parse("\ufeff# note\r\n P  ABA\t3 \r\nA 01\r\n\r\nc 1 2 # why\r\nR 2\t3")
    assert untidy == parse("p aba 3\na 1\nc 1 2\nr 2 3\n")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("p aba 2\nr 1 2\na 1", 2, "non-flat ABA: a rule concludes the assumption 1"),
        ("assumption(a).\nhead(r, a).", 2, "non-flat ABA: a rule concludes the assumption a"),
        ("p aba 2\na 1\nc 2 1", 3, "2 is given a contrary, but is no assumption"),
        ("assumption(a).\ncontrary(x, a).", 2, "x is given a contrary, but is no assumption"),
        ("p aba 2\na 3", 2, "no atom 3"),
        ("p aba 2\na 1 2", 2, "Expected `a ASSUMPTION`"),
        ("p aba 2\nr 1 x", 2, "in numbers"),
        ("p aba\na 1", 1, "Expected `p aba N`"),
        ("a 1\nc 1 2", 1, "Expected `p aba N`"),
        ("assumption(a). assumption(b).\npreferred(a, b).", 2, "ABA\\+, with preferences"),
        ("assumption(a). contrary(a, x).\nhaed(1, x).", 2, "haed with 2 argument"),
        ("assumption(a).\nbody(1, a).", 2, "no head fact"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, words):
    with pytest.raises(InputError, match=words) as caught:
        parse(text, "f.txt")
    assert (caught.value.source, caught.value.line) == ("f.txt", line)


def test_it_is_no_abstract_framework_and_has_a_limit(monkeypatch):
    with pytest.raises(InputError, match="ABA"):
        parse_framework(PICNIC.read_text())
    monkeypatch.setattr("disputatio.limits.THEORY_PARTS", 5)
    with pytest.raises(LimitError, match="limit of 5"):
        load(PICNIC)
