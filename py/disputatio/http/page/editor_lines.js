// A text area with numbered lines. An invisible copy of its text lies under it and wraps as it does, so the
// copy's lines carry the numbers and the marks. The keys are the browser's own, Tab and undo among them.

import { h } from "./dom.js";

// A copy of more lines than this would make typing slow.
const MOST_NUMBERED = 20_000;

export function numberedText(label, onInput) {
  const area = h("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off", autocorrect: "off" });
  const copy = h("div", { "aria-hidden": "true" });
  const element = h("div", { class: "numbered code" }, h("div", {}, copy, area));
  let copied = [];

  // Only the lines between the unchanged start and the unchanged end are made again.
  function follow() {
    const all = area.value.split("\n");
    const lines = element.classList.toggle("plain", all.length > MOST_NUMBERED) ? [] : all;
    const shared = Math.min(lines.length, copied.length);
    let [start, end] = [0, 0];
    while (start < shared && lines[start] === copied[start]) start += 1;
    while (start + end < shared && lines.at(-1 - end) === copied.at(-1 - end)) end += 1;
    for (const stale of [...copy.children].slice(start, copied.length - end)) stale.remove();
    const next = copy.children[start] ?? null;
    for (const line of lines.slice(start, lines.length - end)) copy.insertBefore(h("div", {}, line), next);
    copied = lines;
  }

  area.addEventListener("input", () => {
    follow();
    onInput();
  });

  function write(text) {
    area.value = text;
    area.setSelectionRange(0, 0);
    follow();
  }

  // `marks` are [line, class] pairs, and replace any earlier ones.
  function mark(marks) {
    for (const line of copy.querySelectorAll("[class]")) line.removeAttribute("class");
    for (const [line, kind] of marks) copy.children[line - 1]?.classList.add(kind);
  }

  function goTo(line) {
    const offset = area.value.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.setSelectionRange(offset, offset);
    area.focus({ preventScroll: true });
    (copy.children[line - 1] ?? area).scrollIntoView({ block: "center" });
  }

  return { element, read: () => area.value, write, mark, goTo };
}
