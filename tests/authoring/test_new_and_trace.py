import json

import pytest

from disputatio import InputError, load_game
from disputatio.authoring import explain_move, lint, new_game, trace_transcript
from tests.games.generic import check_game
from tests.language.support import start


@pytest.mark.parametrize("name", ["mine", "My-game.pl", "débat"])
def test_a_new_game_works_as_it_is(tmp_path, name):
    file = new_game(tmp_path / name)
    assert not lint(file).problems
    assert load_game(file).name == file.stem
    check_game(file, seeds=[0], length=4)


def test_a_new_variant_extends_a_shipped_game_or_a_neighbour(tmp_path):
    first = new_game(tmp_path / "first", "DC")
    second = new_game(tmp_path / "second", str(first))
    assert "repstat" in second.read_text()
    assert load_game(second).locutions == load_game("dc").locutions


@pytest.mark.parametrize(
    ("name", "parent", "cause"),
    [
        ("taken", None, "there already"),
        ('a"b', None, "A game's name"),
        ("absent/mine", None, "Cannot write"),
        ("mine", "dcc", "Did you mean dc?"),
        ("mine", "elsewhere/dc.pl", "its own folder"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, name, parent, cause):
    (tmp_path / "taken.pl").write_text("mine")
    with pytest.raises(InputError, match=cause):
        new_game(tmp_path / name, parent)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("taken.pl", "mine")]


def test_a_move_is_explained_and_not_played():
    facts = """role(judge, a). store(s, shared, stack, hidden). initially(i, [add(a, p)], "S").
    effect(e, say(P), [remove(a, P), add(shared, s, P)], "S"). forbid(f, ask(P), "Not {P}.").
    after(g, [says(say(_))], [unassign(a, judge), assign(b, judge), end], "S")."""
    dialogue = start(facts)
    assert [line.strip() for line in explain_move(dialogue, "a: say(p)").splitlines()] == [
        "[e] removes p from a's c",
        "[e] adds p to the shared s",
        "[g] takes the role judge from a",
        "[g] gives b the role judge",
        "[g] the game ends",
    ]
    assert explain_move(dialogue, "a: ask(q)").strip() == "[f] Not q."
    assert explain_move(dialogue, "a: skip").strip() == "No rule fires."
    assert (dialogue.length, list(dialogue.stores["a"]["c"])) == (0, ["p"])


def test_a_transcript_is_traced_up_to_its_first_illegal_move():
    dialogue = load_game("liberal").start()
    text = (
        "\ufeff% Two names.\r\nann: claim(p)\r\n\r\nbob: why(p) @1\r\nann: why(q) @1 % no\r\nbob: why(r) @1"
    )
    first, second, third = trace_transcript(dialogue, text)
    assert "[commitment_claim] adds p to ann's commitments" in str(first)
    assert "[definition14] the winner is bob" in str(second)
    assert str(third).startswith("3. ann: why(q) @1  (illegal)\n    [r2] ")
    assert dialogue.length == 2


def test_the_commands(call):
    assert call("new", "mine").returncode == 0
    assert call("new", "mine").returncode == 2
    result = call("trace", "mine.pl", "-", "--json", stdin="white: claim(p)\nblack: retract(p)\n")
    played, refused = json.loads(result.stdout)
    assert played["fired"] == [{"rule": "commit", "changes": ["adds p to white's commitments"]}]
    assert (result.returncode, refused["violations"][0]["rule"]) == (1, "held")
    result = call("trace", "mine.pl", "-", stdin="white: claim(p)\nblack claim\n")
    assert (result.returncode, result.stdout) == (2, "")
    assert "<stdin>:2: " in result.stderr
