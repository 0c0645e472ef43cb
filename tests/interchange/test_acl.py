import random
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from disputatio import IllegalMoveError, InputError, Move, load_game
from disputatio.dialogue.sources import game_names
from disputatio.errors import LimitError
from disputatio.interchange import Message, from_acl, parse_messages, play_acl, to_acl

RESTAURANT = Path(__file__).parents[2] / "examples" / "restaurant.txt"
WEATHER = """(inform
  :sender (agent-identifier :name j)
  :receiver (set (agent-identifier :name i))
  :content
    "weather (today, raining)"
  :language Prolog)
"""


def sent(rest, sender="a", performative="inform"):
    return f"({performative} :sender (agent-identifier :name {sender}) {rest})\n"


def played(game, transcript):
    dialogue = load_game(game).start()
    dialogue.play_transcript(transcript)
    return dialogue


def test_the_restaurant_dialogue_survives_a_round_trip():
    original = played("fatio", RESTAURANT.read_text())
    copy = load_game("fatio").start()
    play_acl(copy, to_acl(original))
    assert copy.length == 7
    assert copy.to_dict() == original.to_dict()


@pytest.mark.parametrize("name", game_names())
def test_every_game_survives_a_round_trip(name):
    dialogue, chance = load_game(name).start(), random.Random(1)
    while dialogue.length < 6 and (moves := dialogue.legal_moves(["p", "~p", '"a \\"b\\", é"'])):
        dialogue.play(chance.choice(moves))
    assert tuple(from_acl(to_acl(dialogue))) == dialogue.moves


def test_a_move_of_several_locutions_keeps_them_and_the_numbering():
    dialogue = played("h", "white: statement(p)\nblack: withdraw(p) + why(p)\nwhite: withdraw(p)")
    text = to_acl(dialogue)
    assert [each.performative for each in parse_messages(text)] == [
        "statement",
        "withdraw",
        "why",
        "withdraw",
    ]
    assert tuple(from_acl(text)) == dialogue.moves


def test_messages_can_arrive_one_at_a_time():
    here, there = load_game("liberal").start(), load_game("liberal").start()
    for move in ["P: claim(p)", "O: why(p) @1", "P: argue(p since [q]) @2", "O: concede(p) @1"]:
        play_acl(there, to_acl(here, start=here.play(move)))
    assert there.moves == here.moves


@pytest.mark.parametrize(
    "text",
    [
        WEATHER,
        "\ufeff" + WEATHER.replace("\n", "\r\n"),
        " ".join(WEATHER.split()).replace("(agent", "( agent"),
        WEATHER.replace("inform", "INFORM").replace(":sender", ":Sender").replace("(set", "(SET"),
        WEATHER.replace('"weather', "“weather").replace(')"', ")”"),
        WEATHER.replace('"weather', '#24"weather').replace(')"', ")"),
    ],
)
def test_the_papers_message_however_it_is_typed(text):
    assert parse_messages(text) == [
        Message("inform", "j", ("i",), "weather (today, raining)", {"language": "Prolog"})
    ]
    assert from_acl(text) == [Move.parse("j: inform(weather(today, raining))")]


def test_a_platforms_messages_play_as_fipa():
    agent = '( agent-identifier :name "{}@host:1099/JADE" :addresses (sequence http://host:7778/acc ))'
    text = f"""(QUERY-IF :sender {agent.format("dam")} :content "((level \\"high\\"))" :language fipa-sl
                :reply-with q1 :reply-by 20020101T120000000Z :X-hops 2)
               (ACCEPT-PROPOSAL :sender {agent.format("town")} :content "open, 3" :in-reply-to q1)"""
    dialogue = load_game("fipa").start()
    play_acl(dialogue, text)
    assert dialogue.transcript() == 'dam: query_if("((level \\"high\\"))")\ntown: accept_proposal(open, 3)\n'
    assert from_acl(text)[1].target == 1


def test_conversations_are_never_mixed():
    text = sent(':content "p" :conversation-id c1') + sent(':content "q" :conversation-id c2')
    assert from_acl(text, conversation="c2") == [Move.parse("a: inform(q)")]
    with pytest.raises(InputError, match="2 conversations"):
        from_acl(text)
    with pytest.raises(InputError, match="no conversation named c3"):
        from_acl(text, conversation="c3")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: inform(p)", r"Expected \("),
        (")", r"Expected \("),
        ("()", "performative"),
        ("(inform :content p", "closing bracket"),
        ('(inform :content "p)', "never closed"),
        ('(inform :content #99"p)', "99 bytes"),
        ('(inform :content #1"é)', "1 bytes"),
        ("(inform :content #p)", "number of bytes"),
        ('(inform :content "p")', "needs a :sender"),
        ("(inform :sender a)", "agent-identifier"),
        (sent(":receiver (agent-identifier :name b)"), "receivers"),
        (sent(":content (p)"), "quotation marks"),
        (sent(':contnet "p"'), "Did you mean content"),
        (sent(':content "p" :content "q"'), "twice"),
        (sent(":content"), "no value"),
        (sent(':content "((done a))"'), "give its :language"),
        (sent(':content "p) + retract(q"'), "must be formulas"),
        (sent(':content "p) %"'), "must be formulas"),
        (sent(':content "_"'), "no holes"),
        (sent(":in-reply-to m1"), "no earlier one"),
        (sent(":X-continues m1"), "continues m1"),
        (sent(":reply-with m1") + sent(":X-continues m1", "b"), "not b's move"),
        (sent("", performative="skip+skip"), "cannot name a locution"),
        (sent("", sender="shared"), "shared"),
        (sent("", "a@x:1/JADE") + sent("", "a@y:1/JADE"), "both be the player a"),
    ],
)
def test_bad_input_is_named_with_its_place(text, cause):
    with pytest.raises(InputError, match=cause) as raised:
        from_acl("\n\n" + text, "log.acl")
    assert (raised.value.source, raised.value.line) == ("log.acl", 2 + len(text.splitlines()))


def test_deep_nesting_is_refused():
    with pytest.raises(LimitError):
        parse_messages("(" * 100_000)


def test_an_illegal_move_has_the_line_of_its_message():
    dialogue = load_game("fatio").start()
    with pytest.raises(IllegalMoveError) as raised:
        play_acl(dialogue, (sent('\n:content "p"', performative="assert") + "\n") * 2)
    assert (raised.value.line, raised.value.verdict.violations[0].rule, dialogue.length) == (4, "f1", 1)


WORDS = st.text('ab"\\()#:-1 \né“”', max_size=6)
VALUES = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=3).map(tuple), max_leaves=5)


@settings(max_examples=100)
@given(WORDS, st.lists(WORDS, max_size=2), WORDS, VALUES)
def test_any_text_stays_text(sender, receivers, content, value):
    message = Message("inform", sender, tuple(receivers), content, {"x-note": value})
    assert parse_messages(f"{message}\n{message}") == [message, message]


def test_damaged_messages_are_read_or_refused():
    chance = random.Random(0)
    whole = to_acl(played("liberal", 'P: claim("é")\nO: why("é") @1'), conversation="c")
    pieces = [*'()"\\#:@%+_ \n\0', '#2"', "()", ":X-continues m1", ":content", "(set)", ""]
    refused = 0
    for _ in range(2000):
        text = whole
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(text))
            text = text[:place] + chance.choice(pieces) + text[place + chance.choice([0, 1, 8]) :]
        try:
            moves = from_acl(text)
        except InputError:
            refused += 1
        else:
            assert [Move.parse(str(move)) for move in moves] == moves
    assert 0 < refused < 2000


def test_the_commands_undo_each_other(call):
    written = call("acl", "write", "fatio", RESTAURANT, "--conversation", "lunch").stdout
    read = call("acl", "read", "fatio", "-", stdin=written)
    assert read.stdout.splitlines() == RESTAURANT.read_text().splitlines()[1:]
    illegal = call("acl", "read", "fatio", "-", stdin=WEATHER)
    assert (illegal.returncode, illegal.stdout) == (1, "")
    assert "<stdin>:1: illegal move" in illegal.stderr
    assert call("acl", "read", "fatio", "-", stdin="(inform").returncode == 2
