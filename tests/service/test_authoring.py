"""Games that clients write: checking them, verifying them and playing them."""

import pytest

from disputatio.dialogue import Game
from disputatio.dialogue.sources import text_source

NOTES = """game(notes, "Notes"). players([a, b]). store(kept, each, set, %s).
locution(note(P), "{P}."). effect(keep, note(P), [add(speaker, kept, P)], "It is kept.").
"""


def test_a_game_does_not_inherit_who_sees_what_from_one_that_was_dropped():
    def seen(visibility):
        dialogue = Game(text_source(NOTES % visibility, "notes")).start()
        return "kept" in dialogue.view("b").stores["a"]

    assert [seen(each) for each in ["public"] * 4 + ["private"] * 4] == [True] * 4 + [False] * 4


def test_a_dialogue_begins_with_given_moves(server):
    moves = ["white: question(p)", "black: statement(p)"]
    table = server.start(moves=moves)
    table.play("white: statement(q)")
    assert table.get("owner", "/export", format="record").json()["moves"] == [*moves, "white: statement(q)"]


@pytest.mark.parametrize(("move", "status"), [("black: statement(p)", 422), ("white: (", 400)])
def test_the_given_moves_must_be_legal(server, move, status):
    assert server.http.post("/dialogues", json={"game": "dc", "moves": [move]}).status_code == status
