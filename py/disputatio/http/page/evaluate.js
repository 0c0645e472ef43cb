// A framework or a theory, labelled and explained.

import { postWithKey, textWithKey } from "./api.js";
import { badge, button, card, counted, field, fill, form, h, problem, select } from "./dom.js";
import { picture } from "./frame.js";
import { texts } from "./texts.js";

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
const NAMES_A_PAGE = 60;
const EXTENSIONS_SHOWN = 50;
// The service takes no more, and a browser freezes while it lays out much more.
const MOST_CHARACTERS = 2_000_000;

export function evaluateView() {
  const text = h("textarea", { rows: 16, required: true, spellcheck: "false", class: "code" });
  const outdated = h("p", { class: "owed", hidden: true }, "The text has changed since this was worked out. Press Evaluate.");
  const results = h("fieldset", {}, card("Labels", h("p", { class: "muted" }, "Press Evaluate to see what is in and what is out.")));
  const outcome = h("div");
  const listing = extensions(text);
  let evaluated = null;

  function markOutdated() {
    results.disabled = evaluated !== null && evaluated !== text.value;
    outdated.hidden = !results.disabled;
  }

  async function evaluate() {
    const subject = text.value;
    evaluated = null;
    markOutdated();
    fill(results);
    fill(results, labelled(subject, await postWithKey("/grounded", { text: subject })));
    evaluated = subject;
    markOutdated();
    results.firstChild.scrollIntoView({ block: "nearest" });
  }

  function argue() {
    try {
      sessionStorage.setItem("theory", text.value);
      location.hash = "#/games/grounded";
    } catch {
      fill(outcome, problem(new Error("The browser has no room to take this text to a dialogue.")));
    }
  }

  text.addEventListener("beforeinput", (event) => {
    const length = text.textLength - (text.selectionEnd - text.selectionStart) + (event.data?.length ?? 0);
    if (length <= MOST_CHARACTERS) return;
    event.preventDefault();
    const message = `That was not pasted: it makes ${counted(length, "character")}, and the limit is ${MOST_CHARACTERS.toLocaleString("en")}.`;
    fill(outcome, refused({ status: 413, message })).scrollIntoView({ block: "nearest" });
  });

  const { menu, notice } = texts(text, () => {
    markOutdated();
    listing.clear();
    fill(outcome);
  });
  const editor = form(evaluate, outcome, [
    field("Examples and your texts", menu),
    field("Framework or theory", text, "ASPARTIX, ICCMA, TGF, PyArg, our facts, Tweety, TOAST, ABA or an AIF map."),
    notice,
    outcome,
    h("div", { class: "row" }, h("button", { class: "primary" }, "Evaluate"), button("Argue over it", argue)),
  ], refused);
  return h(
    "div",
    {},
    h("h1", {}, "Evaluate"),
    h("p", { class: "lead" }, "Paste an abstract framework or an ASPIC+ theory, and see what is acceptable in it, and why."),
    h("div", { class: "columns staged" }, h("section", { class: "card" }, editor), h("div", {}, outdated, results), listing.element),
  );
}

function refused(error) {
  const advice = error.status === 413 ? " For larger or harder input, use the command line, as in: disputatio grounded FILE" : "";
  return problem({ message: error.message + advice });
}

function labelled(text, answer) {
  const why = h("div", { "aria-live": "polite" });
  const question = select(QUESTIONS, "", { change: () => latest && explain(latest.name) });
  let latest;

  async function explain(name) {
    const [acceptance, semantics] = question.value ? question.value.split(" ") : [];
    const asked = (latest = { text, name, acceptance, semantics });
    fill(why, card(`Why ${name}?`, h("p", { class: "muted" }, "Working it out…")));
    const show = (...content) => asked === latest && fill(why, card(`Why ${name}?`, content)).scrollIntoView({ block: "nearest" });
    try {
      const found = await postWithKey("/explain", asked);
      if (asked === latest) show(warned(found), h("pre", { class: "explanation", tabindex: 0 }, found.text), drawn(asked, "The explanation as a tree"));
    } catch (error) {
      show(refused(error));
    }
  }

  const lists = LABELS.map((label) => names(label, answer[label], explain));
  const search = h("input", { type: "search", input: () => lists.forEach((list) => list.find(search.value)) });
  const noun = answer.kind === "theory" ? "a conclusion" : "an argument";
  return [
    card(
      "Grounded labelling",
      warned(answer),
      LABELS.some((label) => answer[label].length > NAMES_A_PAGE) && field("Find a name", search),
      h("dl", {}, LABELS.map((label, index) => [h("dt", {}, badge(label)), lists[index].element])),
      field("Question", question, `Choose ${noun} above to see the answer, and why.`),
    ),
    why,
    card("Arguments and attacks", drawn({ text }, "The arguments, with an arrow for each attack")),
  ];
}

// The names that have a label, a page at a time.
function names(label, all, choose) {
  const chips = h("div", { class: "row" });
  const place = h("span", { class: "muted", "aria-live": "polite" });
  const turner = (sign, title, pages) => button(sign, () => show(start + pages * NAMES_A_PAGE), { "aria-label": title, title });
  const pager = h("div", { class: "row pager" }, turner("‹", "Earlier names", -1), turner("›", "Later names", 1), place);
  let found, start;

  function show(first) {
    if (first < 0 || first >= Math.max(found.length, 1)) return;
    start = first;
    const page = found.slice(start, start + NAMES_A_PAGE);
    const chip = (name) => button(name, () => choose(name), { class: `chip ${label}` });
    fill(chips, page.length > 0 ? page.map(chip) : h("span", { class: "muted" }, "none"));
    fill(place, `${(start + 1).toLocaleString("en")} to ${(start + page.length).toLocaleString("en")} of ${counted(found.length, "name")}`);
    pager.hidden = found.length <= NAMES_A_PAGE;
  }

  // A name that is typed in full comes before those that only contain it.
  function find(typed) {
    const wanted = typed.trim().toLowerCase();
    const isExact = (name) => name.toLowerCase() === wanted;
    found = all.filter((name) => name.toLowerCase().includes(wanted)).sort((a, b) => isExact(b) - isExact(a));
    show(0);
  }

  find("");
  return { element: h("dd", { role: "group", "aria-label": label }, pager, chips), find };
}

// A picture is asked for once its answer is known, and takes its place when it comes.
function drawn(asked, alt) {
  const waiting = h("p", { class: "muted" }, "Drawing…");
  textWithKey("/picture", asked).then(
    (svg) => waiting.replaceWith(picture(svg, alt)),
    (error) => fill(waiting, `There is no picture. ${error.body?.out_of_time ? "Drawing it took too long." : error.message}`),
  );
  return waiting;
}

const warned = ({ warnings }) => warnings.map((warning) => h("p", { class: "owed" }, warning));

// The extensions are always those of the text as it now stands.
function extensions(text) {
  const semantics = select(SEMANTICS, null, { "aria-label": "Semantics" });
  const found = h("div", { "aria-live": "polite" });

  async function list() {
    const asked = { text: text.value, semantics: semantics.value, most: EXTENSIONS_SHOWN };
    const answer = await postWithKey("/extensions", asked);
    if (asked.text !== text.value) return;
    const { extensions, complete } = answer;
    const count = counted(extensions.length, `${asked.semantics} extension`);
    fill(
      found,
      h("p", {}, complete ? `${count}.` : `The first ${count}. There are more.`),
      warned(answer),
      extensions.length > 0 && h("ol", { class: "transcript", tabindex: 0 }, extensions.map((members) => h("li", {}, h("code", {}, `{${members.join(", ")}}`)))),
    );
  }

  const controls = h("div", { class: "row" }, semantics, h("button", {}, "List them"));
  return { element: card("Extensions", form(list, found, controls, refused), found), clear: () => fill(found) };
}
