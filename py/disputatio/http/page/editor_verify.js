// Verifying the game in the editor, and opening the dialogues that show each answer.

import { postWithKey } from "./api.js";
import { button, card, field, fill, form, h, problem, tick } from "./dom.js";
import { remember } from "./memory.js";

// `loaded()` promises the editor's present text, with its game.
export function verifier(loaded) {
  const depth = h("input", { type: "number", min: 0, placeholder: "As many as time allows" });
  const theory = h("textarea", { rows: 3, spellcheck: "false", class: "code" });
  const ownSettings = h("div");
  const outcome = h("div", { role: "status" });
  let [options, parameters] = [[], []];
  // It counts changes to the text and the settings. An answer is shown only if none came after its question.
  let version = 0;

  function clear() {
    version += 1;
    fill(outcome);
  }

  // What was chosen for an option or a parameter stays for as long as the game has it.
  function offer(game) {
    const kept = (inputs, name, attributes) => inputs.find((each) => each.name === name) ?? h("input", { name, ...attributes });
    options = Object.keys(game.options).map((name) => kept(options, name, { type: "checkbox" }));
    parameters = game.parameters.map(({ name }) => kept(parameters, name, { class: "code", autocomplete: "off" }));
    parameters.forEach((input, index) => (input.placeholder = game.parameters[index].default ?? ""));
    fill(ownSettings,
      parameters.map((input) => field(input.name, input)),
      options.map((input) => tick(h("code", {}, input.name), input)));
  }

  async function verify() {
    const { text } = await loaded();
    const asked = version;
    fill(outcome, h("p", { class: "muted" }, "Searching…"));
    const body = {
      game_text: text,
      depth: depth.value ? depth.valueAsNumber : null,
      theory: theory.value.trim() ? theory.value : null,
      options: options.filter((input) => input.checked).map(({ name }) => name),
      parameters: Object.fromEntries(parameters.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value])),
    };
    const content = await postWithKey("/verify", body).then((found) => verdicts(found, text), unanswered);
    const changed = h("p", { class: "muted" }, "The game was changed during the search. Verify it again.");
    fill(outcome, asked === version ? content : changed);
  }

  const settings = h("details", { input: clear }, h("summary", {}, "Bounds and settings"),
    field("Most moves", depth), ownSettings, field("A theory or a framework", theory), h("button", {}, "Verify with these"));
  const asking = form(verify, outcome, [outcome, settings]);
  const element = card("Properties", h("small", {}, "Verify searches the game's dialogues for dead ends, loops, circles and more."), asking);

  function run() {
    settings.open ||= !asking.checkValidity();
    element.scrollIntoView({ block: "nearest" });
    asking.requestSubmit();
  }

  return { element, clear, offer, run };
}

const unanswered = (error) =>
  error.body?.out_of_time ? h("p", { class: "owed" }, `Unknown. ${error.message} Try fewer moves.`) : problem(error);

function verdicts({ properties, vocabulary, notes }, text) {
  const row = (answer) => {
    const [label, tone] = !answer.applies ? ["does not apply", ""]
      : answer.holds === null ? ["unknown", "undecided"] : answer.holds ? ["holds", "in"] : ["fails", "out"];
    // The summary begins with the answer, which the badge has given.
    const detail = answer.summary.slice(label.length).replace(/^\.? */, "");
    const trouble = h("div");
    const open = () => openDialogue(answer, detail, text);
    const noun = answer.holds === false ? "counterexample" : "dialogue";
    return h("li", { "aria-label": answer.property },
      h("code", {}, answer.property), " ", h("span", { class: `badge ${tone}` }, label), h("p", {}, detail),
      answer.dialogue && form(open, trouble, [h("button", {}, `Step through the ${noun}`), trouble]));
  };
  return [
    h("p", { class: "muted" }, "The main search is over ", h("code", {}, vocabulary.join(", ")), "."),
    h("ul", { class: "verdicts" }, properties.map(row)),
    notes.length > 0 && h("details", {}, h("summary", {}, "What else was searched"), h("p", { class: "searched" }, notes.join("\n"))),
  ];
}

async function openDialogue({ property, holds, dialogue }, detail, text) {
  const created = await postWithKey("/dialogues", { game_text: text, ...dialogue });
  const purpose = `${holds === false ? "A counterexample to" : "A dialogue about"} ${property}`;
  remember(created.id, {
    note: `${purpose}. ${detail}`,
    seats: Object.entries(created.tokens),
    owner: created.owner_token,
  });
  location.hash = `#/dialogue/${created.id}`;
}
