"""Two dialogues that differ only in what a player may not see look the same to them, in every interface."""

import io
import json
import random
import re
from contextlib import redirect_stdout, suppress
from itertools import islice
from unittest.mock import patch

import pytest

import disputatio
from disputatio import Dialogue, IllegalMoveError, InputError
from disputatio.agents import TextAgent, Turn
from disputatio.agents.sessions import Session
from disputatio.analysis import hint
from disputatio.authoring.examples import examples, start_example
from disputatio.cli.keyboard import Keyboard
from disputatio.interchange import to_acl, to_xaif
from tests.language.test_audience import HOST, REPLIES, TALK
from tests.service.test_mcp import connected, start

WORDS = ["p", "q", "0", "1"]
SHIPPED = map(disputatio.load_game, disputatio.game_names())
GAMES = {game.name: game for game in SHIPPED if game.has_secrets or game._hiding_options}
TEXTS = {"talk": TALK, "replies": REPLIES, "host": HOST}
GAMES |= {name: disputatio.parse_game(text) for name, text in TEXTS.items()}


def replayed(dialogue, moves, **changes):
    parameters = dict(dialogue.settings.parameters) | changes
    other = Dialogue(dialogue.game, dialogue.players, None, dialogue.options, parameters)
    other.play_transcript("\n".join(map(str, moves)))
    return other


def disclosed(dialogue, player):
    """What the rules tell the player, read from the referee's dialogue and the game's declarations."""
    stores = [
        [
            list(held[owner][name])
            for owner in held
            for name in held[owner]
            if (dialogue.game.stores[name].visibility, owner) in [("public", owner), ("private", player)]
        ]
        for held in map(dialogue.stores_after, range(dialogue.length + 1))
    ]
    return stores, dialogue.to_move, dialogue.ended, dialogue.winner, dialogue.outcome


def changed(dialogue, player, chance):
    """The dialogue with one secret changed: a parameter that is not announced, or a hidden move."""
    moves = dialogue.moves
    for name, value in dialogue.parameters.items():
        if not dialogue.game.parameters[name].announced:
            with suppress(InputError, IllegalMoveError):
                other = f"[{', '.join([*value.parts, 'plum'])}]" if value.startswith("[") else "plum"
                other = int(value) + 1 if value.isdecimal() else other
                yield replayed(dialogue, moves, **{name: other})
    for number in dialogue.view(player).hidden_moves:
        old = moves[number - 1]
        legal = replayed(dialogue, moves[: number - 1]).legal_moves(["P", "plum", "7"], player=old.speaker)
        for new in chance.sample(legal, min(len(legal), 8)):
            with suppress(IllegalMoveError):
                other = replayed(dialogue, [*moves[: number - 1], new, *moves[number:]])
                if new != old and other.view(player).moves == dialogue.view(player).moves:
                    yield other


def twins(game):
    for seed in range(80):
        chance = random.Random(seed)
        given = [each for each in examples(game) if each.moves and not each.given("theory/1")]
        base = start_example(game, chance.choice(given)) if given else game.start()
        options = [*base.options, *filter(None, game._hiding_options)]
        dialogue = Dialogue(game, base.players, None, options, base.settings.parameters)
        for _ in range(chance.randint(2, 5)):
            # Nobody can make a clock's move through the servers.
            listed = dialogue.legal_moves(WORDS, width=1)
            if legal := [move for move in listed if move.speaker not in dialogue.clocks]:
                dialogue.play(chance.choice(legal))
        player = chance.choice([*Session(dialogue).seats, None])
        for other in changed(dialogue, player, chance):
            # A hidden move is hidden from the start, so the two must have been alike all along.
            if all(
                disclosed(replayed(dialogue, dialogue.moves[:n]), player)
                == disclosed(replayed(other, other.moves[:n]), player)
                for n in range(dialogue.length + 1)
            ):
                yield dialogue, other, player
                break


def attempts(dialogue):
    targets = ["", *(f" @{number}" for number in range(1, dialogue.length + 1))]
    names = [name.rpartition(".")[2] for name in dialogue.game.locutions][:4]
    return [f"{name}(p){at}" for name in names for at in targets[: 1 + 3 * dialogue.game.has_replies]]


def in_python(dialogue, player):
    view = dialogue.view(player)
    imagined = view.imagine()
    yield view.to_dict(), view.transcript(), view.tree(), view.svg(), view.reply_kinds, view.roles
    yield view.meanings_of(range(1, view.length + 1)), view.graph().svg(), to_xaif(view), to_acl(view)
    yield view.legal_moves(), view.owed(), view.deciding_rules, view.active_parts, view.parameters
    yield view.explain(), view.deadlines
    yield imagined.to_dict(), imagined.memory, [(imagined.undo(), imagined.to_dict()) for _ in view.moves]
    if player:
        yield [str(view.check(f"{player}: {each}")) for each in attempts(dialogue)]
        yield TextAgent(str).prompt(Turn(view)), hint(view, within=1).to_dict()


def at_the_keyboard(dialogue, player):
    """Moves are announced as an agent's are. No legal move is typed, since it might reveal the secret."""
    growing = replayed(dialogue, [])
    keyboard = Keyboard(Session(growing, held=(player,) if player else ()), tracing=True)
    keyboard.keeps_secrets = True
    refused = [each for each in attempts(dialogue) if not (player and dialogue.check(f"{player}: {each}"))]
    typed = "\n".join(["/show", "/explain", "/moves", "/rules", *refused])
    with redirect_stdout(io.StringIO()) as printed, patch("sys.stdin", io.StringIO(typed)):
        for move in dialogue.moves:
            growing.play(move)
            keyboard.announce(move)
        keyboard.run()
    return printed.getvalue()


def settings(name, dialogue):
    game = {"game_text": TEXTS[name]} if name in TEXTS else {"game": name}
    given = dict(dialogue.settings.parameters)
    return game | {"players": list(dialogue.players), "options": list(dialogue.options), "parameters": given}


def over_http(server, name, dialogue, player):
    table, who = server.start(**{"game": None} | settings(name, dialogue), seed=0), player or "owner"
    with table.events(who) as events:
        yield next(events)
        for move in dialogue.moves:
            table.play(str(move))
            for event in events:
                yield event
                if event[0] == "position":
                    break
    routes = ["", "/scene", "/moves", "/game", "/explanation", "/schema", "/seats", "/summary"]
    yield from (table.get(who, route).text for route in routes)
    yield from (table.get(who, "/scene", at=at).text for at in range(dialogue.length))
    yield from (
        table.get(who, "/export", format=each).text for each in ["transcript", "aif", "tree", "graph"]
    )
    yield from (table.send("POST", who, "/check", json={"move": each}).text for each in attempts(dialogue))


def over_mcp(call, name, dialogue, player):
    """A client with every seat sees as an onlooker, unless it names one."""
    key = start(call, **settings(name, dialogue))
    for move in dialogue.moves:
        answer = call("play_move", dialogue=key, move=str(move))
        yield re.split("(?m)^(Owed|Legal moves|legal_moves)", answer)[0]
        shown = call("show_position", dialogue=key, player=player or "")
        yield shown if player else shown.partition("Legal moves")[0]
    if player:
        yield call("legal_moves", dialogue=key, player=player)
        yield call("explain_dialogue", dialogue=key, player=player)
        yield from (call("check_move", dialogue=key, move=f"{player}: {each}") for each in attempts(dialogue))
    call("close_dialogue", dialogue=key)


@pytest.fixture(scope="module")
def call():
    with connected() as call:
        yield call


@pytest.mark.parametrize("name", GAMES)
def test_twins_look_the_same_through_every_door(name, server, call):
    pairs = list(islice(twins(GAMES[name]), 4))
    assert len(pairs) == 4
    for index, (one, other, player) in enumerate(pairs):
        assert one.record() != other.record()

        def shown(dialogue, player=player, served=index == 0):
            doors = [list(in_python(dialogue, player)), at_the_keyboard(dialogue, player)]
            if served:
                doors += [list(over_http(server, name, dialogue, player))]
                doors += [list(over_mcp(call, name, dialogue, player))]
            # The two are served at different times.
            return re.sub(r'(due|seconds_left)\\?": ?[\d.]+', "", json.dumps(doors, default=repr, indent=1))

        assert shown(one) == shown(other)


def test_a_move_is_sent_again_when_it_is_revealed(server):
    table = server.start("debate")
    table.play("pro: speech(yes)")
    with table.events("con") as events:
        assert next(events) == ("move", {"number": 1, "move": "pro: speech(...)"})
        next(events)
        table.play("con: speech(no)")
        revealed = ("reveal", {"number": 1, "move": "pro: speech(yes)"})
        assert [next(events), next(events)[0]] == [revealed, "move"]
    with table.events("con", Last_Event_ID="1") as events:
        assert next(events) == revealed
    assert table.get("con", "/export", format="record").status_code == 403
