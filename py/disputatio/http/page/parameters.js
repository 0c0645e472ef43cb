// The fields for a game's parameters. They take sentences and build statements, as those of a move do.

import { field, h, select } from "./dom.js";
import { optionText, series, statement } from "./holes.js";
import { spaced, words } from "./words.js";

// Before a dialogue starts, there is nothing to pick from.
const NO_PICKS = { own: (stock) => stock([]), any: (stock) => stock([]) };

// `read` gives the `parameters` of POST /dialogues. One that is left blank keeps its default.
export function parameterFields(parameters) {
  const fields = parameters.map((each) => [each.name, parameterField(each)]);
  const isGiven = ([, value]) => value !== null && value.length !== 0;
  return {
    elements: fields.map(([, { element }]) => element),
    read: () => Object.fromEntries(fields.map(([name, { read }]) => [name, read()]).filter(isGiven)),
  };
}

function parameterField(parameter) {
  const { name, description, takes, required, choices, choice_words: choiceWords, default: fallback } = parameter;
  const label = spaced(name).replace(/^./, (letter) => letter.toUpperCase());
  const plain = (input, read) => ({ element: field(label, input, description), read });
  if (choices.length > 0) {
    const options = choices.map((choice, index) => [choice, optionText(choiceWords[index])]);
    // A secret parameter's default is not sent, so leaving it alone has to be a choice of its own.
    const menu = select(fallback === null ? [["", "Its default"], ...options] : options, fallback ?? "");
    return plain(menu, () => menu.value);
  }
  if (takes === "integer" || takes === "number") {
    const input = h("input", { type: "number", step: takes === "integer" ? 1 : "any", placeholder: fallback });
    return plain(input, () => input.value && input.valueAsNumber);
  }
  const { element, read } = takes === "formula"
    ? statement(label, NO_PICKS, { required: false })
    : series(label, NO_PICKS, { least: Number(required), shown: 1 });
  const standard = parameter.default_words && fallback !== "[]" && [" By default: ", words(parameter.default_words)];
  return {
    element: h("fieldset", { class: "parameter" }, h("legend", {}, label), h("small", {}, description, standard), element),
    // With no default to say that it is a list, a parameter is one only if it is given several items.
    read: () => (takes === "content" && read().length === 1 ? read()[0] : read()),
  };
}
