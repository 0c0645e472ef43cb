"""Writing a game in the page, and the advice in a dialogue's screen."""

from pathlib import Path

from playwright.sync_api import expect

from disputatio.authoring.new_games import first_text
from tests.service.page.actions import press, said
from tests.service.test_advice import CIRCLE
from tests.service.test_authoring import LOCKED

GOOD = first_text("mine")
BAD = GOOD.replace("holds(speaker", "hold(speaker")
BAD_LINE = next(number for number, line in enumerate(BAD.splitlines(), 1) if "hold(" in line)


def facts(page):
    return page.get_by_label("The game's facts")


def region(page, name):
    return page.get_by_role("region", name=name)


def choose_file(page, data):
    with page.expect_file_chooser() as chooser:
        press(page, "Open")
    chooser.value.set_files({"name": "mine.pl", "mimeType": "text/plain", "buffer": data})


def test_problems_lead_to_their_lines_and_are_never_stale(visit):
    page = visit("/#/write", viewport={"width": 375, "height": 700})
    expect(region(page, "The rules")).to_contain_text("A claim commits its speaker")
    facts(page).fill(BAD)
    fault = page.get_by_role("button", name=f"Error, line {BAD_LINE}")
    expect(fault).to_contain_text("Did you mean holds/2?")
    expect(page.locator(".numbered .error")).to_have_text(BAD.splitlines()[BAD_LINE - 1])
    page.keyboard.press("Tab")
    expect(fault).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".numbered .error")).to_be_in_viewport()
    assert facts(page).evaluate("area => area.scrollHeight - area.clientHeight") == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    held = []
    page.route("**/lint", lambda route: held.append(route))
    with page.expect_request("**/lint"):
        page.keyboard.type("!")
    assert facts(page).input_value().splitlines()[BAD_LINE - 1].startswith("!require")
    facts(page).fill(GOOD)
    with page.expect_request("**/lint"):
        held[0].continue_()
    expect(region(page, "Problems")).to_have_text("ProblemsChecking…")
    expect(page.locator(".numbered .error")).to_have_count(0)
    held[1].fulfill(status=413, json={"error": "The time limit passed.", "out_of_time": True})
    expect(region(page, "Problems")).to_contain_text("unknown")
    with page.expect_request("**/lint"):
        press(page, "Check again")
    held[2].fulfill(status=401, json={})
    page.get_by_role("dialog", name="This service needs its key").press("Escape")
    expect(region(page, "Problems")).to_contain_text("needs its key")
    facts(page).fill(f"{GOOD}% Typing does not ask again.")
    expect(region(page, "Problems")).to_contain_text("needs its key")
    page.unroute("**/lint")
    press(page, "Check again")
    expect(region(page, "Problems")).to_contain_text("No problems")


def test_text_is_kept_until_its_author_gives_it_up(visit):
    page = visit("/#/write")
    press(page, "New")
    page.get_by_label("Start from").select_option("dc")
    press(page, "Start")
    expect(region(page, "The rules")).to_contain_text("Mackenzie's DC")
    other = page.context.new_page()
    other.goto(page.url)
    facts(other).wait_for()
    facts(page).fill(GOOD)
    expect(facts(other)).to_have_value(GOOD)
    other.close()
    page.reload()
    expect(region(page, "The rules")).to_contain_text("Mine")

    choose_file(page, "café".encode("latin-1"))
    expect(page.get_by_role("alert")).to_contain_text("not text in UTF-8")
    choose_file(page, b"%" * 1_000_001)
    expect(page.get_by_role("alert")).to_contain_text("limit of 1,000,000 bytes")
    choose_file(page, LOCKED.encode())
    press(page, "Keep it")
    expect(facts(page)).to_have_value(GOOD)
    choose_file(page, LOCKED.replace("\n", "\r\n").encode("utf-8-sig"))
    with page.expect_download() as download:
        press(page, "Download it, then replace it")
    assert (download.value.suggested_filename, Path(download.value.path()).read_text()) == ("mine.pl", GOOD)
    expect(facts(page)).to_have_value(LOCKED)

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    facts(page).fill(GOOD)
    expect(page.get_by_role("alert")).to_contain_text("cannot store")


def test_a_written_game_is_verified_and_played(visit):
    page = visit("/#/write")
    facts(page).fill(LOCKED)
    page.get_by_text("Bounds and settings").click()
    page.get_by_label("Most moves").fill("2")
    press(page, "Verify")
    verdict = page.get_by_role("listitem", name="shut_out")
    verdict.get_by_role("button", name="Step through the counterexample").click()
    expect(page.get_by_text("A counterexample to shut_out")).to_be_visible()
    expect(page.get_by_role("group", name="b, kept")).to_contain_text("inside")
    press(page, "Back one move")
    expect(said(page)).to_have_count(1)
    page.go_back()
    expect(verdict).to_contain_text("fails")
    facts(page).fill(LOCKED.replace("Knock.", "<b>Rap</b>."))
    expect(verdict).to_have_count(0)

    press(page, "Play")
    press(page, "Start")
    guest = visit(page.get_by_label("Link for b").input_value())
    page.get_by_role("radio", name="Rap").check()
    press(page, "Play")
    expect(said(guest)).to_have_text(["<b>Rap</b>."])
    press(guest, "Rules")
    expect(guest.get_by_role("dialog")).to_contain_text("The speaker gets in.")


def test_a_hint_is_played_and_a_dialogue_reviewed_and_explained(visit, server):
    table = server.start("dc", moves=['white: statement("It is safe")', 'black: why("It is safe")'])
    page = visit(f"/#/dialogue/{table.id}/{table.tokens['white']}")
    press(page, "Hint")
    page.get_by_label("Something new").fill("It has an airbag")
    page.keyboard.press("Enter")
    expect(said(page).nth(2)).to_have_text("It has an airbag.")

    table = server.start("liberal", moves=CIRCLE, public=True)
    page.goto(f"/#/dialogue/{table.id}")
    expect(said(page)).to_have_count(3)
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    press(page, "Review")
    expect(page.get_by_role("dialog")).to_contain_text("Circular reasoning in moves 1, 3")
    page.keyboard.press("Escape")
    press(page, "Explain")
    expect(page.get_by_role("dialog", name="Why is P winning?")).to_contain_text("no move attacks it")
