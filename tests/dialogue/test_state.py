"""A dialogue keeps its state: through copies, newcomers, files and limits."""

import copy
import gc
import json
import pickle
import random

import pytest
from hypothesis import given, settings, strategies as st

from disputatio import (
    Formula,
    IllegalMoveError,
    InputError,
    LimitError,
    Theory,
    load_dialogue,
    load_game,
    parse_game,
)
from disputatio.dialogue import restore_dialogue
from disputatio.reasoning import parse_theory
from tests.dialogue.test_dialogue import played, rules
from tests.language.support import lowered

VOTES = "ann: vote(x)", "bob: vote(x)"
CLUB = """game(club, "Club"). players(at_least(2)). turns(liberal, single). store(said, each, set, public).
store(notes, shared, set, public). locution(say(P), "{P}"). effect(e, say(P), [add(speaker, P)], "S").
"""


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_dropping_a_copy_leaves_the_original(clone):
    dialogue = played("dc", "white: statement(p)", theory=Theory(premises=["p"]))
    for thing in (dialogue, dialogue.view("white"), dialogue.game, dialogue.settings):
        clone(thing)
    assert clone(dialogue.view("black")).to_dict() == dialogue.view("black").to_dict()
    other = clone(dialogue)
    other.play("black: withdraw(p)")
    del other
    gc.collect()
    assert played("dc", "white: why(p)").length == 1
    assert dialogue.play("black: why(p)") == 2


def test_a_view_that_is_copied_with_its_dialogue_follows_the_copy():
    dialogue = played("dc")
    other, view = copy.deepcopy([dialogue, dialogue.view("white")])
    other.play("white: why(p)")
    assert (view.length, dialogue.length) == (1, 0)
    with pytest.raises(pickle.PicklingError):
        pickle.dumps(dialogue.game._handle)


def test_nobody_is_to_move_once_nobody_can():
    dialogue = played("relevant", "P: claim(p)")
    for reply, waiting in [("concede", ()), ("why", ("P",)), ("concede", ())]:
        assert (dialogue.to_move, dialogue.ended) == (("O",), False)
        dialogue.play(f"O: {reply}(p) @1")
        assert dialogue.to_move == dialogue.view("P").to_move == dialogue.fork().to_move == waiting
        assert dialogue.ended == (not waiting)
        dialogue.undo()


def test_a_newcomer_cannot_reopen_an_ended_dialogue():
    dialogue = played("vote", *VOTES, candidates=["x", "y"])
    before = dialogue.to_dict()
    assert not dialogue.check("cy: vote(y)") and not dialogue.trace("cy: vote(y)")[0]
    with pytest.raises(IllegalMoveError):
        dialogue.play("cy: vote(y)")
    with pytest.raises(IllegalMoveError):
        dialogue.play_transcript("cy: vote(y)\ndi: vote(y)\ned: vote(y)")
    assert (dialogue.to_dict(), dialogue.ended, dialogue.outcome) == (before, True, "x")


def test_a_transcript_seats_its_speakers_from_the_start():
    dialogue = played("vote")
    dialogue.play_transcript("a: vote(x)\nb: vote(y)\nc: vote(y)\nd: vote(y)")
    whole, moves = dialogue.to_dict(), []
    while dialogue.length:
        moves.append(dialogue.undo())
        assert not dialogue.ended
    for move in reversed(moves):
        dialogue.play(move)
    assert dialogue.to_dict() == whole


@pytest.mark.parametrize("last", ["cy: vote(z)", "cy: vote("])
def test_a_refused_transcript_seats_only_those_who_spoke(last):
    dialogue = played("vote", candidates=["x", "y"])
    with pytest.raises((IllegalMoveError, InputError)) as caught:
        dialogue.play_transcript("\n\n".join([*VOTES, last]))
    assert caught.value.line == 5
    assert dialogue.to_dict() == played("vote", *VOTES).to_dict()


@pytest.mark.parametrize("game", ["fatio", "dc"])
def test_undo_goes_back_through_the_same_positions(game):
    said = {"fatio": "assert(p{})", "dc": "statement(p{})"}[game]
    dialogue, positions = played(game), []
    for number, speaker in enumerate(["ann", "bob", "ann"] if game == "dc" else ["ann", "bob", "cy", "di"]):
        positions.append(dialogue.to_dict())
        dialogue.play(f"{speaker}: {said.format(number)}")
    view, loaded = dialogue.view(dialogue.players[-1]), restore_dialogue(dialogue.record())
    for position in reversed(positions):
        dialogue.undo(), loaded.undo()
        assert dialogue.to_dict() == loaded.to_dict() == position
    assert view.player == ("black" if game == "dc" else None)


@pytest.mark.parametrize(
    "rule",
    [
        'effect(n, say(_), [player_count(N)], [add(shared, notes, N)], "S").',
        'outcome(o, quorum, [player_count(2)], "S").',
        'effect(n, say(P), [parameter(guest, X), not(player(X))], [add(shared, notes, P)], "S").'
        ' parameter(guest, cy, "S").',
        'effect(n, say(P), [speaker(X), next_player(X, Y)], [add(Y, P)], "S").',
    ],
)
def test_nobody_joins_if_that_would_change_the_past(rule):
    dialogue = parse_game(CLUB + rule).start()
    dialogue.play("ann: say(p)"), dialogue.play("bob: say(q)")
    assert rules(dialogue.check("cy: say(r)")) == ["speaker"]


@pytest.mark.parametrize("rule", ["", 'effect(n, say(all), [add(everyone, heard)], "S").'])
def test_newcomers_come_and_go_as_if_seated_from_the_start(rule):
    game, chance = parse_game(CLUB + rule), random.Random(1)
    dialogue = game.start()
    for _ in range(80):
        move = f"{chance.choice('abcdefgABC')}x: say({chance.choice(['p', 'q', 'r', 'all', 'p, q'])})"
        if dialogue.length and chance.random() < 0.35:
            dialogue.undo()
        elif dialogue.check(move) and dialogue.trace(move)[0] and chance.random() < 0.8:
            dialogue.play(move)
        seated = game.start(dialogue.players)
        seated.play_transcript(str(dialogue))
        assert dialogue.to_dict() == seated.to_dict()
        assert set(dialogue.players) - set(game.players) == {each.speaker for each in dialogue.moves}


def test_a_roll_of_the_players_does_not_keep_a_newcomer_out():
    dialogue = parse_game(CLUB + 'initially(i, [player(X)], [add(shared, notes, X)], "S").').start()
    for speaker in ("ann", "bob", "cy"):
        dialogue.play(f"{speaker}: say(p)")
    assert list(dialogue.stores["shared"]["notes"]) == ["ann", "bob", "cy"]


def test_a_saved_vote_that_a_newcomer_had_joined_opens_whole():
    players, moves = ["1 ann", "2 ann", "cy"], ["1 ann: vote(x)", "2 ann: vote(y)", "cy: vote(y)"]
    dialogue = restore_dialogue(played("vote").record() | {"players": players, "moves": moves})
    assert (list(dialogue.players), list(map(str, dialogue.moves)), dialogue.outcome) == (players, moves, "y")
    again = played("vote")
    again.play_transcript(dialogue.transcript())
    assert again.to_dict() == dialogue.to_dict()


@pytest.mark.parametrize(
    "form",
    ["{} ", "{}\t", "{}. ", "{}.", "{})", "({}) ", "[{}] ", "#{} ", "{}: ", "{} - ", "1.{} ", " {}a. "],
)
def test_a_number_is_no_part_of_a_speakers_name(form):
    moves = [f"{form.format(number)}ann: vote(x)" for number in (1, 2)]
    assert rules(played("vote", moves[0]).check(moves[1])) == ["one_ballot"]
    dialogue = played("vote")
    with pytest.raises(IllegalMoveError, match="one_ballot"):
        dialogue.play_transcript("\n".join(moves))
    assert dialogue.players == ("ann", "agent2")


@pytest.mark.parametrize("players", [["1", "2"], ["1.5", "2nd"], ["007 Bond", "008 Bond"], ['"1. a"', "b"]])
def test_players_may_be_named_with_numbers(players, tmp_path):
    dialogue = played("dc", players=players)
    first, second = dialogue.players
    dialogue.play_transcript(f"{first}: statement(p)\n2 {second}: why(p)")
    dialogue.save(tmp_path / "d.json")
    assert load_dialogue(tmp_path / "d.json").to_dict() == dialogue.to_dict()


def test_an_escaped_accent_is_composed():
    dialogue = played("dc", r'white: statement("cafe\u0301")')
    assert rules(dialogue.check('black: statement("café")')) == ["repstat"]
    assert Formula(r'"cafe\u0301"(x)') == "café(x)"
    theory = parse_theory(r"premise('cafe\u0301'). premise(café). premise('cafe\x301\'(x)).")
    assert theory.conclusions == ("café", "café(x)")


PIECES = [
    "e",
    "n",
    "é",
    "\u0301",
    "\u05b0",
    r"\u0301",
    r"\u0323",
    r"\n",
    r"\u001e",
    r"\u212b",
    r"\u1161",
    "\u1100",
]


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=4).map("".join), max_size=3))
def test_any_spelling_that_is_saved_loads(tmp_path_factory, names):
    dialogue = parse_game(CLUB + "% \t\u0301").start(["a", "b"])
    for name in names:
        dialogue.play(f'a: say("{name}")')
    dialogue.save(path := tmp_path_factory.getbasetemp() / "spelling.json")
    assert load_dialogue(path).to_dict() == dialogue.to_dict()


@pytest.mark.parametrize(
    "content", ["&".join(["p"] * 30_000), '"' + "\x01" * 20_000 + '"'], ids=["&", "escapes"]
)
def test_a_move_that_prints_past_the_limit_is_refused(content):
    with pytest.raises(LimitError, match="100,000 characters"):
        played("dc", f"white: statement({content})")


def test_a_theory_that_prints_past_a_limit_leaves_the_saved_file_alone(tmp_path):
    played("liberal", "P: claim(p)").save(path := tmp_path / "d.json")
    theory = Theory(defeasible=[("r", [f"f({n})" for n in range(4_100)], "p")])
    with pytest.raises(LimitError, match="would not load"):
        played("liberal", theory=theory).save(path)
    assert load_dialogue(path).length == 1


def deliberation():
    moves = "a: propose(o)", "a: skip", "b: why_propose(o) @1"
    options = list(load_game("deliberation").options)[:1]
    theory = Theory(premises=["p", '"a  b"'], defeasible=[("r", ["p"], "g")])
    return played(
        "deliberation", *moves, players=["a", "b", "c, jr"], options=options, theory=theory, goal="g"
    )


def test_a_transcript_carries_its_settings():
    dialogue = deliberation()
    for text in (dialogue.transcript(), dialogue.view("a").transcript(), json.dumps(dialogue.record())):
        again = played("deliberation")
        again.play_transcript(text)
        assert again.record() == dialogue.record()
    assert played("dc", "ann: why(p)").transcript() == "ann: why(p)\n"


def test_given_settings_win_and_another_game_takes_those_that_it_has():
    text = played("vote", "a: vote(x)", candidates="x").transcript()
    with pytest.raises(IllegalMoveError, match="candidates, which are y"):
        played("vote", candidates="y").play_transcript(text)
    club = parse_game(CLUB).start()
    club.play_transcript(text.replace("vote(x)", "say(x)"))
    assert club.players == ("a", "agent2")
    with pytest.raises(InputError, match="began with other settings"):
        played("vote", "a: abstain").play_transcript(text)


@pytest.mark.parametrize(
    ("line", "cause"), [("%! opton: r9", "line 2.*Did you mean option"), ("%! set: x", "NAME = VALUE")]
)
def test_a_bad_heading_is_named(line, cause):
    with pytest.raises(InputError, match=cause):
        played("liberal").play_transcript(f"%! game: liberal\n{line}")


def test_commands_take_a_heading_or_a_saved_dialogue(call, tmp_path):
    dialogue = deliberation()
    dialogue.save(tmp_path / "d.json")
    exported = call("export", "deliberation", "d.json", "--to", "transcript").stdout
    assert exported == dialogue.transcript()
    for arguments in (["deliberation", "-"], ["deliberation", "d.json"], ["d.json"]):
        assert json.loads(call("check", *arguments, "--json", stdin=exported).stdout) == dialogue.to_dict()
    traced = call("trace", "deliberation", "d.json")
    assert (traced.returncode, "3. b: why_propose(o) @1" in traced.stdout) == (0, True)
    assert "c, jr" in call("run", "deliberation", "--from", "d.json", "--max-moves", 0).stdout
    assert "check GAME FILE" in call("check", "dc").stderr


def test_a_heading_supplies_a_required_parameter(call, tmp_path):
    (tmp_path / "club.pl").write_text(CLUB + 'parameter(topic, "S").')
    assert call("check", "club.pl", "-", stdin="%! set: topic = p\na: say(p)").returncode == 0


def test_a_transcript_past_the_limit_is_refused_before_any_move(call):
    result = call("check", "dc", "-", stdin="white: statement(p)\n" * 600_000)
    assert (result.returncode, result.stdout) == (2, "")
    assert "<stdin>:500001: The dialogue would pass the limit of 500,000 moves." in result.stderr


GROWTHS = [
    'effect(g, say(P), [holds(speaker, X)], [add(speaker, f(P, X))], "S").',
    'effect(g, say(P), [holds(speaker, X), holds(speaker, Y)], [add(speaker, f(P, X, Y))], "S").',
    "store(s, shared, stack, public). initially(i, [L = [1,2,3,4,5,6,7,8,9], all(f(A, B, C), [member(A, L), "
    'member(B, L), member(C, L)], Big)], [add(shared, s, Big)], "S"). '
    'effect(g, say(P), [add(shared, s, P), pop(shared, s)], "S").',
]


@pytest.mark.parametrize("growth", ["", *GROWTHS], ids=["moves", "doubling", "squaring", "large values"])
def test_a_full_dialogue_refuses_the_move_and_stays_whole(growth):
    with lowered(DIALOGUE_MOVES=500, DIALOGUE_BYTES=5_000_000):
        dialogue = parse_game(CLUB + growth).start(["a", "b"])
        with pytest.raises(LimitError, match=r"5,000,000 bytes\.$" if growth else r"500 moves\.$"):
            for count in range(1000):
                dialogue.play(f"a: say(p{count})")
        assert dialogue.length == count and dialogue.memory < 5_500_000 and dialogue.legal_moves()
        assert restore_dialogue(dialogue.record()).to_dict() == dialogue.to_dict()
        dialogue.play(dialogue.undo())


def test_copies_of_one_item_take_memory_in_proportion():
    pushing = 'store(s, shared, queue, public). effect(g, say(_), [add(shared, s, x)], "S").'
    dialogue = parse_game(CLUB + pushing).start(["a", "b"])
    dialogue.play_transcript("a: say(p)\n" * 1000)
    half = dialogue.memory
    dialogue.play_transcript("a: say(p)\n" * 1000)
    assert dialogue.memory < 2.1 * half
    dialogue.undo()
    assert len(dialogue.stores["shared"]["s"]) == 1999


def test_a_theory_is_saved_only_if_it_will_load(tmp_path):
    with pytest.raises(LimitError, match="would not load"):
        Theory(defeasible=[("r", [f"f({n})" for n in range(4_100)], "p")]).save(tmp_path / "t.pl")


def test_every_command_takes_a_required_parameter_from_the_heading(call, tmp_path):
    (tmp_path / "club.pl").write_text(CLUB + 'parameter(topic, "S").')
    for words in (["trace"], ["review"], ["hint", "--player", "a"], ["acl", "write"]):
        assert call(*words, "club.pl", "-", stdin="%! set: topic = p\na: say(p)").stderr == ""


@pytest.mark.parametrize("players", [None, ["white", "black"]])
def test_a_newcomer_may_take_a_seat_after_saving_only_if_they_could_before(players):
    restored = restore_dialogue(load_game("dc").start(players=players).record())
    assert restored.check("Ann: statement(p)").legal == (players is None)
