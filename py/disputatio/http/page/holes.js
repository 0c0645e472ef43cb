// The fields that fill a template's holes. Each has `read`, which gives its content for /compose.

import { button, counted, field, fill, h, select, tick } from "./dom.js";
import { words } from "./words.js";

const LABELS = { integer: "Number", number: "Number", text: "Text", choice: "Choice" };
const PICK = "pick:";
// About how many characters a closed menu shows on a phone.
const MENU_CHARACTERS = 25;

// `offer(picks)` takes the answer of /picks, which comes later. What has been typed or picked stays.
export function holeFields(pieces) {
  const holes = [...new Map(pieces.filter((piece) => "hole" in piece).map((piece) => [piece.hole, piece])).values()];
  const noun = ({ takes }) => LABELS[takes] ?? (takes === "premises" ? "Premise" : "Statement");
  const menus = [];
  let picks = { known: [], holes: [] };
  // A whole hole gets what can be legal there. A part of something built may be anything.
  const shelf = (number) => (stock) => {
    menus.push(() => stock(picks.holes[number]?.map((index) => picks.known[index]) ?? picks.known));
    menus.at(-1)();
  };
  const fields = holes.map((hole) => {
    const alike = holes.filter((other) => noun(other) === noun(hole));
    const label = alike.length > 1 ? `${noun(hole)} ${alike.indexOf(hole) + 1}` : noun(hole);
    const plain = { integer: number, number, text, choice }[hole.takes];
    const make = { premises, formulas, argument, content }[hole.takes] ?? statement;
    return { number: hole.hole, ...(plain ? plain(label, hole) : make(label, { own: shelf(hole.hole), any: shelf() })) };
  });
  return {
    hasStatements: holes.some(({ takes }) => !(takes in LABELS)),
    elements: fields.map(({ element }) => element),
    read: () => fields.toSorted((a, b) => a.number - b.number).map(({ read }) => read()),
    offer(found) {
      picks = found;
      for (const restock of menus) restock();
    },
  };
}

function number(label, { takes, least, most }) {
  const step = takes === "integer" ? 1 : "any";
  const input = h("input", { type: "number", required: true, min: least, max: most, step, "aria-label": label });
  // A browser accepts 1e3 and .5, which the notation does not.
  const read = () => (/^-?\d+$/.test(input.value) ? input.value : String(input.valueAsNumber));
  return { element: field(label, input, least !== undefined && `From ${least} to ${most}.`), read };
}

function text(label, { most }) {
  const input = h("input", { required: true, autocomplete: "off", "aria-label": label });
  return { element: field(label, input, most && `Up to ${counted(most, "word")}.`), read: () => ({ text: input.value }) };
}

function choice(label, { choices }) {
  const options = choices.map((each) => [each.content, optionText(each.words)]);
  const input = select([["", "Choose…"], ...options], null, { required: true, "aria-label": label });
  return { element: field(label, input), read: () => input.value };
}

// An option has no italics, so quotation marks tell a sentence that says "not" from a denial.
export function optionText(pieces) {
  const quoted = (statement) => (/\s/.test(statement) ? `“${statement}”` : statement);
  return pieces.map((piece) => piece.text ?? quoted(piece.statement)).join("");
}

const lead = (connective) => h("span", { class: "connective" }, connective);

// The ways to build a statement, each with its words in the menu and the fields for its parts.
const BUILDS = {
  all_of: ["… and …", (label, shelves) => joined("all_of", series(`${label}, part`, shelves, { least: 2, between: "and" }))],
  any_of: ["… or …", (label, shelves) => joined("any_of", series(`${label}, part`, shelves, { least: 2, between: "or" }))],
  if: ["If … then …", conditional],
  relation: ["A relation between …", relation],
  since: ["…, since …", (label, shelves) => argument(label, shelves, `${label}, conclusion`, `${label}, reason`)],
};

const joined = (key, parts) => ({ element: parts.element, read: () => ({ [key]: parts.read() }) });

function conditional(label, shelves) {
  const [condition, result] = ["if", "then"].map((part) => statement(`${label}, ${part}`, shelves));
  return {
    element: [lead("if"), condition.element, lead("then"), result.element],
    read: () => ({ if: [condition.read()], then: result.read() }),
  };
}

function relation(label, shelves) {
  const name = h("input", { required: true, autocomplete: "off", "aria-label": `${label}, relation`, placeholder: "Relation, such as owns" });
  const terms = series(`${label}, term`, shelves, { add: "Add a term" });
  return { element: [name, terms.element], read: () => ({ relation: name.value, of: terms.read() }) };
}

// A line for a sentence, with a menu that picks or builds something else. Left empty, an optional one reads as null.
export function statement(label, { own, any }, { required = true, takesArguments = false, nests = takesArguments, changed } = {}) {
  const input = h("input", { list: "statements", autocomplete: "off", "aria-label": label, placeholder: label, required });
  const negated = h("input", { type: "checkbox", "aria-label": `Deny ${label.toLowerCase()}` });
  const denial = tick("not", negated);
  const known = h("optgroup", { label: "From the dialogue" });
  const builds = Object.entries(BUILDS).filter(([key]) => nests || key !== "since");
  const menu = h("select", { "aria-label": `Pick or build ${label.toLowerCase()}`, change: show },
    h("option", { value: "sentence" }, "Type, pick or build"),
    known,
    h("optgroup", { label: "Build" }, builds.map(([value, [name]]) => h("option", { value }, name))),
    h("option", { value: "notation" }, "In notation"));
  const parts = h("div", { class: "parts" });
  const [picks, built] = [new Map(), new Map()];
  const isArgument = () => menu.value === "since" || Boolean(picks.get(menu.value)?.is_argument);

  function show() {
    const way = menu.value;
    if (way in BUILDS && !built.has(way)) built.set(way, BUILDS[way][1](label, { own: any, any }));
    input.hidden = input.disabled = picks.has(way) || built.has(way);
    input.classList.toggle("code", way === "notation");
    denial.hidden = isArgument();
    const isCutOff = picks.has(way) && menu.selectedOptions[0].text.length > MENU_CHARACTERS;
    fill(parts, built.get(way)?.element ?? (isCutOff && words(picks.get(way).words)));
    changed?.(isArgument());
  }

  own((offered) => {
    const way = menu.value;
    const kept = picks.has(way) && !offered.some((each) => PICK + each.content === way) ? [picks.get(way)] : [];
    picks.clear();
    for (const each of [...kept, ...offered]) if (takesArguments || !each.is_argument) picks.set(PICK + each.content, each);
    fill(known, [...picks].map(([value, each]) => h("option", { value }, optionText(each.words)))).hidden = picks.size === 0;
    menu.value = way;
  });

  function read() {
    const way = menu.value;
    if (!input.hidden && !required && !input.value.trim()) return null;
    if (way === "sentence") return { sentence: input.value, negated: negated.checked };
    const value = picks.get(way)?.content ?? built.get(way)?.read() ?? input.value;
    return negated.checked && !isArgument() ? { not: value } : value;
  }

  return { element: h("div", {}, h("div", { class: "sentence" }, input, menu, denial), parts), input, read, isArgument };
}

// Any number of statements. The first `least` must be filled in, and `shown` are there from the start.
export function series(label, shelves, { least = 1, shown = least, between, add = "Add another", takesArguments, name } = {}) {
  const lines = [];
  const list = h("div");
  const extend = () => {
    const title = name?.(lines.length) ?? `${label} ${lines.length + 1}`;
    const line = statement(title, shelves, { required: lines.length < least, takesArguments });
    if (between && lines.length > 0) list.append(lead(between));
    list.append(line.element);
    lines.push(line);
    return line.input;
  };
  while (lines.length < shown) extend();
  return {
    element: h("div", {}, list, button(add, () => extend().focus(), { class: "quiet" })),
    read: () => lines.map(({ read }) => read()).filter((value) => value !== null),
  };
}

const premises = (label, shelves, settings) => series(label, shelves, { add: "Add a premise", takesArguments: true, ...settings });

const formulas = (label, shelves) => series(label, shelves, { name: (index) => (index === 0 ? label : `${label}, item ${index + 1}`) });

function argument(label, shelves, claim = label.replace("Statement", "Conclusion"), reason = label.replace("Statement", "Premise"), shown = 1) {
  const support = premises(reason, { own: shelves.any, any: shelves.any }, { least: 0, shown });
  const reasons = h("fieldset", {}, support.element);
  // An argument that is picked whole brings its own premises.
  const changed = (isWhole) => (reasons.hidden = reasons.disabled = isWhole);
  const conclusion = statement(claim, shelves, { takesArguments: true, nests: false, changed });
  const read = () => {
    const given = conclusion.isArgument() ? [] : support.read();
    return given.length > 0 ? { claim: conclusion.read(), reasons: given } : conclusion.read();
  };
  return { element: h("div", {}, conclusion.element, reasons), read };
}

const content = (label, shelves) => argument(label, shelves, label, undefined, 0);
