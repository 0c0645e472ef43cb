import random
from itertools import combinations, product

import pytest

from disputatio import Framework, InputError, load_game, parse_game
from disputatio.agents import make_agent, run_dialogue
from disputatio.analysis import hint

NIM = """game(nim, "Take one or two").
players([a, b]). store(heap, shared, stack, public). parameter(items, [], "The heap.").
locution(one, "One."). locution(two, "Two.").
initially(fill, [parameter(items, Xs), member(X, Xs)], [add(shared, heap, X)], "Fill.").
effect(one, one, [pop(shared, heap)], "Take.").
effect(two, two, [pop(shared, heap), pop(shared, heap)], "Take.").
ends(empty, [size(shared, heap, 0)], "Empty.").
wins(last, Who, [ended, speaker(Who)], "The last to take wins.")."""

GUESS = """game(guess, "Name the secret").
players([a, b]). store(secret, each, set, hidden). parameter(word, none, "The secret.").
locution(guess(P), "{P}?").
initially(hide, [parameter(word, W)], [add(b, secret, W)], "Hide.").
ends(found, [says(guess(P)), holds(b, secret, P)], "Found.").
wins(found, Who, [ended, speaker(Who)], "Won.")."""


@pytest.mark.parametrize("size", range(1, 10))
def test_nim_is_won_unless_three_divides_the_heap(size):
    dialogue = parse_game(NIM).start(items=list(range(size)))
    found, waiting = hint(dialogue, "a", within=9), hint(dialogue, "b", within=9)
    assert (found.forced, waiting.forced) == (size % 3 != 0, size % 3 == 0)
    assert waiting.move is None
    if found.forced:
        assert found.move.name == ("one", "two")[size % 3 - 1]
        assert len(found.line) == 2 * (size // 3) + 1
        assert hint(dialogue, "a", within=len(found.line) - 1).forced is False
    dialogue.play_transcript("\n".join(map(str, found.line or waiting.line)))
    assert dialogue.winner == ("a" if found.forced else "b")


@pytest.mark.parametrize("seed", range(12))
def test_the_grounded_game_is_won_on_the_grounded_extension(seed):
    chance = random.Random(seed)
    framework = Framework([*"abcd"], [pair for pair in product("abcd", repeat=2) if chance.random() < 0.25])
    for name in "abcd":
        dialogue = load_game("grounded").start(theory=framework)
        dialogue.play(f"P: argue({name})")
        assert hint(dialogue, "P", within=10, time_limit=None).forced == (
            name in framework.grounded().accepted
        )


def test_a_hint_is_the_same_whatever_the_secret():
    hints = [hint(parse_game(GUESS).start(word=word), "a", 3, ["p", "q"]) for word in ("p", "q", "r")]
    assert hints[0] == hints[1] == hints[2] and hints[0].forced is None and hints[0].move is None
    assert "secret_word" not in str(hint(parse_game(GUESS).start(word="secret_word"), "a", 2).to_dict())


def test_a_view_gives_no_hint_to_another():
    with pytest.raises(InputError, match="only to a"):
        hint(parse_game(GUESS).start().view("a"), "b")


def test_running_out_of_effort_is_not_no():
    found = hint(parse_game(NIM).start(items=list(range(20))), "a", within=20, effort=10)
    assert found.forced is None and found.stopped


def test_a_game_without_a_winner():
    dialogue = load_game("dc").start()
    assert "no winner" in str(hint(dialogue))
    dialogue.play("white: statement(wet)")
    moves = []
    for _ in range(3):
        dialogue.play(move := hint(dialogue).move)
        moves.append(move.said)
    assert moves == ["why(wet)", "statement(p)", "why(p)"]


def random_board(chance):
    """A game on a random graph of six places, where either player may speak and either may be winning."""
    facts = [
        'game(board, "Board"). players([a, b]). turns(liberal, single). store(at, shared, set, public).',
        'locution(go(N), "To {N}."). initially(start, [], [add(shared, at, n0)], "It starts at n0.").',
        'require(road, go(N), [holds(shared, at, M), speaker(S), road(S, M, N)], "There is no road.").',
        'effect(walk, go(N), [holds(shared, at, M)], [remove(shared, at, M), add(shared, at, N)], "Walk.").',
        'wins(home, Who, [holds(shared, at, N), home(N, Who)], "At home."). ends(over, [stuck], "Stuck.").',
        "road(a, n0, n1). home(n5, a).",
    ]
    for one, other in combinations(range(6), 2):
        facts += [f"road({who}, n{one}, n{other})." for who in "ab" if chance.random() < 0.4]
    facts += [f"home(n{place}, {chance.choice(['a', 'b', 'nobody'])})." for place in range(5)]
    return parse_game("\n".join(each for each in facts if "nobody" not in each))


def minimax(dialogue, player, within, words, is_first=True):
    """Whether the win is forced, by the manual's definition, with every line played out."""
    is_winning = player in dialogue.winners
    if dialogue.ended or within == 0:
        return dialogue.ended and is_winning
    own, theirs = [], []
    for move in dialogue.legal_moves(words, width=1):
        dialogue.play(move)
        (own if move.speaker == player else theirs).append(
            minimax(dialogue, player, within - 1, words, False)
        )
        dialogue.undo()
    if not theirs or (is_first and any(own)):
        return any(own)
    return all(theirs) and (is_winning or not own or any(own))


@pytest.mark.parametrize("seed", range(15))
def test_hints_agree_with_minimax_where_both_may_speak(seed):
    dialogue, words = random_board(random.Random(seed)).start(), [f"n{place}" for place in range(6)]
    for player, within in product("ab", (2, 5)):
        assert hint(dialogue, player, within, words).forced == minimax(dialogue, player, within, words)


def test_a_win_is_not_forced_because_the_search_left_the_loser_nothing_to_say():
    dialogue = parse_game("""game(fresh, "Whoever repeats a statement loses"). players([a, b]).
        locution(say(P), "{P}."). store(heard, shared, set, public). store(losers, shared, set, public).
        effect(note, say(P), [add(shared, heard, P)], "It has been heard.").
        effect(slip, say(P), [holds(shared, heard, P), speaker(S)], [add(shared, losers, S)], "It is old.").
        ends(over, [holds(shared, losers, _)], "Somebody slipped.").
        wins(other, Who, [holds(shared, losers, S), player(Who), Who \\= S], "The other wins.").""").start()
    assert hint(dialogue, "b", vocabulary=["p", "q"]).forced
    found = hint(dialogue, "b")
    assert found.forced is None and found.line and "nothing else to say" in found.reason


def test_a_hint_finds_the_step_that_proves_a_thesis():
    dialogue = load_game("cb").start(white_thesis="wet")
    dialogue.play_transcript("white: question(rain & wet)\nblack: statement(rain & wet)")
    found = hint(dialogue, within=1)
    assert (found.forced, found.move.said) == (True, "statement(rain & wet -> wet)")


def test_a_hints_vocabulary_is_spelt_as_the_dialogue_spells_it():
    dialogue = load_game("relevant").start()
    dialogue.play('P: claim("It is safe")')
    assert hint(dialogue, within=1, vocabulary=['"it is safe."']).vocabulary == ('"It is safe"',)


@pytest.mark.parametrize("seed", range(4))
def test_the_strategist_wins_a_won_game(seed):
    dialogue = parse_game(NIM).start(items=list(range(7)))
    run_dialogue(dialogue, {"a": make_agent("strategist"), "b": make_agent("random")}, seed=seed)
    assert dialogue.winner == "a"


STARING = """game(staring, "Whoever blinks loses"). players([a, b, clock]). turns(liberal, single).
locution(blink, "Blink."). locution(ring, "Time.").
require(eyes, blink, [speaker(a)], "Only a blinks."). require(bell, ring, [speaker(clock)], "It rings.").
deadline(time, clock, ring, 5, [], "It rings after five seconds.").
ends(over, [says(_)], "One move ends it.").
wins(steady, a, [ended, says(ring)], "Steady."). wins(blinked, b, [ended, says(blink)], "Blinked.").
"""


def test_a_player_may_win_by_letting_the_deadline_pass():
    found = hint(parse_game(STARING).start(), "a", within=1)
    assert (found.forced, found.move, list(map(str, found.line))) == (True, None, ["clock: ring"])


def test_a_hint_names_no_content_where_every_move_was_tried():
    game = parse_game("""game(pick, "Pick"). players([a, b]). locution(take(N:integer(1, 3)), "{N}.").
        ends(over, [move(K), K > 2], "Over."). wins(two, a, [said(a, take(2))], "Two wins.").""")
    assert hint(game.start()).reason == "a can force a win within 3 moves."
