"""Pictures and the reply tree fit, pan and zoom."""

import pytest
from playwright.sync_api import expect

from tests.service.page.actions import press

LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 375, "height": 700}
FITS = "view => view.scrollWidth <= view.clientWidth && view.scrollHeight <= view.clientHeight"


@pytest.fixture
def seven_moves(server):
    table = server.start("liberal")
    reasons = [f'"The witness number {number} saw it happen"' for number in range(4)]
    table.play('P: claim("It happened")', 'O: why("It happened") @1')
    table.play(f'P: argue("It happened" since [{", ".join(reasons)}]) @2')
    table.play(*(f"O: why({reason}) @3" for reason in reasons))
    return f"/#/dialogue/{table.id}/{table.tokens['P']}"


def until(view, condition):
    view.page.wait_for_function(condition, arg=view.element_handle())


def test_a_tree_fits_and_answers_to_mouse_and_keyboard(visit, seven_moves):
    page = visit(seven_moves, viewport=LAPTOP)
    view = page.get_by_role("group", name="Moves and their replies")
    expect(view.locator(".node")).to_have_count(7)
    until(view, FITS)
    assert float(view.locator(".drawing").evaluate("drawing => drawing.style.scale")) > 0.85

    view.hover()
    page.mouse.wheel(0, 40)
    page.wait_for_function("() => scrollY > 0")
    assert view.evaluate(FITS)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    until(view, "view => view.scrollLeft > 50")

    before, box = view.evaluate("view => view.scrollLeft"), view.bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 130, box["y"] + 100)
    page.mouse.up()
    assert view.evaluate("view => view.scrollLeft") == pytest.approx(before - 30, abs=1)

    view.press("0")
    assert view.evaluate(FITS)
    view.press("+")
    before = view.evaluate("view => view.scrollLeft")
    view.press("ArrowRight")
    until(view, f"view => view.scrollLeft > {before}")
    press(page, "Fit")
    assert view.evaluate(FITS)


def test_two_fingers_zoom_the_picture_and_one_scrolls_the_page(visit):
    page = visit("/#/games/liberal", viewport=PHONE, has_touch=True, is_mobile=True)
    view = page.get_by_role("group", name="Picture")
    until(view, "view => view.firstChild.offsetWidth > 0")
    until(view, FITS)
    screen = page.context.new_cdp_session(page)

    def touch(*paths):
        view.evaluate("view => view.scrollIntoView({ block: 'center' })")
        start, y = page.evaluate("scrollY"), view.bounding_box()["y"] + 100
        for kind, step in [("touchStart", 0), *(("touchMove", step) for step in range(1, 5))]:
            points = [{"x": 187 + x + dx * step, "y": y + dy * step} for x, dx, dy in paths]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return start

    touch((-20, -15, 0), (20, 15, 0))
    until(view, "view => view.scrollWidth > 1.5 * view.clientWidth")
    assert page.evaluate("visualViewport.scale") == 1
    press(page, "Fit")
    page.wait_for_function(f"() => scrollY < {touch((0, 0, 20))}")
