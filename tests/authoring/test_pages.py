"""The pages on writing games agree with the games and with the language."""

import re
from pathlib import Path

import pytest

from disputatio import parse_game
from disputatio.authoring import lint
from disputatio.authoring.examples import EXPECTATIONS, SETTINGS
from tests.language.support import actions, conditions, faults, kinds_of_fact

ROOT = Path(__file__).parents[2]
TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
*STEPS, VARIANT = re.findall(r"```prolog\n(.*?)```", TUTORIAL, re.DOTALL)


def test_the_tutorial_writes_the_shipped_game():
    text = (ROOT / "games/alibi.pl").read_text(encoding="utf-8")
    assert "\n".join(STEPS) == text
    assert f"a game of {len(text.splitlines())} lines" in TUTORIAL
    assert len(text.splitlines()) <= 60


@pytest.mark.parametrize("text", ["\n".join(STEPS[: n + 1]) for n in range(len(STEPS))] + [VARIANT], ids=len)
def test_each_step_of_the_tutorial_passes_lint(text):
    report = lint(parse_game(text))
    assert report
    assert all(each.kind == "unexercised" for each in report.problems)


def test_the_tutorials_mistake_is_reported_as_it_says():
    (error,) = faults("\n".join(STEPS).replace("previous", "previus", 1))
    assert f"alibi.pl:{error.line}: error: {error.cause}\n" in TUTORIAL


def missing(names, *pages):
    text = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages)
    code = " ".join(re.findall(r"`([^`\n]+)`", text)) + " "
    return [name for name in names if not re.search(rf"(?<!\w){re.escape(name)}[( ]", code)]


def test_the_reference_has_every_condition_and_action():
    assert not missing([name for name, _ in conditions() + actions()], "game-language.md")


def test_the_reference_has_every_kind_of_fact():
    assert not missing([name for name, _ in kinds_of_fact()], "game-language.md", "combining-games.md")


def test_the_authoring_page_has_every_check():
    assert not missing([each.partition("/")[0] for each in (*SETTINGS, *EXPECTATIONS)], "authoring.md")
