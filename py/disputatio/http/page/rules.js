// A game's description.

import { h } from "./dom.js";

// The first heading and the paragraph about the game are left to whatever shows this.
export function rules(game, isForAuthor = false) {
  const blocks = game.sections.slice(1).filter((block) => block.paragraph !== game.about);
  const exact = blocks.map((each) => block(each, "code"));
  return h("div", { class: "rules" }, isForAuthor ? exact : [
    game.plain_sections.map((each) => block(each, "strong")),
    h("details", {}, h("summary", {}, "The exact rules, in notation"), exact),
  ]);
}

function block({ paragraph, heading, heads, rows }, nameTag) {
  if (heading) return h("h3", {}, heading);
  if (!rows) return h("p", {}, paragraph);
  return h("dl", {}, rows.map(([name, ...cells]) => [
    h("dt", {}, h(nameTag, {}, name.join(" "))),
    h("dd", {}, cells.map((lines, index) => cell(lines, index > 0 && heads[index + 1]))),
  ]));
}

function cell(lines, label) {
  const content = lines.map((line) => h("p", {}, line));
  if (!label || lines.length === 0) return content;
  return h("div", { class: "labelled" }, h("span", { class: "label" }, label), h("div", {}, content));
}
