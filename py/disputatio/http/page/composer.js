// Choosing a legal move, filling its holes, and seeing why a move was refused.

import { post } from "./api.js";
import { fill, form, h, problem, tick } from "./dom.js";
import { holeFields } from "./holes.js";
import { playerName, words } from "./words.js";

const WRITTEN = "written";

// `play(move, { position, revision })` sends the move. What has been typed survives updates for as long as it is of use.
export function composer(play) {
  const owed = h("div", { class: "demands" });
  const choices = h("div", { class: "choices", role: "radiogroup", "aria-label": "Legal moves" });
  const inputs = h("div", { class: "inputs" });
  const statements = h("datalist", { id: "statements" });
  const asFormulas = h("input", { type: "checkbox" });
  const written = h("input", { required: true, class: "code", autocomplete: "off", "aria-label": "Move in notation" });
  const outcome = h("div");
  let scene, chosen, holes;
  let listed = null;

  function choose(choice) {
    if (JSON.stringify(chosen) === JSON.stringify(choice)) return;
    if (choice.move === WRITTEN) written.value ||= chosen?.move ?? "";
    chosen = choice;
    holes = holeFields(choice.words, () => asFormulas.checked);
    const hint = "Such as why(p) @1 or statement(p -> q). Put a sentence in double quotes.";
    if (choice.move === WRITTEN) fill(inputs, written, h("small", {}, hint));
    else fill(inputs, holes.elements, holes.hasStatements && tick("Read as formulas, with ~ & | ->", asFormulas));
    fill(outcome);
  }

  async function submit() {
    const { position, revision } = scene;
    let move = chosen.move === WRITTEN ? written.value : chosen.move;
    if (holes.elements.length > 0) ({ move } = await post("/fill", { template: move, contents: holes.read() }));
    await play(move, { position, revision });
  }

  function option(choice, ...label) {
    const checked = choice.move === chosen.move;
    const input = h("input", { type: "radio", name: "choice", checked, change: () => choose(choice) });
    return h("label", { class: "choice", title: choice.name && choice.move }, input, label);
  }

  function group([target, members]) {
    const move = scene.moves.find(({ number }) => number === target);
    const heading = ["In reply to ", target, move && [", ", playerName(scene.players, move.speaker), ": ", words(move.words)]];
    return [
      target && h("p", { class: "target" }, heading),
      members.map((choice) => option(choice, words(choice.words), h("code", {}, choice.name))),
    ];
  }

  function show(next) {
    scene = next;
    const said = scene.moves.flatMap((move) => move.words.map((piece) => piece.statement));
    fill(statements, [...new Set(said.filter(Boolean))].map((value) => h("option", { value })));
    fill(owed, scene.owed.map((each) => h("p", { class: "owed" }, h("code", {}, each.rule), " ", words(each.words))));
    const listing = JSON.stringify([scene.player, scene.choices]);
    if (listing === listed) return;
    listed = listing;
    const offered = scene.choices.filter((choice) => choice.words.length > 0).toSorted((a, b) => b.target - a.target);
    const free = { move: WRITTEN, words: [] };
    choose([...offered, free].find(({ move }) => move === chosen?.move) ?? offered[0] ?? free);
    const hadFocus = choices.contains(document.activeElement);
    const isOpen = !scene.all_listed || offered.length < scene.choices.length;
    fill(
      choices,
      scene.choices.length === 0 && h("p", { class: "target" }, "You have no legal move just now."),
      [...Map.groupBy(offered, (choice) => choice.target)].map(group),
      option(free, h("span", { class: "muted" }, isOpen ? "Write one of the other legal moves" : "Write a move in notation")),
    );
    if (hadFocus) focus();
  }

  function clear() {
    chosen = listed = null;
    written.value = "";
    fill(outcome);
  }

  const focus = () => choices.querySelector(":checked")?.focus({ preventScroll: true });
  const parts = [owed, choices, inputs, statements, outcome, h("button", { class: "primary" }, "Play")];
  return { element: form(submit, outcome, parts, refusal), show, clear, focus };
}

function refusal(error) {
  if (error.status === 409) return problem(new Error("Someone moved first, or took a move back. Look again, and then play."));
  if (error.status !== 422) return problem(error);
  const reasons = error.body.violations.map(({ rule }, index) => h("p", {}, h("code", {}, rule), " ", words(error.body.words[index])));
  return h("div", { class: "problem", role: "alert" }, h("strong", {}, "The referee refuses that move."), reasons);
}
