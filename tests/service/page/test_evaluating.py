"""The page's Evaluate screen, for frameworks and theories."""

from playwright.sync_api import expect

from disputatio import limits
from tests.service.page.actions import press

TEXT, MENU = "Framework or theory", "Examples and your texts"


def test_a_theory_is_labelled_explained_and_argued_over(visit):
    page = visit("/#/evaluate")
    page.get_by_label(TEXT).fill("arg(a). att(a, b).")
    press(page, "Evaluate")
    expect(page.get_by_role("alert")).to_contain_text("line 1")
    for example, name in [("A trial (framework)", "alibi"), ("A picnic (theory)", "~dry")]:
        page.get_by_label(MENU).select_option(example)
        press(page, "Evaluate")
        page.get_by_role("group", name="out").get_by_role("button", name=name).click()
        expect(page.get_by_role("region", name=f"Why {name}?")).to_contain_text(f"{name} is out")
    page.get_by_label("Question").select_option("credulous preferred")
    expect(page.get_by_role("region", name=f"Why {name}?")).to_contain_text("is not credulously accepted")
    expect(page.locator(".picture img").last).not_to_have_js_property("naturalWidth", 0)
    press(page, "List them")
    expect(page.get_by_text("1 preferred extension.")).to_be_visible()
    press(page, "Argue over it")
    press(page, "Start")
    expect(page.get_by_role("radio", name="picnic, since")).to_be_visible()


def test_typed_text_outlives_examples_and_reloads(visit):
    page = visit("/#/evaluate")
    text, menu = page.get_by_label(TEXT), page.get_by_label(MENU)
    text.fill("arg(first).")
    menu.select_option("A picnic (theory)")
    expect(text).not_to_have_value("arg(first).")
    text.fill("arg(second).")
    page.reload()
    expect(text).to_have_value("arg(second).")
    menu.select_option(label="Yours: arg(first).")
    expect(text).to_have_value("arg(first).")


def test_no_answer_passes_for_that_of_an_edited_text(visit):
    page = visit("/#/evaluate")
    page.get_by_label(TEXT).fill("arg(a).")
    press(page, "Evaluate")
    press(page, "List them")
    expect(page.get_by_text("{a}")).to_be_visible()
    page.get_by_label(TEXT).fill("arg(a). arg(b). att(b, a).")
    expect(page.get_by_text("{a}")).to_have_count(0)
    expect(page.get_by_text("The text has changed")).to_be_visible()
    expect(page.get_by_role("button", name="a", exact=True)).to_be_disabled()
    press(page, "List them")
    expect(page.get_by_text("{b}")).to_be_visible()


def test_every_name_is_reached_without_waiting_for_a_picture(visit):
    page = visit("/#/evaluate")
    held = []
    page.route("**/picture", lambda route: held.append(route))
    page.get_by_label(TEXT).fill("".join(f"arg(a{number})." for number in range(1_200, 0, -1)))
    press(page, "Evaluate")
    accepted = page.get_by_role("group", name="in", exact=True)
    accepted.get_by_role("button", name="Later names").press("Enter")
    expect(accepted).to_contain_text("61 to 120 of 1,200 names")
    page.get_by_label("Find a name").fill("A1")
    accepted.locator(".chip").first.press("Enter")
    expect(page.get_by_role("region", name="Why a1?")).to_contain_text("a1 is in")

    picture = page.get_by_role("region", name="Arguments and attacks")
    expect(picture).to_contain_text("Drawing…")
    for route in held:
        route.continue_()
    page.unroute_all()
    expect(picture).to_contain_text("There is no picture. The picture would have more than the limit")
    expect(accepted.locator(".chip").first).to_be_enabled()


def test_a_paste_past_the_limit_is_refused_and_a_full_storage_costs_no_answer(visit):
    page = visit("/#/evaluate")
    text = page.get_by_label(TEXT)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full') } }")
    text.fill("arg(kept).")
    expect(page.get_by_text("a reload will lose it")).to_be_visible()
    press(page, "Evaluate")
    expect(page.get_by_role("button", name="kept")).to_be_visible()
    text.focus()
    page.keyboard.insert_text("arg(abcde).\n" * 500_000)
    expect(page.get_by_role("alert")).to_contain_text(f"the limit is {limits.REQUEST_BYTES:,}")
    expect(text).to_have_value("arg(kept).")
