// Choosing a legal move, filling its holes, and seeing why a move was refused.

import { button, fill, form, h, problem } from "./dom.js";
import { holeFields } from "./holes.js";
import { unsentMove } from "./unsent.js";
import { playerName, ruled, words } from "./words.js";

const WRITTEN = { move: "written", words: [] };

// `play(move, { position, revision })` sends the move, and `ask(route, body)` asks the dialogue about one.
// `id()` gives the dialogue's id. What has been typed is kept until the player has moved.
export function composer(play, ask, id) {
  const owed = h("div", { class: "demands" });
  const turnList = h("ol", { class: "turn", "aria-label": "Your turn so far" });
  const choices = h("div", { class: "choices", role: "radiogroup", "aria-label": "Legal moves" });
  const keepFields = () => chosen && unsent.keepFields(chosen.move, inputs);
  // A menu or a button adds fields. The clicks that restore them are not the player's.
  const inputs = h("div", { class: "inputs", input: keepFields, change: keepFields, click: (event) => event.isTrusted && keepFields() });
  const statements = h("datalist", { id: "statements" });
  const written = h("input", { required: true, class: "code", autocomplete: "off", "aria-label": "Move in notation" });
  const outcome = h("div");
  const more = h("button", { click: () => (goesOn = true) }, "Add to this turn");
  let scene, chosen, holes, listed, goesOn, unsent, sent;
  // In a turn of many locutions: the parts that have been added, and what /compose says of them.
  let parts = [];
  let turn = null;

  function choose(choice) {
    if (choice?.move !== chosen?.move || JSON.stringify(choice?.words) !== JSON.stringify(chosen?.words) || !holes) {
      holes = holeFields(choice?.words ?? []);
      const hint = "Such as why(p) @1 or statement(p -> q). Put a sentence in double quotes.";
      if (choice === WRITTEN) written.value ||= chosen?.move ?? "";
      const isTied = new Set(choice?.places).size < choice?.places?.length;
      const tie = isTied && h("small", {}, "The same statement goes in each blank.");
      fill(inputs, choice === WRITTEN ? [written, h("small", {}, hint)] : [tie, holes.elements]);
      unsent.restoreFields(choice?.move, inputs);
      fill(outcome);
    }
    chosen = choice;
    fetchPicks();
  }

  async function fetchPicks() {
    const fields = holes;
    if (!fields.hasStatements) return;
    // Without picks, the fields still take sentences and build. Playing will show what has gone wrong.
    const picks = await ask("picks", { template: chosen.move, begun: turn?.move }).catch(() => null);
    if (!picks || fields !== holes) return;
    fields.offer(picks);
    unsent.restoreFields(chosen.move, inputs);
    const sentences = picks.known.filter((each) => each.words.length === 1).map((each) => each.words[0].statement);
    fill(statements, sentences.map((value) => value && h("option", { value })));
  }

  async function submit() {
    const place = { position: scene.position, revision: scene.revision };
    const wantsMore = goesOn;
    [goesOn, sent] = [false, unsent];
    if (chosen === WRITTEN) return play(written.value, place);
    const contents = holes.read();
    const all = chosen ? [...parts, { template: chosen.move, contents: chosen.places.map((hole) => contents[hole]) }] : parts;
    if (!chosen && (wantsMore || all.length === 0)) throw new Error("Choose a move first.");
    if (wantsMore) return setParts(all, { choice: null, fields: { ...unsent.read().fields, [chosen.move]: [] } });
    const isWhole = all.length === 1 && all[0].contents.length === 0;
    await play(isWhole ? all[0].template : (await ask("compose", { parts: all })).move, place);
  }

  async function setParts(next, changes) {
    const own = unsent;
    const composed = next.length > 0 ? await ask("compose", { parts: next, goes_on: true }) : null;
    own.keep({ parts: next, ...changes });
    if (own !== unsent) return;
    [parts, turn] = [next, composed];
    chosen = holes = listed = undefined;
    draw();
    focus();
  }

  function option(choice, ...label) {
    const change = () => {
      unsent.keep({ choice: choice?.move });
      choose(choice);
    };
    const input = h("input", { type: "radio", name: "choice", checked: choice?.move === chosen?.move, change });
    return h("label", { class: choice?.name ? "choice" : "choice written" }, input, label);
  }

  function group([target, members]) {
    const move = scene.moves.find(({ number }) => number === target);
    const heading = ["In reply to ", target, move && [", ", playerName(scene.players, move.speaker), ": ", words(move.words)]];
    const wording = (choice) => h("span", {}, words(choice.words), choice.note && h("small", {}, choice.note));
    const kind = (choice) => h("span", { class: "kind" }, choice.name.replaceAll(/[_.]/g, " "));
    return [target && h("p", { class: "target" }, heading), members.map((choice) => option(choice, wording(choice), kind(choice)))];
  }

  function part(pieces, index) {
    const remove = () => setParts(parts.toSpliced(index, 1)).catch((error) => fill(outcome, refusal(error)));
    return h("li", {}, words(pieces), button("Remove", remove, { class: "quiet" }));
  }

  function draw() {
    const now = turn ?? scene;
    fill(owed, now.owed.map((each) => h("p", { class: "owed" }, ruled(each.words, each.rule))));
    const listing = JSON.stringify([scene.player, scene.position, scene.revision, now.choices]);
    if (listing === listed) return;
    listed = listing;
    fill(turnList, turn?.parts.map(part));
    more.hidden = !now.long_turn;
    const offered = now.choices.toSorted((a, b) => b.target - a.target);
    // Once a turn is begun, nothing is chosen for the player, so that Play plays just what they have added.
    const wanted = chosen?.move ?? unsent.read().choice;
    choose([...offered, WRITTEN].find(({ move }) => move === wanted) ?? offered.find((each) => each.preselected && !turn));
    const hadFocus = choices.contains(document.activeElement);
    const nothing = turn ? "Nothing can be added to this turn." : "You have no legal move just now.";
    fill(
      choices,
      offered.length === 0 && h("p", { class: "target" }, nothing),
      [...Map.groupBy(offered, (choice) => choice.target)].map(group),
      turn
        ? option(undefined, h("span", { class: "muted" }, "Nothing more"))
        : option(WRITTEN, h("span", { class: "muted" }, now.all_listed ? "Write a move in notation" : "Write one of the other legal moves")),
    );
    if (hadFocus) focus();
  }

  function show(next) {
    const before = scene;
    scene = next;
    if (before?.player !== scene.player) {
      unsent = unsentMove(id(), scene.player);
      reset();
    }
    draw();
    // Another's move may have changed what the turn lacks, and what may join it.
    const begun = unsent.read().parts;
    if (begun.length > 0 && (!turn || before.position !== scene.position)) setParts(begun).catch((error) => fill(outcome, refusal(error)));
  }

  // The seat may have changed since the move was sent.
  function clear() {
    sent?.discard();
    if (sent === unsent) reset();
  }

  function reset() {
    [parts, turn, listed] = [[], null, undefined];
    for (const each of choices.querySelectorAll(":checked")) each.checked = false;
    choose(undefined);
    written.value = "";
  }

  const focus = () => (choices.querySelector(":checked") ?? choices.querySelector("input"))?.focus({ preventScroll: true });
  const buttons = h("div", { class: "row" }, h("button", { class: "primary", click: () => (goesOn = false) }, "Play"), more);
  const element = form(submit, outcome, [turnList, owed, choices, inputs, statements, outcome, buttons], refusal);
  // The second half of a double click, or a key that is held, would land on the next player's move.
  element.addEventListener("click", (event) => event.detail > 1 && event.target.closest("button, .choice") && event.preventDefault());
  element.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return { element, show, clear, focus };
}

function refusal(error) {
  if (error.status === 409) return problem(new Error("Someone moved first, or took a move back. Look again, and then play."));
  if (error.status !== 422) return problem(error);
  const reasons = error.body.violations.map(({ rule }, index) => h("p", {}, ruled(error.body.words[index], rule)));
  return h("div", { class: "problem", role: "alert" }, h("strong", {}, "The referee refuses that move."), reasons);
}
