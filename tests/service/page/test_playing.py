"""The page, in real Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.language.test_payoffs import AUCTION
from tests.service.page.actions import play, press, said

MARKUP = '<img src=x onerror="document.title=1"> & <b>safe</b>'


def test_two_people_play_a_whole_dialogue(visit):
    paul = visit("/")
    paul.get_by_role("link", name="weakly_relevant").click()
    expect(paul.get_by_role("region", name="The rules")).to_contain_text("concede(P)")
    paul.get_by_label("Player 1").fill("Paul")
    paul.get_by_label("Player 2").fill("<i>Olga")
    press(paul, "Start")
    olga = visit(paul.get_by_label("Link for <i>Olga").input_value(), viewport={"width": 375, "height": 700})
    expect(olga.get_by_text("Waiting for Paul")).to_be_visible()

    play(paul, "claim", Statement=MARKUP)
    expect(said(olga)).to_have_text([f"{MARKUP}."])
    play(olga, "Why")
    expect(paul.locator(".standing")).to_contain_text("<i>Olga is winning")
    play(paul, "Write a move", Move_in_notation="concede(nothing) @2")
    expect(paul.get_by_role("alert")).to_contain_text("The referee refuses that move.")
    play(paul, "since", Premise_1="it has an airbag")
    expect(olga.get_by_role("group", name="Paul, commitments")).to_contain_text("it has an airbag")
    play(olga, f"I concede {MARKUP}")

    for page in (paul, olga):
        expect(said(page)).to_have_count(4)
        expect(page.locator(".standing")).to_contain_text("The dialogue has ended. Paul wins.")
        expect(page.locator(".tree .node.in")).to_have_count(2)
        expect(page.locator("main :is(img, b, i)")).to_have_count(0)
    assert olga.evaluate("document.documentElement.scrollWidth") == 375

    press(paul, "Back one move")
    press(paul, "Back one move")
    expect(said(paul)).to_have_count(2)
    expect(paul.locator(".standing")).to_contain_text("<i>Olga is winning")
    expect(paul.get_by_role("group", name="Paul, commitments")).not_to_contain_text("airbag")
    press(paul, "Explain")
    expect(paul.locator(".reasons")).to_contain_text("<i>Olga is winning, by this rule")
    expect(paul.locator(".reasons :is(img, b, i)")).to_have_count(0)
    paul.keyboard.press("Escape")
    press(paul, "Back to the present")
    expect(said(paul)).to_have_count(4)

    press(olga, "Export")
    with olga.expect_download() as download:
        press(olga, "Download")
    assert "it has an airbag" in Path(download.value.path()).read_text()
    press(paul, "Delete")
    press(paul, "Delete for everyone")
    expect(olga.get_by_role("alert")).to_contain_text("deleted")


def test_an_agent_is_played_by_keyboard_alone(visit):
    page = visit("/#/games/dc")

    def tab_to(target):
        target.wait_for()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail("The keyboard cannot reach it.")

    tab_to(page.get_by_label("Who plays seat 2"))
    page.keyboard.type("Agent: random")
    tab_to(page.get_by_role("button", name="Start"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("radio", checked=True))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.type("it rains\n")
    expect(said(page)).to_have_count(2)
    expect(said(page).first).to_have_text("Is it the case that it rains?")
    expect(page.get_by_role("radio", checked=True)).to_be_focused()
    tab_to(page.get_by_role("slider"))
    page.keyboard.press("ArrowLeft")
    expect(said(page)).to_have_count(1)


def test_the_host_sets_an_agent_up_and_takes_over_when_it_stops(visit):
    page = visit("/#/games/relevant")
    menu = page.get_by_label("Who plays seat 1")
    expect(menu).not_to_contain_text("fatio")
    menu.select_option("credulous")
    expect(page.get_by_text("believes what it is told")).to_be_visible()
    page.get_by_text("Its claim and settings").click()
    page.get_by_label("What it argues for").fill("it is safe")
    page.get_by_label("Who plays seat 2").select_option(label="Me, on this screen")
    press(page, "Start")
    expect(said(page)).to_have_text(["it is safe."])
    expect(page.get_by_role("region", name="Agents")).to_contain_text("credulous")

    press(page, "Seats")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("combobox", name="Played by").select_option("strategist")
    dialog.get_by_text("Its settings").click()
    dialog.get_by_label("within").fill("-1")
    press(page, "Seat")
    play(page, "Why")
    expect(page.get_by_text("The dialogue has stopped. P, the agent strategist")).to_be_visible()
    press(page, "Take over P")
    expect(page.get_by_role("heading", name="Your move, P")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Your move, P")).to_be_visible()


def test_on_one_screen_the_seat_follows_the_turn(visit):
    page = visit("/#/games/dc")
    page.get_by_label("Who plays seat 2").select_option(label="Me, on this screen")
    press(page, "Start")
    page.get_by_label("Pick or build statement").select_option("notation")
    play(page, "statement", Statement="p -> q")
    expect(page.get_by_role("heading", name="Your move, black")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Your move, black")).to_be_visible()
    expect(said(page)).to_have_text(["if p then q."])
    stranger = visit(page.url)
    expect(stranger.get_by_role("alert")).to_contain_text("private")


def test_numbers_choices_and_texts_have_their_own_fields(visit, server):
    market = """game(market, "Market"). players([ann, bob]).
    locution(bid(P:integer(0, 100), C:one_of([euros, "Swiss francs", pounds]), T:text(5)), "{P} {C}: {T}").
    locution(order(N:integer(1, 5000), P:number), "I want {N} at {P} each.").
    locution(vote(S:one_of([aye, no])), "I vote {S}.").
    forbid(low, bid(P, _, _), [P < 3], "That is too little.")."""
    table = server.start(None, game_text=market)
    ann, bob = (visit(f"/#/dialogue/{table.id}/{table.tokens[name]}") for name in ("ann", "bob"))
    expect(ann.get_by_role("radio", name="bid")).to_have_count(1)
    expect(ann.get_by_label("Choice 1").locator("option")).to_have_count(1 + 98)
    ann.get_by_label("Choice 1").select_option("42")
    ann.get_by_label("Choice 2").select_option(label="“Swiss francs”")
    play(ann, "bid", Text='my "last" word')
    play(bob, "I want", Number_1="1200", Number_2="9.50")
    play(ann, "I vote aye")
    expect(said(bob)).to_have_text(
        ['42 Swiss francs: my "last" word', "I want 1200 at 9.5 each.", "I vote aye."]
    )
    bob.get_by_role("radio", name="bid").check()
    for label in ("Choice 1", "Choice 2"):
        bob.get_by_label(label).select_option(index=1)
    play(bob, "bid", Text="one two three four five six")
    expect(bob.get_by_role("alert")).to_contain_text("up to 5 words")


def test_a_draft_survives_another_players_move(visit, server):
    table = server.start("fatio")
    page = visit(f"/#/dialogue/{table.id}/{table.tokens['agent1']}")
    page.get_by_label("Statement", exact=True).fill("half a thought")
    table.play("agent2: assert(p)")
    expect(said(page)).to_have_count(1)
    page.keyboard.press("Enter")
    expect(said(page)).to_have_text(["I assert p.", "I assert half a thought."])


def test_the_catalogue_is_grouped_by_purpose(visit):
    page = visit("/")
    headings = page.locator(".purpose:visible > h2")
    expect(headings.first).to_have_text("Persuasion")
    page.get_by_label("Find a game").fill("caminada")
    expect(headings).to_have_text(["Semantics"])


def test_the_time_left_and_the_payoffs_are_shown(visit, server):
    table = server.start(None, game_text=AUCTION, parameters={"seconds": 600})
    table.play("seller: call")
    page = visit(f"/#/dialogue/{table.id}/{table.tokens['agent1']}")
    expect(page.get_by_role("timer")).to_contain_text("Time left: 9:5")
    table = server.start("alternating_offers")
    table.play("first: offer(70)", "second: accept")
    page = visit(f"/#/dialogue/{table.id}/{table.tokens['first']}")
    expect(page.get_by_text("Payoffs: first 70, second 30.")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
