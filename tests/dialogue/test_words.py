"""Formulas and moves in words, and the game's description from which they come."""

import json
import pickle

import pytest

from disputatio import Formula, GameError, Move, load_game, parse_game
from disputatio.authoring import describe, lint
from disputatio.dialogue.words import formula_words, message_words, plain_locution

SORTED = """game(g, "G"). players([a, b]).
locution(offer(N:integer(-5, 1000), X:number, T:text(3), A:argument), "{N} at {X}, {T}: {A}.").
locution(list(Ps:formulas), "All of {Ps}.")."""


def read(pieces):
    return "".join(piece.get("text", piece.get("statement")) for piece in pieces)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ('~"It rains" -> p & q', "if not It rains then (p and q)"),
        ("~follows(c, [a, b])", "it does not follow from a and b that c"),
        ("~follows(c, [a]) since [d]", "it does not follow from a that c, since d"),
        ("follows(c, [a | b]) & d", "(it follows from (a or b) that c) and d"),
        ("c since [a, b since [d]] by r", "c, since a and (b, since d), by the rule r"),
        ("~best_offer(ann, 9.50)", "not (best offer: ann, 9.5)"),
        ('~~"It is so."', "it is false that not It is so"),
        ("[p, q]", "p and q"),
        ("[]", "nothing"),
    ],
)
def test_a_formula_has_no_notation_in_words(formula, words):
    assert read(formula_words(Formula(formula))) == words


def test_a_kept_challenge_is_worded_as_one():
    assert read(formula_words(Formula('why("it rains")'), load_game("dc"))) == "a challenge to it rains"


DEBTS = """game(g, "G"). players([a, b]). store(book, shared, set, public). locution(lend(P), "I lend {P}.").
effect(e, lend(P), [add(shared, book, owes(hearer, P))], "It is noted.").
"""


def test_a_game_says_how_its_own_terms_read():
    game = parse_game(DEBTS + 'reads(owes(Who, P), "{Who} owes {P}").')
    assert read(formula_words(Formula('~owes(b, "A pen.")'), game)) == "not (b owes A pen)"
    assert '"Who owes P"' in str(game.description)
    assert "warning" not in str(lint(game))
    assert "Players will see the term owes/2" in str(lint(parse_game(DEBTS + 'reads(pen, "a pen").')))


@pytest.mark.parametrize(
    "fact",
    [
        'owes(W, W), "{W}"',
        'owes(a, P), "{P}"',
        'f(P), "{Q}"',
        'f(P), "{P} {P}"',
        'f(_), "{speaker}"',
        '~P, "{P}"',
    ],
)
def test_a_faulty_reading_is_refused_at_its_line(fact):
    with pytest.raises(GameError) as caught:
        parse_game(f"{DEBTS}reads({fact}).")
    assert caught.value.line == 3


def test_a_message_keeps_its_formulas_through_pickling():
    dialogue = load_game("dc").start()
    dialogue.play("white: statement(~p)")
    (broken,) = pickle.loads(pickle.dumps(dialogue.check("black: statement(~p)"))).violations
    assert broken.message == "Both players are already committed to ~p."
    assert read(message_words(broken.message)) == "Both players are already committed to not p."


def test_the_referees_sentences_lose_their_notation():
    dialogue = load_game("dc").start()
    dialogue.play('white: question(~"a & \\"b\\"" -> q)')
    (owed,) = dialogue.owed("black")
    assert read(message_words(owed.message)).startswith('The question whether (if not a & "b" then q) must')


def test_a_plain_locution_keeps_notation_but_unquotes_a_sentence():
    (locution,) = Move.parse('a: list("It rains", ~"It snows", p -> q)').locutions
    assert plain_locution(parse_game(SORTED), locution) == 'All of It rains; ~"It snows"; p -> q.'


def test_a_game_is_described_once_for_everyone():
    game = load_game("cbv")
    assert game.for_players.description is game.description is describe(game)
    assert json.loads(json.dumps(game.description.to_dict()))["name"] == "cbv"


def test_nothing_that_a_game_hands_out_can_be_changed():
    for game in (load_game("cbv"), load_game("cbv").for_players):
        with pytest.raises(AttributeError):
            game.name = "other"
        with pytest.raises(AttributeError):
            del game.players
        about = game.description
        for mapping in (game.stores, game.options, game.parameters, about.roles, about.notes, about.options):
            with pytest.raises(TypeError):
                mapping["new"] = "value"


def test_a_store_equals_only_what_hashes_like_it():
    dialogue = load_game("dc").start()
    dialogue.play("white: statement(p)")
    store = dialogue.stores["white"]["commitments"]
    assert [store == other for other in (("p",), ["p"], frozenset(["p"]))] == [True, False, False]
    assert hash(store) == hash(("p",))
