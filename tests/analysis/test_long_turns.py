"""A search sees only some turns of many locutions, so it must not speak for the others."""

from disputatio import parse_game
from disputatio.analysis import compare, hint, verify

# Only the unlisted turn x + y + z keeps the game going.
TRIPLES = """game(triples, "Triples"). players([a, b]). turns(strict, multiple).
locution(x, "X."). locution(y, "Y."). locution(z, "Z.").
ends(short, [not([says(x), says(y), says(z)])], "A turn without all three ends it.").
"""
NO_TRIPLES = TRIPLES + 'forbid(two_at_most, x, [says(y), says(z)], "Not all three.").'


def test_termination_is_unknown():
    dialogue = parse_game(TRIPLES).start()
    dialogue.play_transcript("a: x + y + z\nb: x + y + z")
    assert not dialogue.ended
    assert verify(parse_game(TRIPLES), "terminates").holds is None


def test_a_rule_about_an_unlisted_turn_is_not_called_unused():
    assert not parse_game(NO_TRIPLES).start().check("a: x + y + z")
    assert verify(parse_game(NO_TRIPLES), "all_rules_used").holds is not False


def test_games_that_differ_in_an_unlisted_turn_are_not_called_alike():
    found = compare(parse_game(TRIPLES), parse_game(NO_TRIPLES))
    assert (found.equivalent, found.exhaustive) == (None, False)
    assert compare(parse_game(TRIPLES), parse_game(TRIPLES)).equivalent


def test_a_hint_is_certain_only_of_a_win_at_once():
    def forced(conditions):
        rules = f'ends(won, {conditions}, "Over."). wins(won, speaker, {conditions}, "Won.").'
        return hint(parse_game(TRIPLES + rules).start(), "a").forced

    assert forced("[says(x), says(y), says(z)]") is None
    assert forced("[says(x)]") is True
