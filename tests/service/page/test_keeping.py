"""Nothing is lost or done by accident: seats, moves sent while offline, and undo."""

import json

from playwright.sync_api import expect

from tests.language.test_audience import TALK
from tests.service.page.actions import play, press, said

OPENING = ['white: statement("It rains")', "black: statement(q)"]


def link(table, player):
    return f"/#/dialogue/{table.id}/{table.tokens[player]}"


def heading(page, name):
    return page.get_by_role("heading", name=name)


def entries(page):
    page.goto("/#/games")
    return page.get_by_role("region", name="Your dialogues").get_by_role("listitem")


def start_on_one_screen(page, first="white"):
    page.get_by_label("Player 1").fill(first)
    page.get_by_label("Who plays seat 2").select_option(label="Me, on this screen")
    press(page, "Start")


def test_a_service_that_lacks_the_dialogue_erases_no_token(visit):
    page = visit("/#/games/dc")
    press(page, "Start")
    expect(page.get_by_text("A link with 127.0.0.1 works only on this machine.")).to_be_visible()
    page.route(
        "**/dialogues/**", lambda route: route.fulfill(status=404, json={"error": "No such dialogue."})
    )
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("another database")
    expect(entries(page)).to_contain_text("Deleted, or not on this service.")
    page.unroute("**/dialogues/**")
    page.get_by_role("link", name="white, black").click()
    expect(heading(page, "Your move, white")).to_be_visible()
    expect(page.get_by_role("button", name="Delete")).to_be_visible()


def test_the_list_keeps_every_seat_and_tells_dialogues_apart(visit, server):
    both, deleted = server.start(), server.start(agents={"black": "random"}, seed=1)
    both.play(*OPENING)
    deleted.play('white: statement("It snows")')
    page = visit(link(deleted, "white"))
    expect(page.locator(".move")).to_have_count(2)
    expect(entries(page)).to_contain_text("Your move. 2 moves. The agent random plays black.")
    for player, title in (("white", "Your move, white"), ("black", "You are black")):
        page.goto(link(both, player))
        expect(heading(page, title)).to_be_visible()
    deleted.send("DELETE", "owner")
    expect(entries(page).first).to_contain_text("It rains.Waiting for white. 2 moves.You are black.")
    expect(entries(page).last).to_contain_text("It snows.Deleted, or not on this service.")
    entries(page).last.get_by_role("button", name="Remove").click()
    press(page, "Remove from this browser")
    page.reload()
    expect(entries(page)).to_have_count(1)
    page.get_by_role("link", name="Open as white").click()
    expect(heading(page, "Your move, white")).to_be_visible()
    page.goto(f"/#/dialogue/{both.id}")
    expect(page.get_by_role("radio").first).to_be_visible()


def test_entries_of_the_first_release_open_in_their_seats(visit, server):
    hosted, joined = server.start(players=["Ann  Lee", "Bob"]), server.start()
    seats = [[name, hosted.tokens[name]] for name in ("Bob", "Ann  Lee")]
    host = {"address": f"#/dialogue/{hosted.id}", "seats": seats, "invitations": []}
    stored = {
        hosted.id: host | {"title": "DC: Ann  Lee, Bob", "started": 2, "owner": hosted.tokens["owner"]},
        joined.id: {"address": link(joined, "black")[1:], "title": "DC: white, black", "started": 1},
    }
    items = [
        {"name": f"dialogue:{id}", "value": json.dumps({"format": 1} | each)} for id, each in stored.items()
    ]
    page = visit("/", storage_state={"origins": [{"origin": server.url, "localStorage": items}]})
    expect(entries(page).last).to_contain_text("You are black.")
    for place, title in enumerate(["Your move, Ann Lee", "You are black"]):
        entries(page).nth(place).get_by_role("link").click()
        expect(heading(page, title)).to_be_visible()


def test_a_full_storage_leaves_the_host_a_seat_and_its_link(visit):
    page = visit("/#/games/dc")
    page.evaluate("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }; 0")
    press(page, "Start")
    expect(heading(page, "Your move, white")).to_be_visible()
    expect(page.get_by_role("region", name="Keep your links").get_by_label("Link for white")).to_be_visible()


def test_on_one_screen_undo_takes_back_one_move_even_of_a_name_with_two_spaces(visit):
    page = visit("/#/games/dc")
    start_on_one_screen(page, "Ann  Lee")
    for statement, title in (("one", "Your move, black"), ("two", "Your move, Ann Lee")):
        play(page, "statement", Statement=statement)
        expect(heading(page, title)).to_be_visible()
    page.get_by_role("button", name="Undo").dblclick()
    expect(heading(page, "Your move, black")).to_be_visible()
    expect(page.get_by_text("1 move was taken back.")).to_be_visible()
    play(page, "statement", Statement="three")
    expect(said(page)).to_have_text(["one.", "three."])


def test_an_undo_waits_for_the_other_player_and_reaches_every_window(visit, server):
    table = server.start(public=True)
    table.play(*OPENING)
    white, black = (visit(link(table, player)) for player in ("white", "black"))
    onlooker = visit(f"/#/dialogue/{table.id}")
    press(onlooker, "Back one move")
    press(white, "Undo")
    expect(white.get_by_text("Waiting for black to agree.")).to_be_visible()
    expect(black.get_by_text("white asks to take back 2 moves, from move 1: It rains.")).to_be_visible()
    press(black, "Refuse")
    expect(white.get_by_text("Nothing was taken back.")).to_be_visible()
    white.get_by_role("button", name="Undo").press("Enter")
    black.get_by_role("button", name="Agree").press("Enter")
    expect(heading(black, "You are black")).to_be_focused()
    for page in (white, black, onlooker):
        expect(page.get_by_text("Nothing has been said yet.")).to_be_visible()
    play(white, "statement", Statement="It snows")
    expect(said(onlooker)).to_have_text(["It snows."])


def test_advice_closes_when_its_moves_are_undone_or_the_screen_changes_seat(visit, server):
    table = server.start()
    table.play(*OPENING)
    page = visit(link(table, "white"))
    press(page, "Explain")
    expect(page.get_by_role("dialog")).to_contain_text("After 2 moves.")
    for player in ("black", "white"):
        table.undo(player, "black")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page = visit("/#/games/debate")
    start_on_one_screen(page, "pro")
    press(page, "Hint")
    expect(page.get_by_role("dialog")).to_contain_text("Before the first move.")
    page.locator('button[value="con"]').dispatch_event("click")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_hidden_move_is_named_by_dots(visit, server):
    table = server.start(None, game_text=TALK)
    table.play("a: say(p) + whisper(b, q)", "a: whisper(b, q)")
    expect(visit(link(table, "c")).locator(".move .byline > span")).to_have_text(["say + ...", "..."])


def test_a_move_is_played_once_through_a_lost_connection(visit, server):
    table = server.start()
    page = visit(link(table, "black"))
    expect(page.get_by_text("Waiting for white")).to_be_visible()
    page.context.set_offline(True)
    table.play(OPENING[0])
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.context.set_offline(False)
    expect(heading(page, "Your move, black")).to_be_visible()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer, times=1)
    page.context.set_offline(True)
    play(page, "statement", Statement="It is dry")
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    expect(said(page)).to_have_text(["It rains.", "It is dry."])
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_text("Reconnecting")).to_have_count(0)


def test_a_move_held_up_while_its_position_is_replaced_is_not_played(visit, server):
    table = server.start()
    table.play(OPENING[0])
    page, held = visit(link(table, "black")), []
    page.route("**/moves", lambda route: held.append(route), times=1)
    with page.expect_request("**/moves"):
        play(page, "statement", Statement="It is dry")
    table.undo("white")
    table.undo("owner", "white")
    table.play('white: statement("It snows")')
    expect(said(page)).to_have_text(["It snows."])
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("took a move back")
    assert len(table.get("black").json()["moves"]) == 1


def test_more_windows_than_a_browser_has_connections_all_keep_up(visit, server):
    tables = [server.start() for _ in range(7)]
    pages = [visit(link(tables[0], "white"))]
    for table in tables[1:]:
        pages.append(pages[0].context.new_page())
        pages[-1].goto(link(table, "white"))
        expect(heading(pages[-1], "Your move, white")).to_be_visible()
    for table in tables:
        table.play(OPENING[0])
    for page in pages:
        expect(said(page)).to_have_count(1)
        assert not page.evaluate("document.hidden")
