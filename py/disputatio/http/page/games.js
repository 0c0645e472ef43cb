// The catalogue of games, and each game's own page.

import { get, getText } from "./api.js";
import { card, counted, fill, h } from "./dom.js";
import { picture } from "./frame.js";
import { recent } from "./recent.js";
import { rules } from "./rules.js";
import { setup } from "./setup.js";

export const gamesView = (signal, name) => (name ? gamePage(name) : catalogue());

async function catalogue() {
  const games = await get("/games");
  const tiles = games.map(({ name, title, about }) =>
    h(
      "li",
      {},
      h("a", { class: "card tile", href: `#/games/${encodeURIComponent(name)}` },
        h("h3", {}, title), h("code", {}, name), h("p", {}, about)),
    ),
  );
  const sections = [...new Set(games.map(({ group }) => group))].map((group) =>
    h("section", { class: "purpose" },
      h("h2", {}, group), h("ul", { class: "tiles" }, tiles.filter((_, place) => games[place].group === group))),
  );
  const count = h("span", { class: "muted", role: "status" }, counted(games.length, "game"));
  const narrow = ({ target }) => {
    const wanted = target.value.trim().toLowerCase();
    tiles.forEach((tile, place) => {
      tile.hidden = !`${tile.textContent} ${games[place].group}`.toLowerCase().includes(wanted);
    });
    for (const section of sections) section.hidden = !section.querySelector("li:not([hidden])");
    fill(count, counted(tiles.filter((tile) => !tile.hidden).length, "game"));
  };
  const search = h("input", { type: "search", placeholder: "Find a game", "aria-label": "Find a game", input: narrow });
  return h(
    "div",
    {},
    h("h1", {}, "Pick a game"),
    h("p", { class: "lead" },
      "A dialogue game says who may say what, and what each move commits its speaker to. You argue, and the ",
      "referee keeps the rules. For a first game, try ",
      h("a", { href: "#/games/liberal" }, "Prakken's liberal dialogues"), " or ",
      h("a", { href: "#/games/dc" }, "Mackenzie's DC"), "."),
    recent(),
    h("div", { class: "row" }, search, count),
    sections,
  );
}

async function gamePage(name) {
  const path = `/games/${encodeURIComponent(name)}`;
  const game = await get(path);
  const diagram = h("div");
  if (game.replies.length > 0) {
    // The rules say all that the diagram does, so they stand without it.
    getText(`${path}/diagram`).then(
      (svg) => fill(diagram, card("What replies to what", picture(svg, "A diagram of the replies below"))),
      () => {},
    );
  }
  return h(
    "div",
    {},
    h("h1", {}, game.title),
    h("p", { class: "lead" }, game.about),
    h("div", { class: "columns" },
      h("div", {}, card("Start a dialogue", setup({ game: name }, game))),
      h("div", {}, card("The rules", rules(game)), diagram)),
  );
}
