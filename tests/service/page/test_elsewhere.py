"""A service that other machines reach by name, with its key in force."""

from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.service.page.actions import play, press, said
from tests.service.proxy import HOST, tls_proxy
from tests.service.servers import Server, Table, bearer

KEY = "a-key-for-the-class"


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("named"), "--allow-host", HOST, key=KEY) as server:
        yield server


@pytest.fixture(scope="module")
def proxy(named):
    with tls_proxy(named) as (port, trusting):
        headers = {"Host": f"{HOST}:{port}", "Origin": f"https://{HOST}:{port}"}
        address = f"https://127.0.0.1:{port}"
        with httpx.Client(base_url=address, headers=headers, verify=trusting, trust_env=False) as client:
            client.http = client
            yield client


def start_with_key(page):
    press(page, "Start")
    page.get_by_role("dialog").get_by_label("Key").fill(KEY)
    press(page, "Continue")
    return page.get_by_label("Link for black").input_value()


def test_a_program_behind_the_proxy_needs_the_key_only_to_start(proxy):
    created = proxy.post("/dialogues", json={"game": "dc"}, headers=bearer(KEY))
    table = Table(proxy, created.json())
    for path in ("/dialogues", "/grounded", "/extensions", "/explain", "/colouring"):
        for wrong in (None, table.tokens["black"]):
            assert proxy.post(path, json={"game": "dc"}, headers=bearer(wrong)).status_code == 401
    with table.events("black") as events:
        next(events)
        table.play("white: statement(p)")
        assert next(events) == ("move", {"number": 1, "move": "white: statement(p)"})
    assert "white: statement(p)" in table.get("black", "/export").text
    assert table.get(None).status_code == table.get(KEY).status_code == 401
    assert proxy.get("/games", headers={"Origin": "https://other.test"}).status_code == 403


def test_a_guest_plays_through_the_proxy_with_only_a_link(visit, proxy):
    origin = proxy.headers["Origin"]
    host = visit(f"{origin}/#/games/dc", ignore_https_errors=True)
    link = start_with_key(host)
    assert link.startswith(f"{origin}/#/dialogue/")
    expect(host.get_by_text("only on this machine")).to_have_count(0)
    guest = visit(link, ignore_https_errors=True)
    play(host, "statement", Statement="it rains")
    expect(said(guest)).to_have_count(1)
    play(guest, "statement", Statement="it is dry")
    expect(said(host)).to_have_count(2)
    press(guest, "Export")
    with guest.expect_download() as download:
        press(guest, "Download")
    assert "it is dry" in Path(download.value.path()).read_text()
    guest.goto(f"{origin}/#/games/dc")
    press(guest, "Start")
    expect(guest.get_by_role("dialog", name="This service needs its key")).to_be_visible()


def test_copy_works_over_plain_http_where_there_is_no_clipboard_api(visit, named):
    page = visit(f"{named.url.replace('127.0.0.1', HOST)}/#/games/dc")
    link = start_with_key(page)
    assert page.evaluate("navigator.clipboard") is None
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_focused()
    page.get_by_role("link", name="Games").click()
    page.get_by_label("Find a game").press("ControlOrMeta+v")
    expect(page.get_by_label("Find a game")).to_have_value(link)
