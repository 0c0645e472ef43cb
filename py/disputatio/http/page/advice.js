// What the service can tell about the position on the screen: why it stands so, a hint, and a review.

import { get, post } from "./api.js";
import { counted, field, form, h, problem } from "./dom.js";
import { playerName, words } from "./words.js";

const FAULTS = {
  circular_support: "Circular reasoning",
  self_contradiction: "Contradiction",
  unanswered_challenge: "Unanswered challenge",
  irrelevant: "Irrelevant move",
  unknown: "Not reviewed",
};

// The dialogue may go on behind a dialog, so each answer says which position it is about.
const asOf = (position) => h("small", {}, position === 0 ? "Before the first move." : `After ${counted(position, "move")}.`);

export function question({ scene: { winners, ended } }) {
  if (winners.length === 0) return ended ? "Why has nobody won?" : "Why is nobody winning?";
  const names = winners.join(" and ");
  return ended ? `Why did ${names} win?` : `Why ${winners.length > 1 ? "are" : "is"} ${names} winning?`;
}

// Each line is a sentence, and its indent says which rule it belongs to.
export async function explaining({ path, token, scene }) {
  const { explanation } = await get(`${path}/explanation?at=${scene.position}`, token);
  const line = (text) => h("p", { class: `depth${Math.min(text.search(/\S/) / 2, 3)}` }, text.trim());
  return [asOf(scene.position), h("div", { class: "reasons" }, explanation.split("\n").map(line))];
}

export async function reviewing({ path, token, scene }) {
  const { position, findings } = await get(`${path}/review?at=${scene.position}`, token);
  const item = ({ kind, moves, words: pieces }) =>
    h("li", {},
      h("strong", {}, FAULTS[kind]), kind !== "unknown" && ` in move${moves.length > 1 ? "s" : ""} ${moves.join(", ")}`,
      h("p", {}, words(pieces)));
  const clean = "No circle, contradiction, unanswered challenge or irrelevant move was found.";
  return [asOf(position), findings.length > 0 ? h("ul", { class: "verdicts" }, findings.map(item)) : h("p", {}, clean)];
}

export async function hinting({ path, token, scene }) {
  if (!scene.player) return h("p", {}, "A hint is for a player. Take a seat to get one.");
  const { position, reason, move, holes, line } = await get(`${path}/hint?at=${scene.position}`, token);
  const step = ({ speaker, target, words: pieces }) =>
    h("li", {}, playerName(scene.players, speaker), target && `, in reply to ${target}`, ": ", words(pieces));
  const sentence = h("input", { required: true, autocomplete: "off" });
  const outcome = h("div");

  async function play() {
    const contents = Array(holes).fill({ sentence: sentence.value });
    const filled = holes > 0 ? await post("/fill", { template: move, contents }) : { move };
    await post(`${path}/moves`, { move: filled.move, position, revision: scene.revision }, token);
    outcome.closest("dialog")?.close();
  }

  const refusal = (error) => {
    if (error.status === 422) return h("div", { class: "problem", role: "alert" }, error.body.words.map((each) => h("p", {}, words(each))));
    return problem(error.status === 409 ? new Error("The dialogue has moved on. Ask for a new hint.") : error);
  };
  return [
    asOf(position),
    h("p", {}, reason),
    line.length > 0 && h("ol", { class: "line", start: position + 1, "aria-label": "How it could go" }, line.map(step)),
    move && position === scene.length && form(play, outcome, [
      holes > 0 && field("Something new", sentence, "Any statement of your own that has not been made yet."),
      outcome,
      h("button", { class: "primary" }, `Play move ${position + 1}`),
    ], refusal),
  ];
}
