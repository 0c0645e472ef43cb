"""The driver for the service's page, in Chromium. It times by the clock what a person waits for."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from bench.doors import Http, Input, http
from bench.measure import Row

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")


@dataclass(frozen=True)
class Press:
    """Fill in some fields and press a button, both named by CSS or by text, and wait for a new `answer`."""

    button: str
    answer: str
    view: str = ""
    typed: Mapping[str, str] = field(default_factory=dict)


# The time runs from the first field until a frame with the answer has been drawn.
_PRESS = """async ({ button, answer, typed }) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  document.activeElement.blur();
  const start = performance.now(), old = new Set(all(answer));
  for (const [selector, value] of Object.entries(typed)) {
    const input = all(selector).at(-1);
    if (["radio", "checkbox"].includes(input.type)) input.checked || input.click();
    else Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (button) (all("button").find((each) => each.textContent === button) ?? all(button)[0]).click();
  while (all(answer).every((each) => old.has(each))) {
    const problem = document.querySelector(".problem")?.textContent;
    if (problem || performance.now() - start > 20000) throw new Error(problem ?? `No ${answer} came.`);
    await frame();
  }
  await frame();
  for (const dialog of all("dialog")) dialog.close();
  return (performance.now() - start) / 1000;
}"""
_REMEMBER = "async ([id, entry]) => (await import('/page/memory.js')).remember(id, entry)"


class Page(Http):
    """A call is a `Press`. One screen has all the seats of a dialogue."""

    name, column = "page (clock)", "page"

    def __init__(self, service: Http, browser: Any) -> None:
        super().__init__(service.port, service.run)
        self.browser, self.waited = browser, 0.0

    def clock(self) -> float:
        return self.waited

    def open(self, given: Input) -> None:
        super().open(given)
        for context in self.browser.contexts:
            context.close()
        self.page, self.view = self.browser.new_page(), ""
        self.page.goto(f"http://127.0.0.1:{self.port}/")

    def play_all(self, moves: Sequence[str]) -> None:
        for move in moves:
            super().play(move)
        self.length, key = len(moves), self.path.rpartition("/")[2]
        self.page.evaluate(_REMEMBER, [key, {"seats": list(self.tokens.items()), "owner": self.owner}])
        self.show(f"dialogue/{key}")

    def show(self, view: str) -> None:
        self.page.goto(f"http://127.0.0.1:{self.port}/#/{view}")
        self.page.reload()
        self.page.wait_for_selector("main h1")
        self.view = view

    def sit(self, player: str) -> None:
        seat = self.page.locator(f'button[value="{player}"]')
        seat.dispatch_event("click")
        seat.and_(self.page.locator("[aria-pressed=true]")).wait_for()

    def play(self, move: str) -> None:
        self.sit(move.partition(":")[0])
        self.length += 1
        typed = {".choices input": "", ".inputs input": move}
        self.call(Press("Play", f'.stepper input[max="{self.length}"]', typed=typed))

    def undo(self, speaker: str) -> None:
        # The heading gets the focus once the earlier position is shown.
        self.call(Press("Undo", "h2:focus"))

    def timed(self, work: str, call: Any, repeats: int) -> Row:
        if self.given.setup:
            self.sit(self.given.fields["player"])
        return super().timed(work, call, repeats)

    def call(self, press: Press) -> None:
        if press.view and press.view != self.view:
            self.show(press.view)
        # A form ignores a press until it has finished with the last.
        self.page.locator("form[aria-busy]").wait_for(state="detached")
        asked = {
            "button": press.button,
            "answer": press.answer,
            "typed": self.given.filled(dict(press.typed)),
        }
        self.waited += self.page.evaluate(_PRESS, asked)


@contextmanager
def page() -> Iterator[Page]:
    from playwright.sync_api import sync_playwright

    with http() as service, sync_playwright() as playwright:
        arguments = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
        yield Page(service, playwright.chromium.launch(executable_path=CHROMIUM, args=arguments))
