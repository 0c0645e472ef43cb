"""What a person does in the page."""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play(page, choice, **fields):
    # While a move is on its way, the offers are still those of the position before it.
    page.locator("form[aria-busy]").wait_for(state="detached")
    page.get_by_role("radio", name=choice).first.check()
    for label, text in fields.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)
    press(page, "Play")


def said(page):
    return page.get_by_role("list", name="Moves").locator("div > .words")
