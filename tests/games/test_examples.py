import pytest

import disputatio
from disputatio.authoring import lint


@pytest.mark.parametrize("name", disputatio.game_names())
def test_examples_pass_and_exercise_every_rule(name):
    report = lint(name)
    assert not report.problems, str(report)
    assert report.examples
