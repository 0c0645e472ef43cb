import json
from xml.etree import ElementTree

import pytest

from disputatio import GameError, game_names, parse_game
from disputatio.authoring import describe
from tests.language.support import HEAD


@pytest.mark.parametrize("name", game_names())
def test_every_rule_of_every_game_is_described(name):
    description = describe(name)
    text = description.text(10_000)
    assert all(rule.id in text and rule.sentence in text and rule.meaning for rule in description.rules)
    assert all(note in text for notes in description.notes.values() for note in notes)
    assert all("{" not in rule.meaning for rule in description.rules)
    assert json.loads(json.dumps(description.to_dict()))["name"] == name


@pytest.mark.parametrize(
    ("fact", "meaning"),
    [
        ("forbid(r, say(P), [holds(hearer, ~P)]", "illegal if ~P is in the hearer's c"),
        (
            "require(r, skip, [move(N)], [any([N + 1 > 2, [ended, not(said(skip))]]), ended]",
            "where this is move N of the game, legal only if (N+1 is more than 2 or (the game has ended and "
            "not (someone has said skip))) and the game has ended",
        ),
        ("opening(r, [say(_), skip]", "the first move must contain say(_), or skip"),
        ("effect(r, say(P), [add(a, (q since [P])), end]", "add q since [P] to a's c; end the game"),
        ("wins(r, W, [holds(W, p)]", "W wins if p is in W's c"),
        ("always(r, [consistent(a)]", "it should always be that what is in a's c is consistent"),
        ("attack(r, ask(P), say(P)", "attacks say(P)"),
    ],
)
def test_a_rule_in_words(fact, meaning):
    assert describe(parse_game(f'{HEAD}{fact}, "S").')).rules[0].meaning == meaning


def test_a_locution_has_its_own_rules():
    why = next(each for each in describe("dd").locutions if each.name == "why")
    assert (why.form, why.words, why.reading) == ("why(P)", "Why P?", "Why {0}?")
    assert "logchall" in [rule.id for rule in why.requirements]
    assert [rule.id for rule in (*why.effects, *why.demands)] == ["cry", "chall"]
    assert describe("dd").extends == ("dc",)


def test_a_combined_game_describes_its_parts():
    game = describe(parse_game('game(host, "Host"). part(talk, dc, [stores(shared)]).'))
    assert game.all_locutions == describe("dc").locutions
    assert "Part talk: Mackenzie's DC (dc)" in game.text()


def test_the_reply_diagram_has_prakkens_table():
    game = describe("liberal")
    attacks = {(each.reply_key, each.target_key) for each in game.replies if each.kind == "attack"}
    assert attacks == {
        ("why/1", "claim/1"),
        ("argue/1", "why/1"),
        ("why/1", "argue/1"),
        ("argue/1", "argue/1"),
    }
    words = "".join(ElementTree.fromstring(game.svg()).itertext())
    assert (words.count("attacks"), words.count("surrenders"), words.count("claim")) == (4, 3, 1)


def test_what_an_author_wrote_stays_text():
    game = describe(parse_game(HEAD + r'note(n, "<script>|[x](y)\e[2J\n# z").'))
    assert r"\<script>\|\[x\](y) \[2J \# z" in game.markdown()
    assert "\x1b" not in game.text()


def test_the_command(call, tmp_path):
    assert "[quest] the next move must contain statement(P)" in call("describe", "dc").stdout
    assert call("describe", "dc", "--markdown").stdout.startswith("# Mackenzie's DC (dc)\n")
    assert json.loads(call("describe", "dc", "--json").stdout)["players"] == ["white", "black"]
    assert call("describe", "dc", "--svg", "dc.svg").returncode == 0
    assert "answers" in (tmp_path / "dc.svg").read_text()


def test_a_purpose_is_inherited_and_must_be_one_of_the_list():
    assert parse_game('game(mine, "Mine"). extends(np0).').description.purpose == "negotiation"
    with pytest.raises(GameError, match="agent_protocol"):
        parse_game('game(mine, "Mine"). extends(np0). purpose(fun).')
