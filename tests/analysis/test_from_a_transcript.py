import pytest

from disputatio import InputError, load_game, parse_game
from disputatio.analysis import compare, verify


def after(game, *moves, **settings):
    dialogue = (load_game(game) if isinstance(game, str) else game).start(**settings)
    dialogue.play_transcript("\n".join(moves))
    return dialogue


def test_a_counterexample_goes_on_from_the_transcript_with_its_statements():
    dialogue = after("h", "white: why(rain)", "black: statements(wet, wet -> rain)")
    before = dialogue.record()
    found = verify(
        dialogue, "no_circular_support", depth=2, vocabulary=["rain", "wet", "rain -> wet"], width=2
    )
    outcome = found["no_circular_support"]
    assert (outcome.holds, outcome.start, outcome.counterexample[:2]) == (False, 2, tuple(dialogue.moves))
    assert "rests on" in outcome.reason and "after 2 moves" in str(found)
    assert after("h", *map(str, outcome.counterexample)).length == 4
    assert dialogue.record() == before
    assert set(verify(dialogue, "no_dead_end", depth=0).vocabulary) == {"rain", "wet"}


def test_a_circle_counts_while_it_stands():
    circle = ["white: why(p)", "black: statements(p, p -> p)"]
    assert verify(after("h", *circle), "no_circular_support", depth=0).holds is False
    assert verify(after("h", *circle[:1]), "no_circular_support", depth=0).holds is True


def test_a_loop_is_numbered_with_the_transcript():
    outcome = verify(after("dc", "white: statement(p)", "black: statement(q)"), "terminates", depth=4)[
        "terminates"
    ]
    first, last = (int(word) for word in outcome.reason.split() if word.isdigit())
    assert 2 < first <= last == len(outcome.counterexample)
    after("dc", *map(str, outcome.counterexample + outcome.counterexample[first - 1 :] * 2))


@pytest.mark.parametrize("target", [1, 2])
def test_statements_and_players_of_the_transcript_are_not_interchangeable(target):
    game = parse_game(f"""
        game(echo, "Echo"). players([ann, bob]). turns(liberal, single).
        locution(say(P), "{{P}}."). ends(done, [move(4)], "Four moves.").
        never(copy, [move(4), played({target}, W, say(P)), played(3, W, say(P))], "It is said again.").
    """)
    dialogue = after(game, "ann: say(p)", "bob: say(q)")
    outcome = verify(dialogue, "copy", vocabulary=["p", "q"])["copy"]
    assert outcome.holds is False and outcome.counterexample[2] == dialogue.moves[target - 1]


def test_compare_plays_the_transcript_in_both_games():
    opening = after("dc", "white: why(rain)")
    found = compare(opening, "dd", effort=5_000)
    assert (found.equivalent, found.kind, found.start, len(found.dialogue)) == (False, "stores", 1, 3)
    assert found.dialogue[0] == opening.moves[0] and opening.length == 1
    assert compare("dc", opening, depth=1, effort=500).equivalent is True
    with pytest.raises(InputError, match="different moves"):
        compare(opening, after("dd", "white: why(q)"))


def test_a_transcript_that_one_game_refuses_tells_them_apart():
    silent = parse_game(
        'extends(dc). game(silent, "S"). forbid(quiet, withdraw(_), "Nothing is withdrawn.").'
    )
    found = compare(silent, after("dc", "white: why(p)", "black: withdraw(p)", "white: why(q)"))
    assert (found.kind, found.allowed_by, len(found.dialogue)) == (
        "legality",
        "dc",
        2,
    ) and "quiet" in found.reason


def test_a_witness_begins_with_the_transcript():
    game = parse_game('extends(dc). game(g, "G"). possibly(back, [says(withdraw(rain))], "S").')
    dialogue = after(game, "white: why(rain)")
    witness = verify(dialogue, "back", depth=1)["back"].witness
    assert list(map(str, witness)) == ["white: why(rain)", "black: withdraw(rain)"]
