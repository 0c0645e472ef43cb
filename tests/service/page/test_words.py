"""People type ordinary sentences, and read no notation."""

from playwright.sync_api import expect

from tests.service.page.actions import play, press


def test_a_circle_is_named_and_a_mistyped_withdrawal_is_pointed_out(visit):
    page = visit("/#/games/dc")
    page.get_by_label("Who plays seat 2").select_option("@here")
    press(page, "Start")
    play(page, "statement", Statement="God exists")
    play(page, "Why", Statement="god exists")
    play(page, "statement", Statement="The Bible is true.")
    play(page, "Why", Statement="The Bible is true")
    play(page, "statement", Statement="God exists.")
    expect(page.get_by_role("alert")).to_contain_text("That argues in a circle: God exists is itself under")
    expect(page.get_by_role("list", name="Moves")).to_contain_text("Why The Bible is true?")

    play(page, "No commitment The Bible")
    held = page.get_by_role("group", name="black, commitments")
    play(page, "No commitment", Statement="if The Bibel is true then God exists")
    expect(page.get_by_role("list", name="Moves")).to_contain_text("Nothing was withdrawn here: black")
    play(page, "statement", Statement="It is late")
    expect(held).to_contain_text("if The Bible is true then God exists")
    play(page, "No commitment", Statement="if The Bible is true then God exists")
    expect(held).not_to_contain_text("if The Bible is true then God exists")


def test_parameters_are_given_in_sentences(visit):
    page = visit("/#/games/cbv")
    page.get_by_label("White thesis", exact=True).fill("God exists")
    page.get_by_label("Black thesis", exact=True).fill("god exists.")
    page.get_by_label("Deny black thesis").check()
    page.get_by_label("White dark 1", exact=True).fill("Miracles happen, now and then")
    page.get_by_label("Move limit").fill("12")
    press(page, "Start")
    expect(page.get_by_role("group", name="black, thesis")).to_contain_text("not God exists")
    expect(page.get_by_role("region", name="Roles and settings")).to_contain_text("move limit12")
