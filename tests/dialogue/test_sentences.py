"""A sentence that is typed again, a little differently, is recognised as the one already in the dialogue."""

import pickle

import pytest

from disputatio import Formula, InputError, load_game, parse_game
from disputatio.agents.sessions import Session
from disputatio.dialogue import restore_dialogue
from disputatio.dialogue.saving import borrowed_dialogue
from disputatio.dialogue.words import formula_words
from disputatio.reasoning import parse_theory

CHAT = parse_game("""game(chat, "Chat"). players([a, b, c]). turns(liberal, multiple).
locution(say(P:content), "{P}."). locution(speech(T:text), "{T}"). locution(whisper(To:player, P), "{P}.").
locution(pick(C:one_of(["Go home", stay])), "{C}.").
hide(quiet, whisper(To, _), [To], "Only the addressee hears a whisper.").""")
RULED = """game(ruled, "Ruled"). players([a, b]). locution(say(P), "{P}.").
forbid(taboo, say("The king is naked"), "Not that.").
"""


def after(game, *moves, **settings):
    dialogue = (load_game(game) if isinstance(game, str) else game).start(**settings)
    for move in moves:
        dialogue.play(move)
    return dialogue


def said(dialogue, move):
    return dialogue.move(dialogue.play(move)).said


def with_both_spellings():
    moves = ['white: statement("God exists")', 'black: statement("God exists.")']
    return restore_dialogue(after("dc").record() | {"moves": moves})


@pytest.mark.parametrize(
    "again", ["God exists", "God exists.", "god exists", " GOD  exists .", "God\u00a0exists"]
)
def test_a_circle_is_refused_however_it_is_spelt(again):
    opening = ['white: statement("God exists")', 'black: why("God exists")']
    dialogue = after(
        "dc", *opening, 'white: statement("The Bible is true")', 'black: why("the bible is true")'
    )
    (broken,) = dialogue.check(f'white: statement("{again}")').violations
    assert broken.message.startswith('That argues in a circle: "God exists" is itself under challenge')
    assert dialogue.trace(f'white: statement("{again}")')[0].violations == (broken,)


@pytest.mark.parametrize("stop", ["", "."])
def test_a_commitment_is_withdrawn_in_the_words_that_show_it(stop):
    wet, rained = f'"It is wet{stop}"', f'"It rained{stop}"'
    dialogue = after("dc", f"white: statement({wet})", f"black: why({wet})", f"white: statement({rained})")
    assert said(dialogue, 'black: withdraw("if It rained then It is wet")') == f"withdraw({rained} -> {wet})"
    assert not dialogue.holds("black", f"{rained} -> {wet}")


@pytest.mark.parametrize(
    "formula", ['~"A b"', "~~p", '(p & "Q r.") -> ~s', "~follows(c, [a, b])", "c since [a, b]", "owns(a, b)"]
)
def test_any_formula_is_recognised_by_its_words(formula):
    words = "".join(each.get("text", each.get("statement")) for each in formula_words(Formula(formula)))
    dialogue = after(CHAT, f"a: say(x | ({formula}))")
    assert said(dialogue, f"b: say({Formula.named(words)})") == f"say({Formula(formula)})"


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        ('"Die Straße ist naß"', '"DIE STRASSE IST NASS."', True),
        ('"Le café"', '"le cafe\\u0301"', True),
        ("上帝存在", '"上帝存在。"', True),
        ("safe", '"Safe."', True),
        ("safe", "Safe", False),
        ('"Le café"', '"Le cafe"', False),
        ('"It is now here"', '"It is nowhere"', False),
        ('"It is so"', '"It is so?"', False),
        ('"It is so"', '"It is so..."', False),
        ('"It is safe."', '"It is safe!"', True),
        ('"Ann\'s car"', '"Ann’s car"', True),
        ('"It is 5"', '"It is 5!"', False),
        ('"It is n"', '"It is n!"', False),
    ],
)
def test_what_counts_as_the_same(first, second, is_same):
    dialogue = after(CHAT, f"a: say({first})", f"b: say({second})")
    assert (dialogue.move(1).said == dialogue.move(2).said) == is_same


def test_sentences_come_from_parameters_theories_and_games():
    assert said(after("cb", white_thesis='"It is so"'), 'white: why("it is so.")') == 'why("It is so")'
    theory = parse_theory('premise("It rains"). defeasible(r, ["It rains"], "It is wet").')
    argued = said(after("liberal", theory=theory), 'P: argue("it is wet." since ["it rains"])')
    assert argued == 'argue("It is wet" since ["It rains"])'
    assert said(after(CHAT), 'a: pick("go home.")') == 'pick("Go home")'
    assert not after(parse_game(RULED)).check('a: say("the king is naked.")')


def test_free_speech_is_kept_as_typed():
    dialogue = after(CHAT, 'a: say("It is so")')
    assert said(dialogue, 'b: speech("it is so.") + say("it is so.")') == (
        'speech("it is so.") + say("It is so")'
    )


def test_the_first_spelling_in_a_move_stands_for_the_rest():
    assert said(after(CHAT), 'a: say("It is" & ~"it is.") + say("IT IS" | "Wet." | wet)') == (
        'say("It is" & ~"It is") + say("It is" | wet | wet)'
    )


def test_undo_forgets_a_spelling_and_a_fork_keeps_its_own():
    dialogue = after(CHAT, 'a: say("It is so")', 'b: say("It is not")')
    fork = dialogue.fork()
    dialogue.undo(), dialogue.undo()
    assert dialogue.check('a: say("IT IS SO")')
    assert said(dialogue, 'a: say("it is so.")') == 'say("it is so.")'
    assert said(fork, 'a: say("it is so.")') == 'say("It is so")'


def test_a_hidden_move_lends_its_spelling_only_to_its_audience():
    dialogue = after(CHAT, 'a: whisper(b, "The Butler did it")')
    meant = {name: dialogue.view(name).understood(f'{name}: say("the butler did it")').said for name in "abc"}
    assert meant == dict.fromkeys("ab", 'say("The Butler did it")') | {"c": 'say("the butler did it")'}
    assert said(dialogue.view("c").imagine(), 'c: say("the butler did it")') == meant["c"]
    dialogue.play('c: say("the butler did it")')
    assert "exact" not in dialogue.view("c").transcript()
    assert said(dialogue, 'c: say("THE BUTLER DID IT")') == meant["c"]


def test_secret_stores_and_parameters_lend_no_spelling():
    dark = after("cbv", white_dark='"I Am Guilty"')
    assert [dark.view(name).statement("i am guilty") for name in dark.players] == ['"i am guilty"'] * 2
    clued = after("alibi", clues='"The Boots are muddy"')
    seen = [clued.view(name).statement("the boots are muddy").functor for name in (*clued.players, None)]
    assert seen == ["The Boots are muddy", "the boots are muddy", "the boots are muddy"]


def test_a_saved_dialogue_keeps_both_its_spellings():
    dialogue = with_both_spellings()
    assert len(dialogue.stores["white"]["commitments"]) == 2
    replayed = after("dc")
    replayed.play_transcript(dialogue.transcript())
    assert replayed.moves == pickle.loads(pickle.dumps(dialogue)).moves == dialogue.moves


def test_a_borrowed_dialogue_has_the_moves_of_its_record_whatever_was_borrowed_before():
    record = with_both_spellings().record()
    first, second = record["moves"]
    for moves in [first], [first, second], [first], [first, "black: why(p)"], [first, second], []:
        assert borrowed_dialogue(record | {"moves": moves}).record() == record | {"moves": moves}
    assert borrowed_dialogue(record | {"moves": []}) is borrowed_dialogue(record | {"moves": [first]})


def test_an_exact_spelling_wins_and_a_doubtful_one_gets_a_message():
    dialogue = with_both_spellings()
    for ask in (dialogue.check, dialogue.play):
        with pytest.raises(InputError, match=r'could mean "God exists" or "God exists\."'):
            ask('white: withdraw("god exists")')
    assert said(dialogue, 'white: withdraw("God exists.")') == 'withdraw("God exists.")'


def test_a_typed_transcript_is_matched_and_then_needs_no_heading():
    dialogue = after("dc")
    dialogue.play_transcript('white: statement("It is so")\nblack: why("it is so.")')
    assert dialogue.transcript() == 'white: statement("It is so")\nblack: why("It is so")\n'


def test_a_session_reports_the_move_that_was_played():
    session = Session(after("dc", 'white: statement("It is so")'))
    assert str(session.play('why("it is so.")')[1]) == 'black: why("It is so")'


def test_a_withdrawal_that_takes_nothing_away_is_noticed():
    moves = ['white: statement("It is wet")', 'black: withdraw("It is wte")', 'white: withdraw("it is wet")']
    assert after("dc", *moves).idle_retractions() == {2: ('"It is wte"',)}
    several = after("h", "white: statement(p)", "black: statement(q)", "white: withdraw(p, r)")
    assert several.idle_retractions() == {3: ("r",)}


def test_a_parameter_may_be_an_ordinary_sentence():
    dark = ["It's late, and dark", "p -> q"]
    dialogue = after("cbv", white_thesis="God  exists.", white_dark=dark, black_dark="It rains")
    values = restore_dialogue(dialogue.record()).parameters
    assert (values["white_thesis"], values["black_dark"]) == ('"God exists."', '["It rains"]')
    assert values["white_dark"] == """["It's late, and dark", p -> q]"""


@pytest.mark.parametrize(
    ("name", "value"),
    [("white_thesis", "p &"), ("white_dark", "It rains, it pours"), ("move_limit", "a few")],
)
def test_an_error_names_its_parameter(name, value):
    with pytest.raises(InputError, match=f"he parameter {name}"):
        after("cbv", **{name: value})


def test_what_is_listed_from_a_vocabulary_is_legal():
    dialogue = after("dc", 'white: statement("It is so.")')
    listed = dialogue.legal_moves(['"it is so"', '"It is new"', '"it is new."'])
    assert all(dialogue.check(move) and dialogue.understood(move) == move for move in listed)
    assert [move.said for move in listed if move.name == "statement"] == ['statement("It is new")']
