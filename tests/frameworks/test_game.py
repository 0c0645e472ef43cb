"""Explanations are dialogues that the referee accepts, and the game decides what the semantics does."""

import json
import random

import pytest

import disputatio
from disputatio.reasoning import Framework
from tests.frameworks.oracle import grounded_labels, random_framework
from tests.theories.oracle import random_cases


def refereed(explanation, theory):
    dialogue = disputatio.load_game("grounded").start(theory=theory)
    dialogue.play_transcript(explanation.transcript())
    return dialogue


def test_the_referee_accepts_every_explanation_of_a_framework():
    for seed in range(120):
        framework = random_framework(seed, largest=12)
        for name, label in grounded_labels(framework).items():
            assert refereed(framework.explain(name), framework).winner == ("P" if label == "in" else "O")


@pytest.mark.parametrize("ordering", ["none", "last_link", "weakest_link"])
def test_the_referee_accepts_every_explanation_of_a_theory(ordering):
    for plain, _ in random_cases(range(40), ordering, "elitist"):
        theory = plain.theory()
        for conclusion, label in theory.grounded().items():
            assert refereed(theory.explain(conclusion), theory).winner == ("P" if label == "in" else "O")


@pytest.mark.parametrize(
    "name",
    [
        "1",
        "007",
        "-1",
        "A",
        "since",
        "by",
        "two words",
        "~p",
        "f(x)",
        'a"b',
        "a\\b",
        "a\nb",
        "50%",
        "é",
        "",
        "a+b",
    ],
)
def test_any_name_can_be_argued(name):
    framework = Framework([name, "x", "y"], [(name, "x"), ("x", "y")])
    assert refereed(framework.explain("y"), framework).winner == "P"


def test_played_to_its_end_the_game_gives_the_grounded_answer():
    for seed in range(60):
        rng, framework = random.Random(seed), random_framework(seed, largest=5)
        for name, label in grounded_labels(framework).items():
            dialogue = disputatio.load_game("grounded").start(theory=framework)
            dialogue.play(f"P: argue({name})")
            while not dialogue.ended:
                dialogue.play(rng.choice(list(dialogue.legal_moves())))
            assert dialogue.winner == ("P" if label == "in" else "O")


def test_check_accepts_what_explain_prints(call, tmp_path):
    (tmp_path / "f.af").write_text("p af 3\n1 2\n2 3\n")
    transcript = call("explain", "f.af", "3", "--transcript").stdout
    assert transcript == 'P: argue("3")\nO: argue("2") @1\nP: argue("1") @2\n'
    verdict = json.loads(
        call("check", "grounded", "-", "--theory", "f.af", "--json", stdin=transcript).stdout
    )
    assert (verdict["legal"], verdict["winner"], verdict["ended"]) == (True, "P", True)
