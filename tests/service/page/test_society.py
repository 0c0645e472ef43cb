"""The page's Society screen, which colours graphs, and its API reference."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.page.actions import press
from tests.service.servers import Server

KEY = "a-key-for-the-class"


@pytest.fixture(scope="module")
def keyed(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("keyed"), key=KEY) as running:
        yield running


def test_a_society_is_replayed_in_words_behind_a_key(visit, keyed):
    page = visit(f"{keyed.url}/#/society")
    press(page, "Run")
    page.get_by_role("dialog").get_by_label("Key").fill(KEY)
    press(page, "Continue")
    expect(page.get_by_role("status").first).to_contain_text("Coloured with")
    expect(page.locator("svg .conflict")).to_have_count(28)
    press(page, "Play")
    expect(page.get_by_text("changes from colour 1")).to_be_visible()
    expect(page.locator(".transcript")).to_contain_text("should change colour")
    press(page, "To the end")
    expect(page.locator("svg .conflict")).to_have_count(0)


def test_a_new_run_replaces_one_that_is_playing_and_only_visible_fields_count(visit):
    page = visit("/#/society")
    page.clock.install()
    own = page.get_by_label("Use a graph of my own")
    own.check()
    expect(page.get_by_label("Vertices")).to_be_hidden()
    page.get_by_label("Graph, in DIMACS").fill("p edge 3 3\ne 1 2\ne 2 3\ne 1 3")
    page.get_by_label("Colours").fill("2")
    press(page, "Run")
    expect(page.locator("svg .node")).to_have_count(3)
    expect(page.get_by_role("status").first).to_contain_text("Gave up for lack of progress")
    press(page, "Play")
    expect(page.locator(".transcript")).to_be_visible()

    own.uncheck()
    page.get_by_label("Colours").fill("4")
    press(page, "Run")
    expect(page.locator("svg .node")).to_have_count(16)
    page.clock.run_for(2000)
    expect(page.locator(".transcript")).to_have_count(0)


def test_the_reference_has_every_route_and_tries_them_with_a_key_and_a_token(visit, keyed):
    paths = keyed.http.get("/openapi.json").json()["paths"]
    page = visit(f"{keyed.url}/#/api")
    expect(page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    page.locator(".auth-wrapper .authorize").press("Enter")
    page.locator(".modal-ux input").first.fill(KEY)
    page.keyboard.press("Enter")
    page.locator(".close-modal").press("Enter")
    for operation, status in ("start_dialogue", "201"), ("play_move", "200"), ("delete_dialogue", "204"):
        block = page.locator(f".opblock[id$={operation}]")
        block.locator(".opblock-summary-control").press("Enter")
        # Swagger UI shows its button before it has filled the example in.
        expect(block.locator(".opblock-loading-animation")).to_have_count(0)
        if operation != "delete_dialogue":
            expect(block.locator("textarea")).to_have_value(re.compile("move"))
        block.locator(".execute").press("Enter")
        expect(block.locator(".live-responses-table .response .response-col_status")).to_have_text(status)
