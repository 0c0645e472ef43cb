"""What version 0.1 saved opens whole, and is reviewed and exported as it was then."""

import json
import lzma
from pathlib import Path

import pytest

from disputatio import game_names
from disputatio.analysis import review
from disputatio.dialogue import restore_dialogue
from disputatio.interchange import to_aif

# Examples and random dialogues of every shipped game, each with what 0.1 answered about it.
RECORDS = json.loads(lzma.decompress(Path(__file__).with_name("saved_by_0_1.json.xz").read_bytes()))
GAMES = sorted({Path(each["saved"]["game"]["file"]).stem for each in RECORDS})


def records(game):
    return [each for each in RECORDS if Path(each["saved"]["game"]["file"]).stem == game]


def test_the_records_are_of_shipped_games():
    assert len(GAMES) == 27 and set(GAMES) <= set(game_names())


@pytest.mark.parametrize("game", GAMES)
def test_it_opens_whole_and_again_after_saving(game):
    for record in records(game):
        dialogue = restore_dialogue(record["saved"])
        position = dialogue.to_dict()
        assert position == restore_dialogue(dialogue.record()).to_dict()
        # Version 0.1 still gave someone the turn when a game had ended because nobody could move.
        expected = record["position"] | ({"to_move": []} if position["ended"] else {})
        assert {key: position[key] for key in expected} == expected
        assert not dialogue.game.undeclared


@pytest.mark.parametrize("game", GAMES)
def test_it_is_reviewed_and_exported_as_it_was(game):
    for record in records(game):
        dialogue = restore_dialogue(record["saved"])
        assert list(map(str, review(dialogue))) == record["review"], record["saved"]["moves"]
        exported = to_aif(dialogue)
        # Compound statements also carry their formulas, for which 0.1 had no key.
        for node in exported["nodes"]:
            node.pop("formula", None)
        assert exported == record["aif"], record["saved"]["moves"]


@pytest.mark.parametrize(
    ("rules", "moves", "stored"),
    [
        ("effect(e, x(_), [add(shared, s, voted(speaker))], S).", ["a: x(p)", "b: x(p)"], ["voted(speaker)"]),
        ("attacker(B, A) :- defeats(B, A). forbid(r, x(A), [attacker(_, A)], S).", ["a: x(p)"], []),
        ("forbid(r, x(P), [Ps = [P], consistent(Ps)], S).", ["a: x(p)"], []),
        ("effect(e, x(N), [E = N + 1, M is E], [add(shared, s, M)], S).", ["a: x(1)"], ["2"]),
        ("forbid(r, x(_), [not(holds(a, X)), holds(b, X)], S).", ["a: x(p)"], []),
        ("means(p, q). effect(e, x(P), [means(P, Q)], [add(shared, s, Q)], S).", ["a: x(p)"], ["q"]),
        ("commitments(P) :- atomic(P). require(r, x(P), [commitments(P)], S).", ["a: x(p)"], []),
        ("effect(e, x(N), [N > 1.0], [add(shared, s, N)], S).", ["a: x(2.0)", "b: x(2)"], ['"2.0"', "2"]),
        ("holds_joined(p, q). require(r, x(P), [holds_joined(P, _)], S).", ["a: x(p)"], []),
    ],
)
def test_an_authors_game_is_read_as_it_was(rules, moves, stored):
    head = "game(g, S). players([a, b]). store(c, each, set, public). store(s, shared, set, public).\n"
    text = f"{head}locution(x(P), S). {rules}".replace("S)", '"S")')
    saved = RECORDS[0]["saved"] | {"game": {"file": "g.pl", "text": text, "uses": {}}, "moves": moves}
    theory = "premise(p). premise(~p)."
    dialogue = restore_dialogue(
        saved | {"players": ["a", "b"], "parameters": {}, "options": [], "theory": theory}
    )
    assert list(restore_dialogue(dialogue.record()).stores["shared"]["s"]) == stored
