"""Over a theory, an argument is the same however it is spelled."""

import pytest

from disputatio import load_game
from disputatio.reasoning import parse_theory

FACTS = """
premise(a). premise(b). premise(c).
defeasible(r0, [c, a], q). defeasible(r1, [b, q], p). defeasible(r2, [c], ~p).
"""
LISTED = "p since [b, q since [c, a] by r0] by r1"
SPELLINGS = [
    LISTED,
    "p since [q since [c, a] by r0, b] by r1",
    "p since [b, q since [a, c]]",
    "p since [b, q since [c, a] by r0, b] by r1",
]


@pytest.mark.parametrize("first", SPELLINGS)
@pytest.mark.parametrize("second", SPELLINGS)
def test_no_spelling_escapes_a_ban_on_repetition(first, second):
    dialogue = load_game("liberal").start(theory=parse_theory(FACTS))
    dialogue.play_transcript(f"P: claim(p) \n O: why(p) @1 \n P: argue({first}) @2")
    assert str(dialogue.move(3)) == f"P: argue({first}) @2"
    assert [each.rule for each in dialogue.check(f"P: argue({second}) @2").violations] == ["r4"]
    assert "argue" not in [move.name for move in dialogue.legal_moves(player="P")]


@pytest.mark.parametrize("first", SPELLINGS)
def test_the_proponent_cannot_win_a_draw_by_respelling(first):
    dialogue = load_game("grounded").start(theory=parse_theory(FACTS))
    dialogue.play_transcript(f"P: argue({first}) \n O: argue(~p since [c]) @1")
    assert (dialogue.ended, dialogue.winner) == (True, "O")


def test_another_rule_makes_another_argument():
    dialogue = load_game("liberal").start(theory=parse_theory(f"{FACTS} defeasible(r3, [a, c], q)."))
    dialogue.play_transcript("P: claim(q) \n O: why(q) @1 \n P: argue(q since [a, c] by r0) @2")
    assert dialogue.check("P: argue(q since [a, c] by r3) @2")
