"""Picking and building a move's content, in real Chromium."""

from playwright.sync_api import expect

from tests.service.page.actions import play, press, said

PHONE = {"viewport": {"width": 375, "height": 700}}


def seated(visit, table, player, **settings):
    return visit(f"/#/dialogue/{table.id}/{table.tokens[player]}", **settings)


def turn_begun(visit, server):
    """In PPD0, black has added a question to the turn, and has chosen to argue from two premises."""
    table = server.start("ppd0")
    table.play('black: assert("It is wet")', 'white: why("It is wet")')
    page = seated(visit, table, "black")
    page.get_by_role("radio", name="Do you concede").check()
    page.get_by_label("Statement", exact=True).fill("It is cold")
    press(page, "Add to this turn")
    expect(page.get_by_role("list", name="Your turn so far")).to_contain_text("It is cold")
    page.get_by_role("radio", name="since").check()
    press(page, "Add a premise")
    return table, page


def test_a_conditional_is_built_from_picks_by_keyboard_and_a_thesis_is_proved(visit, server):
    table = server.start("cb", parameters={"white_thesis": '"It is wet"'})
    table.play('white: question("It rained")', 'black: statement("It rained")')
    page = seated(visit, table, "white", **PHONE)
    page.get_by_role("radio", name="Is it the case").check()
    expect(page.get_by_role("option", name="It rained")).to_be_attached()
    for keys in ("Tab Tab I f Tab Tab Tab ArrowDown", "Tab Tab Tab ArrowDown ArrowDown"):
        for key in keys.split():
            page.keyboard.press(key)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    press(page, "Play")
    expect(said(page).last).to_have_text("Is it the case that if It rained then It is wet?", ignore_case=True)
    table.play('black: statement("It rained" -> "It is wet")')
    play(page, "This wins")
    expect(page.locator(".standing")).to_contain_text("white wins")


def test_a_turn_has_several_locutions_and_an_argument_several_premises(visit, server):
    table, page = turn_begun(visit, server)
    page.get_by_label("Premise 2", exact=True).fill("It is open")
    page.get_by_label("Premise 1", exact=True).fill("It rained")
    press(page, "Play")
    expect(said(page)).to_have_count(3)
    move = 'black: question("It is cold") + argue("It is wet" since ["It rained", "It is open"])'
    assert table.get("owner").json()["moves"][-1] == move


def test_nothing_is_played_by_accident_on_a_shared_screen(visit):
    page = visit("/#/games/liberal")
    page.get_by_label("Who plays seat 2").select_option(label="Me, on this screen")
    press(page, "Start")
    page.get_by_label("Statement", exact=True).fill("It is safe")
    page.keyboard.down("Enter")
    expect(page.get_by_role("heading", name="Your move, O")).to_be_visible()
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    page.get_by_role("radio", name="Why").check()
    # The key is still down, and repeats.
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    button = page.get_by_role("button", name="Play", exact=True)
    button.dispatch_event("click", {"detail": 2, "cancelable": True})
    expect(page.get_by_role("radio", name="Why")).to_be_checked()
    assert page.locator("form[aria-busy]").count() == 0
    expect(said(page)).to_have_count(1)
    button.dblclick(delay=100)
    expect(said(page)).to_have_count(2)
    expect(page.get_by_role("radio", name="I concede")).not_to_be_checked()
    press(page, "Play")
    expect(page.get_by_role("alert")).to_have_text("Choose a move first.")
    expect(said(page)).to_have_count(2)


def test_an_unsent_turn_survives_a_reload_and_another_choice_and_goes_once_played(visit, server):
    table, page = turn_begun(visit, server)
    page.get_by_label("Premise 2", exact=True).fill("It is dry")
    page.get_by_label("Deny premise 2", exact=True).check()
    page.get_by_label("Pick or build premise 1", exact=True).select_option("all_of")
    page.reload()
    expect(page.get_by_role("list", name="Your turn so far")).to_contain_text("It is cold")
    expect(page.get_by_label("Premise 1, part 1", exact=True)).to_have_value("")
    page.get_by_label("Premise 1, part 1", exact=True).fill("It rained")
    page.get_by_label("Pick or build premise 1, part 2").select_option(label="“It is cold”")
    page.get_by_role("radio", name="Nothing more").check()
    page.get_by_role("radio", name="since").check()
    expect(page.get_by_label("Premise 2", exact=True)).to_have_value("It is dry")
    page.reload()
    expect(page.get_by_role("list", name="Your turn so far")).to_contain_text("It is cold")
    expect(page.get_by_label("Pick or build premise 1, part 2")).to_have_value('pick:"It is cold"')
    press(page, "Play")
    expect(said(page)).to_have_count(3)
    move = (
        'black: question("It is cold") + argue("It is wet" since ["It rained" & "It is cold", ~"It is dry"])'
    )
    assert table.get("owner").json()["moves"][-1] == move
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('draft:'))")
