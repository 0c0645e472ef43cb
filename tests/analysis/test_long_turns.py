"""`verify` tries every turn of many locutions where it can, and claims nothing about those it left out."""

from itertools import product
from random import Random

import pytest

from disputatio import parse_game
from disputatio.analysis import compare, hint, verify

# Only the unlisted turn x + y + z keeps the game going.
TRIPLES = """game(triples, "Triples"). players([a, b]). turns(strict, multiple).
locution(x, "X."). locution(y, "Y."). locution(z, "Z.").
ends(short, [not([says(x), says(y), says(z)])], "A turn without all three ends it.").
"""
FOURS = TRIPLES.replace("says(z)", "says(z), says(w)") + 'locution(w, "W."). '
NO_FOURS = FOURS + 'forbid(three_at_most, x, [says(y), says(z), says(w)], "Not all four."). '


def test_a_turn_of_three_is_found():
    outcome = verify(parse_game(TRIPLES), "terminates")["terminates"]
    assert outcome.holds is False and len(outcome.counterexample[0].locutions) == 3


def test_a_turn_of_four_is_found():
    outcome = verify(parse_game(FOURS), "terminates")["terminates"]
    assert outcome.holds is False and len(outcome.counterexample[0].locutions) == 4


def test_all_turns_make_a_proof():
    result = verify(parse_game(NO_FOURS), "terminates")
    assert result.holds and result["terminates"].exhaustive and not result.notes


@pytest.mark.parametrize(
    "rule",
    [
        # Each repeat changes the position, so there is no end of different turns.
        'store(pile, shared, stack, public). effect(e, x, [add(shared, pile, x)], "Piled.").',
        'store(bag, shared, set, public). effect(e, x, [says(y)], [add(shared, bag, x)], "Bagged.").',
    ],
)
def test_the_answer_is_unknown_where_turns_cannot_all_be_tried(rule):
    result = verify(parse_game(NO_FOURS + rule), ["terminates", "no_dead_end"], depth=2)
    assert [outcome.holds for outcome in result.values()] == [None, None]
    assert result.notes == ("Of turns with several locutions, only some are searched.",)


LOCUTIONS = ["put(p)", "put(q)", "take(p)", "take(q)", "look"]
SHELF = """game(shelf, "Shelf"). players([a, b]). turns(strict, {}). store(s, shared, set, public).
locution(put(P:one_of([p, q])), "Put."). locution(take(P:one_of([p, q])), "Take."). locution(look, "Look.").
store(seen, shared, set, public). ends(once, [move(1)], "Over.").
effect(e, put(P), [add(shared, s, P)], "S"). effect(f, take(P), [remove(shared, s, P)], "S").
effect(g, look, [holds(shared, s, P)], [add(shared, seen, P)], "S").
"""
LIMITS = [
    'require(r1, take(P), [holds(shared, s, P)], "S").',
    'forbid(r2, look, [says(take(p)), holds(shared, s, q)], "S").',
    'require(r3, put(q), [says(look)], "S").',
    'forbid(r4, put(P), [holds(shared, seen, P)], "S").',
    'ensure(r5, [not(holds(shared, s, q))], "S").',
    'order(r6, [put, take], "S").',
]
SIGHTS = ["holds(shared, seen, p)", "holds(shared, seen, q)", "not(holds(shared, s, p))", "says(take(q))"]
SIGHTS += ["older(shared, s, q, p)", "not(holds(shared, seen, p))", "all(L, says(L), [look|_])"]


@pytest.mark.parametrize("seed", range(8))
def test_seeded_games_agree_with_trying_every_sequence(seed):
    chance = Random(seed)
    rules, sight = " ".join(chance.sample(LIMITS, 2)), ", ".join(chance.sample(SIGHTS, 3))
    rules += f' never(trap, [{sight}], "Seen."). outcome(o, seen, [{sight}], "Seen.").'
    dialogue = parse_game(SHELF.format(4) + rules).start()

    def is_seen(turn):
        if not dialogue.check(turn):
            return False
        dialogue.play(turn)
        seen = dialogue.outcome == "seen"
        dialogue.undo()
        return seen

    turns = (f"a: {' + '.join(each)}" for size in range(1, 5) for each in product(LOCUTIONS, repeat=size))
    outcome = verify(dialogue, "trap")["trap"]
    assert outcome.holds is (not any(map(is_seen, turns)))
    assert outcome.exhaustive if outcome.holds else is_seen(outcome.counterexample[0])


def test_ppd0_is_searched_in_full():
    """The listing has no turn that both answers a challenge and does two things more."""
    trap = "[says(argue(_)), says(question(_)), says(serious(_))]"
    game = parse_game(f'game(g, "G"). extends(ppd0). never(trap, {trap}, "Three."). ')
    result = verify(game, ["trap", "no_dead_end"], depth=3, vocabulary=["p"], width=1)
    assert result["no_dead_end"].holds and not result.notes
    dialogue = game.start()
    for move in result["trap"].counterexample:
        dialogue.play(move)
    assert len(dialogue.moves[-1].locutions) == 3


def test_a_rule_about_an_untried_turn_is_not_called_unused():
    assert not parse_game(NO_FOURS).start().check("a: x + y + z + w")
    assert verify(parse_game(NO_FOURS), "all_rules_used").holds is None


def test_games_that_differ_in_an_untried_turn_are_not_called_alike():
    found = compare(parse_game(FOURS), parse_game(NO_FOURS))
    assert (found.equivalent, found.exhaustive) == (None, False)
    assert compare(parse_game(FOURS), parse_game(FOURS)).equivalent


def test_a_hint_is_certain_only_of_a_win_at_once():
    def forced(conditions):
        rules = f'ends(won, {conditions}, "Over."). wins(won, speaker, {conditions}, "Won.").'
        return hint(parse_game(TRIPLES + rules).start(), "a").forced

    assert forced("[says(x), says(y), says(z)]") is None
    assert forced("[says(x)]") is True


@pytest.mark.parametrize("first", ["x", "y"])
def test_a_rule_can_ask_which_locution_of_the_last_turn_came_first(first):
    game = parse_game(f"""game(g, "G"). players([a, b]). turns(strict, 2). store(s, shared, set, public).
    locution(x, "X."). locution(y, "Y."). effect(e, L, [speaker(a)], [add(shared, s, L)], "Kept.").
    ends(two, [move(2)], "Over.").
    possibly(led, [move(2), size(shared, s, 2), (previous(L) -> L = {first} ; 1 = 2)], "It led.").
    """)
    assert verify(game, "led")["led"].witness[0].locutions[0].name == first
