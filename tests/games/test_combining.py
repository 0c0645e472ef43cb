"""Each way of combining games."""

import pytest

from disputatio import InputError, load_dialogue, load_game
from disputatio.dialogue.sources import game_names
from tests.games.generic import check_game, snapshot
from tests.games.test_protocols import EXAMPLES, after, broken

GAMES = {
    "once": """players(at_least(2)). turns(liberal, single). store(heard, each, set, public).
        locution(say(P), "{P}"). effect(say, say(P), [add(speaker, P)], "S").
        ends(said, [says(say(_))], "S"). outcome(said, P, [says(say(P))], "S").""",
    "secret": """players([a, b]). store(hand, each, set, private). store(pile, shared, set, hidden).
        parameter(card, ace, "S"). locution(knock, "K").
        initially(deal, [parameter(card, C)], [add(a, hand, C), add(shared, pile, C)], "S").""",
    "shifting": """extends(dc). part(after, liberal).
        shift(tired, main, after, [previous(withdraw(_))], "Not yet.").""",
    "embedding": """extends(dc). part(inner, relevant). ends(limit, [move(N), N >= 3], "S").
        embed(aside, main, inner(players([speaker, hearer])), [previous(statement(_))], "Not now.").""",
    "sequenced": """players([a, b]). part(first, once). part(second, relevant).
        sequence(then, first, second, [in(first, [outcome(p)])], "Wait for p.").""",
    "prologue": """extends(ixchange0). part(last, once). sequence(then, main, last, "S").""",
    "iterating": """part(round, once). iterate(again, round, [not(in(round, [outcome(q)]))], "S").""",
    "pooling": """part(round, once, [stores(shared)]). iterate(again, round, [], "S").""",
    "abreast": """players([a, b]). part(left, liberal). part(right, liberal).
        parallel(both, [left, right], "S").""",
    "alongside": """extends(dc). part(other, dd, [stores(shared)]). parallel(both, [main, other], "S").""",
    "relay": """extends(dc). part(talk, liberal). part(last, once).
        embed(aside, main, talk, [], "S"). shift(enough, talk, last, [], "S").""",
    "nested": """players([a, b]). part(outer, embedding). part(bargain, pp0).
        sequence(then, outer, bargain, "S").""",
    "hiding": """extends(dc). part(cards, secret, [set(card, king)]). embed(deal, main, cards, [], "S").""",
    "crowded": """players([a, b, c]). part(pair, dc).""",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for name, text in GAMES.items():
        (folder / f"{name}.pl").write_text(f'game({name}, "{name}").\n{text}\n')
    return folder


@pytest.fixture
def play(folder):
    return lambda name, transcript: after(folder / f"{name}.pl", transcript)


@pytest.mark.parametrize("name", sorted(GAMES.keys() - {"once", "secret", "crowded"}))
def test_each_combination_passes_the_generic_test(folder, name):
    check_game(folder / f"{name}.pl", seeds=range(3), length=10)


def test_overlaid_combinations_and_the_flood_monitors_pass_the_generic_test(folder):
    for game in ["dc+withdraw", "relevant+withdraw", "pp0+withdraw", f"{folder}/nested.pl+withdraw"]:
        check_game(game)
    check_game(
        EXAMPLES / "flood" / "monitors.pl", seeds=range(3), length=24, players=["upland", "dam", "town"]
    )


def test_a_shift_leaves_the_first_game_behind(play):
    dialogue = play("shifting", "white: statement(p)")
    assert broken(dialogue, "white: claim(p)") == {"tired"}
    dialogue.play_transcript("black: withdraw(p)\nwhite: claim(p)\nblack: why(p) @3")
    assert (dialogue.active_parts, dialogue.winner) == (("after",), "black")
    assert not dialogue.check("white: statement(q)")
    assert not dialogue.check("white: why(p) @1")


def test_an_embedding_returns_to_where_it_began(play):
    dialogue = play("embedding", "white: statement(p); black: statement(q); black: claim(r)")
    assert (dialogue.active_parts, dialogue.to_move) == (("inner",), ("white",))
    assert not dialogue.check("white: statement(s)")
    dialogue.play("white: concede(r) @3")
    assert (dialogue.active_parts, dialogue.winner, dialogue.ended) == (("main",), None, False)
    assert set(dialogue.stores["white"]["inner.commitments"]) == {"r"}
    assert set(dialogue.stores["white"]["commitments"]) == {"p", "q"}
    dialogue.play("white: statement(s)")
    assert dialogue.deciding_rules == {"ended": "limit"}


def test_a_shift_inside_an_embedding_still_returns(play):
    dialogue = play("relay", "white: claim(p); black: say(q)")
    assert (dialogue.active_parts, dialogue.ended, dialogue.outcome) == (("main",), False, None)


def test_a_sequence_goes_on_only_if_its_conditions_hold(play):
    assert broken(play("sequenced", ""), "a: claim(p)") == {"then"}
    stopped = play("sequenced", "a: say(q)")
    assert (stopped.ended, stopped.outcome) == (True, "q")
    dialogue = play("sequenced", "a: say(p)")
    assert (dialogue.active_parts, dialogue.ended, dialogue.outcome) == (("second",), False, None)
    dialogue.play_transcript("a: claim(p)\nb: concede(p) @2")
    assert (dialogue.ended, dialogue.winner) == (True, "a")


def test_a_part_can_follow_the_hosts_own_rules(play):
    dialogue = play("prologue", "init: initiate; resp: acknowledge; init: enquire(p); resp: deny")
    assert (dialogue.active_parts, dialogue.ended) == (("last",), False)
    dialogue.play("resp: say(q)")
    assert dialogue.ended


def test_each_round_starts_afresh_unless_stores_are_shared(play):
    script = "agent1: say(p); agent1: say(r); agent1: say(q)"
    dialogue = play("iterating", script)
    assert (list(dialogue.stores["agent1"]["round.heard"]), dialogue.ended) == (["q"], True)
    assert list(play("pooling", script).stores["agent1"]["heard"]) == ["p", "r", "q"]


def test_parallel_parts_go_their_own_ways(play):
    dialogue = play("abreast", "a: claim(p); a: right.claim(q); b: why(q) @2; b: concede(p) @1")
    assert (dialogue.statuses, dialogue.active_parts) == ({1: "in", 2: "out", 3: "in"}, ("right",))
    dialogue.play_transcript("a: retract(q) @3\nb: concede(q) @2")
    assert dialogue.ended


def test_parallel_parts_can_share_stores(play):
    dialogue = play("alongside", "white: statement(p); white: other.withdraw(p)")
    assert [list(dialogue.stores[player]["commitments"]) for player in dialogue.players] == [[], ["p"]]


def test_a_parts_secrets_stay_secret(play):
    dialogue = play("hiding", "white: knock")
    assert list(dialogue.view("white").stores["white"]["cards.hand"]) == ["king"]
    view = dialogue.view("black")
    assert "king" not in str([view.to_dict(), view.parameters, view.legal_moves(), view.imagine().to_dict()])


def test_a_part_that_cannot_seat_the_players_says_so(play):
    with pytest.raises(InputError, match="Part pair cannot begin"):
        play("crowded", "")


@pytest.mark.parametrize("name", sorted(set(game_names()) - {"withdraw"}))
def test_the_withdraw_game_lies_over_any_other(name):
    plain, overlaid = load_game(name).start(), load_game(f"{name}+withdraw").start()
    assert overlaid.to_move == plain.to_move
    overlaid.play(f"{plain.to_move[0]}: quit")
    assert (overlaid.deciding_rules["ended"], overlaid.legal_moves()) == ("withdraw", [])
    assert overlaid.to_dict()["stores"] == plain.to_dict()["stores"]


BARGAIN = "init: request(p); resp: challenge(p); init: defence(p, q); resp: reject(p); init: offer(p, r)"


def test_an_overlay_takes_the_turn_and_outlasts_a_shift():
    dialogue = after("pp0+withdraw", BARGAIN)
    assert broken(dialogue, "init: quit") == {"withdraw"}
    for last, outcome in [("resp: quit", None), ("resp: accept(p, r)", "deal(p, r)")]:
        dialogue.play(last)
        assert (dialogue.ended, dialogue.outcome) == (True, outcome)
        dialogue.undo()


@pytest.mark.parametrize(
    ("game", "transcript", "outcome"),
    [
        ("pp0", f"{BARGAIN}; resp: accept(p, r)", "deal(p, r)"),
        (EXAMPLES / "flood" / "monitors.pl", (EXAMPLES / "flood" / "night.txt").read_text(), "open_sluice"),
    ],
    ids=["pp0", "flood"],
)
def test_undo_fork_and_saving_cross_every_boundary(game, transcript, outcome, tmp_path):
    whole, dialogue, states = after(game, transcript), load_game(game).start(), []
    assert (whole.ended, whole.outcome) == (True, outcome)
    for move in whole.moves:
        states.append(snapshot(dialogue))
        dialogue.save(tmp_path / "saved.json")
        copies = [dialogue.fork(), load_dialogue(tmp_path / "saved.json")]
        for each in [dialogue, *copies]:
            each.play(move)
            assert snapshot(each) == snapshot(dialogue)
    while states:
        whole.undo()
        assert snapshot(whole) == states.pop()
