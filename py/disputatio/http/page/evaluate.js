// A framework or a theory, labelled and explained.

import { postWithKey } from "./api.js";
import { badge, button, card, counted, field, fill, form, h, problem, select } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { picture } from "./frame.js";

const LABELS = ["in", "out", "undecided"];
const SEMANTICS = [
  "preferred", "stable", "complete", "grounded", "semi-stable", "stage", "ideal", "admissible", "conflict-free",
];
const QUESTIONS = [
  ["", "Why does it have its grounded label?"],
  ...SEMANTICS.filter((name) => name !== "grounded").flatMap((name) => [
    [`credulous ${name}`, `Is it in some ${name} extension?`],
    [`sceptical ${name}`, `Is it in every ${name} extension?`],
  ]),
];
const NAMES_SHOWN = 300;
const EXTENSIONS_SHOWN = 50;

export function evaluateView() {
  const draft = sessionStorage.getItem("evaluated") ?? [...EXAMPLES.values()][0];
  const text = h("textarea", { rows: 16, required: true, spellcheck: "false", class: "code" }, draft);
  const results = h("div", {}, card("Labels", h("p", { class: "muted" }, "Press Evaluate to see what is in and what is out.")));
  const outcome = h("div");

  async function evaluate() {
    const subject = text.value;
    sessionStorage.setItem("evaluated", subject);
    fill(results);
    fill(results, labelled(subject, await postWithKey("/grounded", { text: subject, picture: true })));
  }

  const examples = select([["", "Choose one"], ...EXAMPLES.keys()], "", {
    change: () => (text.value = EXAMPLES.get(examples.value) ?? text.value),
  });
  const argue = () => {
    sessionStorage.setItem("theory", text.value);
    location.hash = "#/games/grounded";
  };
  const editor = form(evaluate, outcome, [
    field("Examples", examples),
    field("Framework or theory", text, "ASPARTIX, ICCMA, TGF, PyArg, our facts, Tweety, TOAST, ABA or an AIF map."),
    outcome,
    h("div", { class: "row" }, h("button", { class: "primary" }, "Evaluate"), button("Argue over it", argue)),
  ]);
  return h(
    "div",
    {},
    h("h1", {}, "Evaluate"),
    h("p", { class: "lead" }, "Paste an abstract framework or an ASPIC+ theory, and see what is acceptable in it, and why."),
    h("div", { class: "columns" }, h("div", {}, h("section", { class: "card" }, editor)), results),
  );
}

function labelled(text, answer) {
  const why = h("div", { "aria-live": "polite" });
  const question = select(QUESTIONS, "", { change: () => latest && explain(latest.name) });
  let latest;

  async function explain(name) {
    const [acceptance, semantics] = question.value ? question.value.split(" ") : [];
    const asked = (latest = { text, name, acceptance, semantics, picture: true });
    const content = await postWithKey("/explain", asked).then(explanation, problem);
    if (asked === latest) fill(why, card(`Why ${name}?`, content)).scrollIntoView({ block: "nearest" });
  }

  const names = (label) => [
    answer[label].slice(0, NAMES_SHOWN).map((name) => button(name, () => explain(name), { class: `chip ${label}` })),
    answer[label].length > NAMES_SHOWN && h("span", { class: "muted" }, `${counted(answer[label].length, "name")} in all`),
    answer[label].length === 0 && h("span", { class: "muted" }, "none"),
  ];
  const noun = answer.kind === "theory" ? "a conclusion" : "an argument";
  return [
    card(
      "Grounded labelling",
      answer.svg ? picture(answer.svg, "The arguments, with an arrow for each attack") : h("p", { class: "muted" }, "It is too large to draw."),
      warned(answer),
      h("dl", {}, LABELS.map((label) => [
        h("dt", {}, badge(label)),
        h("dd", { class: "row", role: "group", "aria-label": label }, names(label)),
      ])),
      field("Question", question, `Choose ${noun} above to see the answer, and why.`),
    ),
    why,
    extensions(text),
  ];
}

const warned = ({ warnings }) => warnings.map((warning) => h("p", { class: "owed" }, warning));

const explanation = (answer) => [
  warned(answer),
  h("pre", { class: "explanation" }, answer.text),
  answer.svg && picture(answer.svg, "The explanation as a tree"),
];

function extensions(text) {
  const semantics = select(SEMANTICS, null, { "aria-label": "Semantics" });
  const found = h("div", { "aria-live": "polite" });

  async function list() {
    const answer = await postWithKey("/extensions", { text, semantics: semantics.value, most: EXTENSIONS_SHOWN });
    const { extensions, complete } = answer;
    const count = counted(extensions.length, `${semantics.value} extension`);
    fill(
      found,
      h("p", {}, complete ? `${count}.` : `The first ${count}. There are more.`),
      warned(answer),
      h("ol", {}, extensions.map((members) => h("li", {}, h("code", {}, `{${members.join(", ")}}`)))),
    );
  }

  return card("Extensions", form(list, found, h("div", { class: "row" }, semantics, h("button", {}, "List them"))), found);
}
