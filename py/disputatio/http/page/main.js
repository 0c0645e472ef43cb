// Shows the view that the address names. A view is a function of the rest of the address.

import { dialogueView } from "./dialogue.js";
import { h, problem } from "./dom.js";
import { editorView } from "./editor.js";
import { evaluateView } from "./evaluate.js";
import { gamesView } from "./games.js";
import { societyView } from "./society.js";

const views = new Map([
  ["games", gamesView],
  ["dialogue", dialogueView],
  ["write", editorView],
  ["evaluate", evaluateView],
  ["society", societyView],
]);
const main = document.querySelector("main");
let leaving = null;

async function show() {
  const isFirst = leaving === null;
  leaving?.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, name, ...rest] = location.hash.split("/");
  if (name === "api") return location.replace("/docs");
  const section = views.has(name) ? name : "games";
  let content;
  try {
    content = await views.get(section)(signal, ...rest.map(decodeURIComponent));
  } catch (error) {
    const back = h("a", { href: "#/games" }, "Back to the games");
    content = h("div", { class: "narrow" }, h("h1", {}, "That cannot be shown"), problem(error), back);
  }
  if (signal.aborted) return;
  main.replaceChildren(content);
  document.title = `${main.querySelector("h1").textContent} · disputatio`;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.hash === `#/${section}` ? "page" : null;
  }
  if (!isFirst) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
