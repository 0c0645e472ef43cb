"""Every answer carries its own warnings."""

import json
import pickle
from unittest.mock import Mock

import pytest

from disputatio import OutOfTimeError
from disputatio.reasoning import SEMANTICS, parse_theory
from disputatio.reasoning.frameworks.answers import Acceptance
from tests.theories import oracle

# The grounded extension is empty, and each preferred extension has both x and ~x.
FLOATING_CLASH = """premise(p). premise(~p).
    strict(s1, [p], x). strict(s2, [p], ~x). strict(s3, [~p], x). strict(s4, [~p], ~x)."""
CLASH = "Both ~x and x are accepted"


@pytest.mark.parametrize("name", ["x", "~x"])
def test_a_clash_outside_the_grounded_extension_is_told(call, name):
    result = call("extensions", "-", "--sceptical", name, "--json", stdin=FLOATING_CLASH)
    answer = json.loads(result.stdout)
    assert answer["accepted"]
    assert CLASH in answer["warnings"][0]
    assert result.stderr == f"warning: {answer['warnings'][0]}\n"


@pytest.mark.parametrize("semantics", sorted(set(SEMANTICS) - {"admissible", "conflict-free"}))
def test_each_kind_of_answer_has_the_clash_and_keeps_it_when_pickled(semantics):
    theory = parse_theory("axiom(a). strict(s1, [a], x). strict(s2, [a], ~x).")
    questions = [theory.sceptical("x", semantics), theory.credulous("~x", semantics)]
    for answer in (*questions, theory.extension(semantics), theory.grounded(), theory.explain("a")):
        assert CLASH in pickle.loads(pickle.dumps(answer)).warnings[0]


@pytest.mark.parametrize(("ordering", "comparison"), oracle.ORDERINGS)
def test_an_extension_warns_exactly_if_it_holds_contraries(ordering, comparison):
    for seed in range(25):
        plain = oracle.random_plain(seed, ordering, comparison)
        for extension in plain.theory().extensions("complete"):
            clashes = any(plain.contrary(x, y) for x in extension for y in extension)
            assert any("accepted, though" in each for each in extension.warnings) == clashes


def test_acceptance_without_any_extension_says_so():
    theory = parse_theory("premise(x). defeasible(r, [], ~r).")
    assert "no stable extension" in theory.sceptical("~x", "stable").warnings[0]


RULES = """premise(bird(tom)). defeasible(flight(X), [bird(X)], flies(X)).
    defeasible(r1, [], p). strict(kind, [], q). """


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ("defeasible(e, [bird(X)], ~fligth(X)).", "Did you mean flight(_)?"),
        ("premise(~flight).", "Did you mean flight(_)?"),
        ("premise(~Flight(tom)).", "Did you mean flight(_)?"),
        ("premise(~r2).", "Did you mean r1?"),
        ("contrary_of(q, r_1).", "Did you mean r1?"),
        ("premise(~kind).", "that rule is strict"),
    ],
)
def test_a_likely_misspelt_undercutter(fact, words):
    (warning,) = parse_theory(RULES + fact).grounded().warnings
    assert words in warning


@pytest.mark.parametrize(
    "facts",
    [
        "premise(~flight(tom)). premise(~r1). premise(~flies(tom)).",
        "premise(~rain). premise(~s).",
        "premise(~fright). defeasible(e, [~fright], calm).",
        "defeasible(wet1, [], ~wet).",
    ],
)
def test_an_ordinary_denial_gets_no_warning(facts):
    assert parse_theory(RULES + facts).warnings == []


def test_running_out_of_time_is_not_taken_for_a_lack_of_extensions():
    answer = Acceptance(True)._warning_as(Mock(side_effect=OutOfTimeError("Too slow.")))
    assert answer and ["time ran out" in each for each in answer.warnings] == [True]
