// Showing a move or a formula, from the pieces of words that the service sends.

import { h } from "./dom.js";

const SEAT_COLOURS = 6;

export function words(pieces) {
  const parts = pieces.map((piece) => {
    if ("hole" in piece) return h("span", { class: "hole" }, "…");
    if ("statement" in piece) return h("bdi", { class: "statement" }, piece.statement);
    return piece.text;
  });
  return h("span", { class: "words" }, parts);
}

// The name of a parameter, a store or a locution, which may start with that of a part of the game. A hidden one is `...`.
export const spaced = (name) => name.replaceAll("_", " ").replaceAll(/(?<![.\s])\.(?!\.)/g, ": ");

// What a rule says, and then the name under which the game's rules list it.
export const ruled = (pieces, rule) => [words(pieces), " ", h("small", {}, `(Rule ${spaced(rule)})`)];

export const seatClass = (players, name) => `seat${players.indexOf(name) % SEAT_COLOURS}`;

export const playerName = (players, name) => h("bdi", { class: `player ${seatClass(players, name)}` }, name);

export const joined = (items, between) => items.map((item, index) => [index > 0 && between, item]);
