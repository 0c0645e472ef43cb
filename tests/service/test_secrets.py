"""Whatever is private or hidden here has a name with `secret_` in it, and is looked for in every answer."""

import json
import re
from typing import get_args

import pytest

from disputatio.http.routes.dialogues import Format
from tests.language.test_secrets import RIDDLE
from tests.service.servers import Server

CARDS = """
game(cards, "Cards").
players([a, b]).
store(table, each, set, public).
store(hand, each, set, private).
store(deck, shared, stack, hidden).
parameter(a_hand, [], "The first hand.").
parameter(b_hand, [secret_b_default], "The second hand.").
parameter(deck, [secret_deck_default], "The deck.").
locution(show(C), "I show {C}.").
locution(guess(C), "Do you have {C}?").
locution(draw, "I draw.").
locution(peek, "I peek.").
locution(add_up, "I add up the deck.").
initially(deal, [parameter(a_hand, Cs), member(C, Cs)], [add(a, hand, C)], "Deal.").
initially(deal, [parameter(b_hand, Cs), member(C, Cs)], [add(b, hand, C)], "Deal.").
initially(deal, [parameter(deck, Cs), member(C, Cs)], [add(shared, deck, C)], "Deal.").
require(held, show(C), [holds(speaker, hand, C)], "{C} is not in your hand.").
effect(shown, show(C), [add(speaker, C)], "It goes on the table.").
effect(drawn, draw, [top(shared, deck, C)], [add(speaker, hand, C), pop(shared, deck)], "Take the top card.").
forbid(no_peeking, peek, [holds(hearer, hand, C), holds(shared, deck, D)], "You would see {C} and {D}.").
effect(sum, add_up, [holds(shared, deck, C), grow(9)], [add(speaker, C)], "This rule is broken.").
grow(N) :- M is N * N, grow(M).
commitments([]).
means(show(_), nothing).
means(guess(_), nothing).
means(draw, nothing).
means(peek, nothing).
means(add_up, nothing).
"""
GUESS = """
game(guess, "Guess").
players([a, b]).
announce([]).
parameter(word, none, "The word to guess.").
locution(ask(W), "Is it like {W}?").
locution(say(W), "It is {W}.").
locution(add_up, "I add one to it.").
store(sums, each, set, public).
require(right, say(W), [parameter(word, W)], "That is not it.").
effect(sum, add_up, [parameter(word, W), grow(9)], [add(speaker, W)], "This rule is broken.").
grow(N) :- M is N * N, grow(M).
commitments([]).
means(ask(_), nothing).
means(say(_), nothing).
means(add_up, nothing).
"""
DEAL = {"a_hand": ["open_card", "secret_a"], "deck": ["secret_deck", "secret_drawn"]}
ATTEMPTS = ["peek", "add_up", "show(other)", "show(Secret_A)", "a: peek", "b: peek", "unknown"]


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secret_folder")
    (folder / "cards.pl").write_text(CARDS)
    with Server(folder, "--game", folder / "cards.pl") as server:
        yield server
    assert "secret_" not in server.output


def all_that_is_told(table, who):
    answers = [table.server.http.get(path) for path in ("/games", "/games/cards", "/games/cards/diagram")]
    paths = table.server.http.get("/openapi.json").json()["paths"]
    routes = [
        path.removeprefix("/dialogues/{id}") for path in paths if "{id}" in path and "get" in paths[path]
    ]
    # The stream is read below, and only a player may ask for a hint.
    apart = {"/events", "/hint"} if who in (None, "owner") else {"/events"}
    answers += [table.get(who, route) for route in routes if route not in apart]
    answers += [table.get(who, route, at=at) for route in ("", "/scene") for at in range(3)]
    answers += [table.get(who, "/moves", vocabulary="other"), table.get(who, "/moves", templates=True)]
    exports = {each: table.get(who, "/export", format=each) for each in get_args(Format)}
    assert all(answer.is_success for format, answer in exports.items() if format != "record")
    assert [(str(answer.url), answer.text) for answer in answers if not answer.is_success] == []
    for route in ("/check", "/moves"):
        answers += [table.send("POST", who, route, json={"move": move}) for move in ATTEMPTS]
    answers += [
        table.send("POST", who, "/picks", json={"template": f"{who}: {x}(_)"}) for x in ("guess", "say")
    ]
    with table.events(who) as events:
        streamed = [next(events) for _ in range(len(table.get(who).json()["moves"]) + 1)]
    return "".join(answer.text for answer in (*answers, *exports.values())) + json.dumps(streamed)


def secrets_in(text):
    return set(re.findall(r"secret_[a-z_]+", text))


def test_private_and_hidden_stores_leak_through_no_route(host):
    table = host.start("cards", parameters=DEAL, public=True)
    table.play("a: show(open_card)", "b: draw")
    own = {"a": {"secret_a"}, "b": {"secret_b_default", "secret_drawn"}, "owner": set(), None: set()}
    for who, expected in own.items():
        assert secrets_in(all_that_is_told(table, who)) == expected
    table.play("a: guess(other)")
    assert secrets_in(all_that_is_told(table, "b")) == own["b"]


def test_an_unannounced_parameter_is_a_secret_even_if_every_store_is_public(host):
    table = host.start(None, game_text=GUESS, parameters={"word": "secret_word"}, public=True)
    table.play("a: ask(one)", "b: ask(two)")
    for who in ("a", "b", None):
        assert secrets_in(all_that_is_told(table, who)) == set()


def test_an_agents_failure_tells_no_secret(host):
    broken = CARDS + 'demand(must, guess(_), [add_up], "Add up.").'
    table = host.start(None, game_text=broken, parameters=DEAL, agents={"b": "random"})
    table.play("a: guess(other)")
    told = (
        "The dialogue has stopped. b, the agent random, makes no move. A rule of the game could not be run."
    )
    assert table.when_agents_are_done("a")["agent_problem"] == told


@pytest.mark.parametrize(
    "start",
    [
        {"game": "cbv", "parameters": {"black_dark": ["secret_dark"]}},
        {"game": "cbv+withdraw"},
        {"game": None, "game_text": CARDS},
    ],
)
def test_only_the_owner_who_supplied_the_secrets_gets_the_record(host, start):
    table = host.start(**start, players=["a", "b"], public=True)
    statuses = [table.get(who, "/export", format="record").status_code for who in ("a", "b", None, "owner")]
    assert statuses == [403, 403, 401, 200]
    assert "secret_dark" not in table.get("b", "/scene").text + table.get("b", "/game").text


def test_an_agent_in_a_guests_seat_does_not_know_a_secret_default(host):
    riddle = RIDDLE.replace("swordfish", "secret_answer") + "means(say(W), asserts(W)). means(skip, nothing)."
    table = host.start(None, game_text=riddle)
    assert table.send("PUT", "a", "/agent", json={"agent": "strategist"}).is_success
    table.when_agents_are_done("a")
    table.play("b: skip")
    assert table.when_agents_are_done("a")["position"] == 3
    assert secrets_in(all_that_is_told(table, "b")) == set()


def test_no_change_of_seat_shows_a_guest_anothers_secrets(host):
    table = host.start("cards", parameters=DEAL, agents={"b": "random"})
    assert table.send("PUT", "a", "/seats", json={"player": "b", "agent": None}).status_code == 403
    assert table.send("PUT", "a", "/agent", json={"player": "b", "agent": None}).status_code == 400
    assert table.send("PUT", "a", "/agent", json={"agent": None}).is_success
    assert secrets_in(table.get("a").text) == {"secret_a"}


def test_nobody_learns_a_secret_by_playing_and_taking_back(host):
    guarded = host.start("cards", parameters=DEAL)
    guarded.play("a: guess(other)")
    assert "may have revealed a secret" in guarded.undo("a").json()["error"]
    # Without these rules, no secret decides what is legal, so a move that looks at none can be taken back.
    free = re.sub(r"(require\(held|forbid\(no_peeking).*", "", CARDS)
    table = host.start(None, game_text=free, parameters=DEAL)
    table.play("a: guess(other)")
    table.undo("a")
    assert table.undo("b", "a").json()["position"] == 0
    table.play("a: draw")
    assert "may have revealed a secret" in table.undo("a").json()["error"]
    table.play("b: guess(other)")
    assert "may have revealed a secret" in table.undo("a").json()["error"]
    assert "undo_request" not in table.get("b").json()
    sealed = host.start("debate")
    sealed.play("con: speech(secret_speech)", "pro: speech(anything)")
    assert [sealed.undo(who).status_code for who in ("pro", "con")] == [400, 400]


def test_only_its_owner_can_read_a_database_that_was_open_to_all(tmp_path):
    (tmp_path / "disputatio.db").touch(0o644)
    with Server(tmp_path) as server:
        server.start("alibi")
        files = [server.database.with_suffix(suffix) for suffix in (".db", ".db-wal", ".db-shm")]
        assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
