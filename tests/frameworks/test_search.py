"""The search's shortcuts, which are normally taken only on large or hard frameworks."""

import random

import pytest

from disputatio.reasoning import Framework
from disputatio.reasoning.frameworks import search
from disputatio.solvers.clingo import Program
from tests.frameworks.oracle import random_framework
from tests.frameworks.test_semantics import assert_agrees_with_brute_force


def in_parts(seed):
    """Three small cycles with chords, of which earlier ones may attack later ones."""
    rng = random.Random(seed)
    parts = [[f"{letter}{index}" for index in range(rng.randint(1, 3))] for letter in "abc"]
    names = [name for part in parts for name in part]
    attacks = [(name, part[index - 1]) for part in parts for index, name in enumerate(part) if len(part) > 1]
    attacks += [(a, b) for a in names for b in names if a[0] <= b[0] and rng.random() < 0.12]
    return Framework(rng.sample(names, len(names)), attacks)


@pytest.mark.parametrize("patience", [0, 15])
@pytest.mark.parametrize("semantics", ["preferred", "semi-stable", "stage", "ideal"])
def test_answers_are_right_whether_or_not_the_quick_attempts_give_up(semantics, patience, monkeypatch):
    monkeypatch.setattr(search, "_PATIENCE", patience)
    for seed in range(8):
        assert_agrees_with_brute_force(in_parts(seed), semantics)


def test_parts_are_strongly_connected_and_come_after_their_attackers():
    for seed in range(100):
        graph = random_framework(seed, largest=12)._graph
        place = {argument: index for index, part in enumerate(graph.parts) for argument in part}
        assert sorted(argument for part in graph.parts for argument in part) == list(graph.arguments)
        assert all(place[source] <= place[target] for source, target in graph.attacks)
        assert all(set(part) <= set(graph.upstream(each)) for part in graph.parts for each in part)


def test_a_dense_framework_is_settled_only_from_an_unattacked_argument():
    attacks = [(a, b) for a in "abcdef" for b in "abcdef"]
    assert Framework("abcdef", attacks).grounded().undecided == set("abcdef")
    assert Framework("abcdefg", [*attacks, "ga"]).grounded().rejected == {"a"}


def test_the_ideal_extension_rules_out_independent_choices_together(monkeypatch):
    searches, first = [], Program.first
    monkeypatch.setattr(Program, "first", lambda *given: searches.append(1) or first(*given))
    pairs = Framework(map(str, range(400)), [(str(each), str(each ^ 1)) for each in range(400)])
    assert pairs.extension("ideal") == frozenset()
    assert len(searches) < 6


@pytest.mark.parametrize("size", range(2, 9))
def test_the_ideal_extension_keeps_nothing_whose_defender_was_ruled_out(size):
    """Each x is ruled out by a search of its own, since the c attack each other. Only x defends its y."""
    attacks = [(f"c{i}", f"c{j}") for i in range(size) for j in range(size) if i != j]
    attacks += [(f"{a}{i}", f"{b}{i}") for i in range(size) for a, b in ("cx", "xc", "xz", "zz", "zy")]
    framework = Framework(sorted({name for attack in attacks for name in attack}), attacks)
    assert framework.extension("ideal") == frozenset()


def test_a_range_is_beaten_only_by_one_that_includes_it():
    framework = Framework("abcde", ["ab", "bd", "be", "da", "db", "dc", "eb", "ee"])
    assert_agrees_with_brute_force(framework, "stage")


def test_a_sceptical_yes_does_not_go_through_every_preferred_extension():
    """One dispute defends the goal whichever way it goes, and 60 more are upstream but do not matter."""
    attacks = [("a", "b"), ("b", "a"), ("a", "c"), ("b", "c"), ("c", "goal")]
    for index in range(60):
        attacks += [(f"x{index}", f"y{index}"), (f"y{index}", f"x{index}"), (f"x{index}", "c")]
    framework = Framework(sorted({name for attack in attacks for name in attack}), attacks)
    assert framework.sceptical("goal", "preferred")
