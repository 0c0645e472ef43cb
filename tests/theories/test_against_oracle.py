"""The encoding over rules, the listed arguments and the definitions agree on seeded random theories."""

import os

import pytest

import disputatio
from disputatio.reasoning import SEMANTICS
from tests.theories import oracle

SCALE = int(os.environ.get("DISPUTATIO_TEST_SCALE", "1"))

pytestmark = pytest.mark.parametrize(("ordering", "comparison"), oracle.ORDERINGS)


def cases(count, ordering, comparison):
    for plain, defeaters in oracle.random_cases(range(count * SCALE), ordering, comparison):
        yield plain, plain.theory(), defeaters


def conclusions(extensions):
    return {frozenset(argument.conclusion for argument in each) for each in extensions}


def test_grounded_labels(ordering, comparison):
    for _, theory, defeaters in cases(40, ordering, comparison):
        expected = oracle.conclusion_labels(defeaters)
        assert dict(theory.grounded()) == expected, str(theory)
        listed = theory.to_framework().grounded()
        for conclusion, label in expected.items():
            own = {listed[each] for each in listed if each.conclusion == conclusion}
            assert min(own, key=["in", "undecided", "out"].index) == label, str(theory)


def test_arguments_and_defeats(ordering, comparison):
    for _, theory, defeaters in cases(20, ordering, comparison):
        straight = sorted(each.text for each in defeaters if not each.circular)
        assert sorted(theory.arguments()) == straight, str(theory)
        for target, expected in defeaters.items():
            texts = {each.text for each in expected}
            assert {each.text for each in defeaters if theory.defeats(each.text, target.text)} == texts
            found = list(theory.defeaters(target.text))
            assert len(found) == len(set(found))
            assert all(theory.defeats(each, target.text) for each in found), str(theory)
            assert {each.text for each in expected if not each.circular} <= set(found), str(theory)
            assert {each.conclusion for each in found} == {each.conclusion for each in expected}, str(theory)


@pytest.mark.parametrize("semantics", SEMANTICS)
def test_extensions_and_acceptance(ordering, comparison, semantics):
    for _, theory, defeaters in cases(12, ordering, comparison):
        listed = theory.to_framework()
        if semantics in ("semi-stable", "stage", "admissible", "conflict-free"):
            # These are found among the listed arguments, so they depend on which circular arguments count.
            defeaters = {each: defeaters[each] for each in defeaters if each.text in listed}
            if len(defeaters) < len(listed):
                continue
            defeaters = {each: attackers & set(defeaters) for each, attackers in defeaters.items()}
        try:
            expected = conclusions(oracle.extensions(defeaters, semantics))
        except oracle.TooManyError:
            continue
        found = list(theory.extensions(semantics))
        assert set(found) == expected == conclusions(listed.extensions(semantics)), str(theory)
        assert len(found) == len(expected) == theory.count(semantics), str(theory)
        for conclusion in theory.conclusions[-2:]:
            some, every = theory.credulous(conclusion, semantics), theory.sceptical(conclusion, semantics)
            assert bool(some) == any(conclusion in each for each in expected), str(theory)
            assert bool(every) == all(conclusion in each for each in expected), str(theory)
            assert not some or (some.witness in expected and conclusion in some.witness)
            assert every or (every.witness in expected and conclusion not in every.witness)


def test_explanations_are_winning_strategies(ordering, comparison):
    for _, theory, defeaters in cases(20, ordering, comparison):
        labels = {each.text: label for each, label in oracle.labels(defeaters).items()}
        for conclusion, label in oracle.conclusion_labels(defeaters).items():
            explanation = theory.explain(conclusion)
            assert explanation.label == label, str(theory)
            assert explanation.name.conclusion == conclusion
            assert str(explanation).startswith(f"{conclusion} is {label}")
            for name, step in explanation.steps.items():
                assert labels.get(name, step.label) == step.label, str(theory)
                assert all(theory.defeats(each, name) for each in step.attackers), str(theory)
                if step.label == "in":
                    assert_all_answered(theory, explanation, name)
            if label != "undecided":
                assert_lines_end(explanation, explanation.name)


def assert_all_answered(theory, explanation, name):
    steps = explanation.steps
    assert all(steps[steps[each].attackers[0]].label == "in" for each in steps[name].attackers)
    offered = [answer for each in steps[name].attackers for answer in steps[each].attackers]
    answers = [answer for answer in offered if steps[answer].label == "in"]
    for defeater in theory.defeaters(name):
        assert any(theory.defeats(answer, defeater) for answer in answers), str(theory)
        assert defeater in steps[name].attackers or name in explanation.sampled


def assert_lines_end(explanation, name, line=()):
    assert name not in line
    step = explanation.steps[name]
    for attacker in step.attackers if step.label == "in" else step.attackers[:1]:
        assert_lines_end(explanation, attacker, (*line, name))


def test_the_grounded_game_accepts_each_explanation(ordering, comparison):
    game = disputatio.load_game("grounded")
    for _, theory, _ in cases(20, ordering, comparison):
        for conclusion in theory:
            explanation, dialogue = theory.explain(conclusion), game.start(theory=theory)
            for move in explanation.transcript().splitlines():
                assert dialogue.check(move), f"{theory}\n{explanation.transcript()}"
                dialogue.play(move)
            assert dialogue.winner == explanation.winner, f"{theory}\n{explanation.transcript()}"
