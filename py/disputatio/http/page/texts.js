// The texts that Evaluate offers: the examples, and the user's own, which are kept as they are typed.

import { fill, h } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { draft } from "./memory.js";

const TEXTS_KEPT = 10;
// The browser's storage is small, and dialogues' tokens need room in it too.
const CHARACTERS_KEPT = 1_000_000;
const TITLE_CHARACTERS = 40;

const stored = draft("evaluate");

// `menu` chooses what the textarea shows. Changing an example starts a text of one's own.
export function texts(textarea, onChange) {
  const menu = h("select", { change: () => choose(menu.value) });
  const notice = h("p", { class: "owed", hidden: true }, "The browser cannot keep this text, so a reload will lose it.");
  // The user's texts by id, the latest last, including any that the browser could not store.
  const own = kept();
  // Before there were drafts, a tab kept only the text that it last evaluated.
  const evaluated = sessionStorage.getItem("evaluated");
  if (evaluated && own.size === 0) own.set("0", evaluated);

  function list(chosen) {
    const option = (value, title) => h("option", { value, selected: value === chosen }, title);
    const title = (text) => `Yours: ${text.trimStart().slice(0, TITLE_CHARACTERS).replace(/\s+/g, " ")}`;
    fill(menu, [...own].reverse().map(([id, text]) => option(id, title(text))), [...EXAMPLES.keys()].map((name) => option(name, name)));
  }

  function choose(id) {
    textarea.value = own.get(id) ?? EXAMPLES.get(id);
    notice.hidden = !own.has(id) || kept().get(id) === own.get(id);
    onChange();
  }

  function note() {
    const id = own.has(menu.value) ? menu.value : `${Date.now()}`;
    own.delete(id);
    own.set(id, textarea.value);
    notice.hidden = keep(id, textarea.value);
    list(id);
    onChange();
  }

  textarea.addEventListener("input", note);
  list([...own.keys()].at(-1));
  textarea.value = own.get(menu.value) ?? EXAMPLES.get(menu.value);
  return { menu, notice };
}

const kept = () => new Map(JSON.parse(stored.read()));

// It reads first, since another tab may have kept a text meanwhile. The oldest make room for the latest.
function keep(id, text) {
  if (text.length > CHARACTERS_KEPT) return false;
  const latest = [...[...kept()].filter(([other]) => other !== id), [id, text]];
  const wanted = latest.filter(([, each]) => each.trim()).slice(-TEXTS_KEPT);
  while (wanted.reduce((sum, [, each]) => sum + each.length, 0) > CHARACTERS_KEPT) wanted.shift();
  return stored.write(JSON.stringify(wanted));
}
