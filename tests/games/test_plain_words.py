"""Whoever argues in ordinary sentences sees no notation, in any shipped game."""

import re
from html import unescape
from random import Random

import pytest

from disputatio import Formula, Move, load_game
from disputatio.agents.prompts import chat_messages
from disputatio.agents.sessions import Session
from disputatio.agents.turns import Turn
from disputatio.dialogue import Locution, game_names
from disputatio.dialogue.rulebook import plain_sections
from disputatio.dialogue.words import message_words, plain
from disputatio.documents import Table
from disputatio.http.page_model import scene
from disputatio.interchange import to_aif
from disputatio.reasoning import parse_theory

SEEDS = range(2)
SAFE, AIRBAG, FAST = map(Formula.named, ["It is safe.", "It has an airbag", "It is fast!"])
VOCABULARY = [SAFE, ~SAFE, AIRBAG, FAST, Formula(f"~~{FAST}"), Formula(f"{AIRBAG} -> {SAFE}")]
VOCABULARY += [SAFE.since([AIRBAG]), (~SAFE.since([AIRBAG]).inference).since([FAST])]
THEORY = f"""premise({AIRBAG}). premise({FAST}). defeasible(r1, [{AIRBAG}], {SAFE}).
defeasible(r2, [{FAST}], ~{SAFE}). defeasible(r3, [{FAST}], ~r1)."""
NOTATION = re.compile(
    r"""[~&|\[\]"_@{}]|->|[a-z]\(|\bnot not\b|\br\d\b|\.[.?,]|safe\.\)|[!?]\.$|\.”[?,]"""
    # A rule's variable (but P and O may be players' names), or a term for which the game gives no words.
    r"|\b(?<!')[B-HJ-NQ-Z]\b|\b(?:against|won|lost|drawn|proved|offer|deal|votes|why|proposal|follows): "
)


def worded(value):
    """Every list of pieces in a scene, as text."""
    if isinstance(value, list) and value and all(is_piece(each) for each in value):
        yield plain(value)
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from worded(each)


def is_piece(value):
    return isinstance(value, dict) and not value.keys().isdisjoint(["text", "statement", "hole"])


def wrong_moves(dialogue, chance):
    for declared in dialogue.game.description.all_locutions:
        contents = tuple(chance.choice(VOCABULARY) for _ in declared.sorts)
        target = chance.randint(0, dialogue.length) if dialogue.game.has_replies else 0
        speaker = chance.choice(dialogue.to_move or dialogue.players)
        yield Move(speaker, (Locution(declared.name, contents),), target or None)


def shown(dialogue, chance):
    for _ in range(9):
        speakers = dialogue.to_move
        for move in wrong_moves(dialogue, chance):
            yield from (plain(message_words(each.message)) for each in dialogue.check(move).violations)
        player = chance.choice(speakers or dialogue.players)
        yield from worded(scene(Session(dialogue, held=(player,)), None))
        if not (move := dialogue.view(player).random_move(chance, VOCABULARY, width=2)):
            break
        dialogue.play(move)
    yield from dialogue.explain().splitlines()
    yield from (node["text"] for node in to_aif(dialogue)["nodes"] if node["type"] in "IL")


def started(name, **settings):
    game = load_game(name)
    given = {"formula": SAFE, "list": [AIRBAG, ~FAST]}
    open_ones = (each for each in game.description.parameters if not each.choices and each.name != "agenda")
    values = {each.name: given[each.takes] for each in open_ones if each.takes in given}
    return game.start(**values | settings)


def with_notation(texts):
    return sorted({text for text in texts if NOTATION.search(text)})


@pytest.mark.parametrize("name", game_names())
def test_no_game_shows_notation(name):
    assert with_notation(text for seed in SEEDS for text in shown(started(name), Random(seed))) == []


@pytest.mark.parametrize("name", ["liberal", "grounded", "grounded_discussion"])
def test_a_theory_shows_no_rules_name(name):
    dialogues = [started(name, theory=parse_theory(THEORY)) for _ in SEEDS]
    assert with_notation(text for seed in SEEDS for text in shown(dialogues[seed], Random(seed))) == []


def test_pictures_are_in_words():
    theory = parse_theory(THEORY)
    dialogue = load_game("liberal").start(theory=theory)
    dialogue.play_transcript(f"P: argue({SAFE} since [{AIRBAG}] by r1)\nO: argue(~r1 since [{FAST}]) @1")
    assert "Why (…)?" in dialogue.game.description.svg()
    for picture in (dialogue.svg(), dialogue.graph().svg(), theory.explain(SAFE).svg()):
        labels = " ".join(map(unescape, re.findall(r"<text[^>]*>([^<]*)<", picture)))
        assert "it does not follow from It has an airbag that It is safe" in " ".join(labels.split())
        assert with_notation([labels]) == []


def test_without_a_theory_a_rule_is_known_from_the_move_that_named_it():
    dialogue = load_game("liberal").start()
    dialogue.play_transcript("P: argue(safe since [airbag] by r1)\nO: argue(~r1 since [fast]) @1")
    assert "it does not follow from airbag that safe, since fast" in dialogue.explain()
    assert "it does not follow" in dialogue.graph().svg()
    dialogue.undo(), dialogue.undo()
    dialogue.play_transcript("P: argue(r1)\nO: argue(~r1 since [fast]) @1")
    assert "not r1, since fast" in dialogue.explain()


@pytest.mark.parametrize("name", game_names())
def test_rules_are_told_without_their_variables(name):
    dialogue = started(name)
    tables = [each for each in plain_sections(dialogue.game.description) if isinstance(each, Table)]
    assert with_notation(line for table in tables for _, lines in table.rows for line in lines) == []
    rules = chat_messages(Turn(dialogue.view(dialogue.players[0])))[0]["content"].partition("# Rules")[2]
    assert re.findall(r".*\b(?<!')[B-HJ-NQ-Z]\b.*", rules) == []
