// A scene's standing, moves, reply tree and stores.

import { badge, card, counted, h, update } from "./dom.js";
import { frame } from "./frame.js";
import { joined, playerName, seatClass, spaced, words } from "./words.js";

export function standing(scene) {
  const { players, winners, ended } = scene;
  const speakers = scene.to_move.filter((player) => !scene.clocks.includes(player));
  const verbs = ended ? [" wins.", " win."] : [" is winning.", " are winning."];
  const name = (player) => playerName(players, player);
  return [
    ended && h("strong", {}, "The dialogue has ended."),
    winners.length > 0 && h("strong", {}, joined(winners.map(name), " and "), verbs[Number(winners.length > 1)]),
    scene.outcome && h("span", {}, "Outcome: ", words(scene.outcome_words)),
    scene.payoff_words !== "" && h("span", {}, scene.payoff_words),
    !ended && h("span", {}, "To move: ", speakers.length > 0 ? joined(speakers.map(name), " or ") : "nobody"),
  ].map((part) => [part, part && " "]);
}

// The countdown stops by itself once it has left the page.
export function countdown({ seconds_left: seconds }) {
  const end = performance.now() + seconds * 1000;
  const element = h("strong", { role: "timer" });
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
    const minutes = left < 3600 ? Math.floor(left / 60) : `${Math.floor(left / 3600)}:${twoDigits(left / 60)}`;
    element.textContent = `Time left: ${minutes}:${twoDigits(left)}`;
    if (left > 0) setTimeout(() => element.isConnected && tick(), 250);
  };
  tick();
  return element;
}

export function moveList({ moves, players }) {
  if (moves.length === 0) return h("li", { class: "muted" }, "Nothing has been said yet.");
  const earlier = moves[0].number - 1;
  return [
    earlier > 0 && h("li", { class: "muted" }, `The transcript has the first ${counted(earlier, "move")}.`),
    moves.map((move) =>
      h("li", { class: `move ${seatClass(players, move.speaker)}`, "data-key": move.number },
        h("span", { class: "number" }, move.number),
        h("div", {},
          h("div", { class: "byline" },
            playerName(players, move.speaker), h("span", {}, spaced(move.name)), move.target && `in reply to ${move.target}`),
          words(move.words),
          move.idle && h("p", { class: "owed", role: "status" },
            "Nothing was withdrawn here: ", playerName(players, move.speaker), " was not committed to ",
            joined(move.idle.map(words), ", nor to "), ".")),
        badge(move.status)),
    ),
  ];
}

// A tree that would be drawn smaller than this is shown from its latest move instead.
const LEGIBLE_SCALE = 0.6;

export function replyTree() {
  const { element, drawing, bringIntoSight } = frame("Moves and their replies", LEGIBLE_SCALE);
  element.classList.add("tree");
  return {
    element,
    show(scene) {
      update(drawing, tree(scene));
      drawing.style.setProperty("--all-leaves", drawing.querySelectorAll(".node:only-child").length);
      bringIntoSight(drawing.querySelector(".latest"));
    },
  };
}

// Each move stands under the one that it replies to.
function tree({ moves, players, position }) {
  const shown = new Set(moves.map((move) => move.number));
  const inTree = moves.filter((move) => move.kind && move.kind !== "aside");
  const replies = Map.groupBy(inTree, (move) => (shown.has(move.target) ? move.target : null));
  // A reply comes after its target, so going backwards counts a move's replies before the move.
  const leaves = new Map();
  for (const { number } of inTree.toReversed()) {
    leaves.set(number, replies.get(number)?.reduce((sum, reply) => sum + leaves.get(reply.number), 0) ?? 1);
  }
  const branches = (target) => replies.has(target) && h("ul", {}, replies.get(target).map(branch));
  const branch = (move) => h("li", { class: move.kind, "data-key": move.number }, node(move), branches(move.number));
  function node(move) {
    const element = h("div", { class: `node ${move.status ?? ""} ${move.number === position ? "latest" : ""}` },
      h("div", { class: "byline" }, move.number, playerName(players, move.speaker), move.status ?? move.kind.replace("_", " ")),
      words(move.words));
    element.style.setProperty("--leaves", leaves.get(move.number));
    return element;
  }
  return branches(null) || h("p", { class: "muted" }, "The first move will stand here, with its replies below it.");
}

export function stores({ stores, players }, before) {
  const earlier = new Map(before?.stores.map((store) => [key(store), store.items.map(({ item }) => item)]));
  const shelf = (store) => {
    const item = ({ item, words: pieces }) => {
      const isNew = earlier.get(key(store))?.includes(item) === false;
      return h("li", { class: isNew && "new", "data-key": item }, words(pieces));
    };
    const older = store.size - store.items.length;
    const isShared = !players.includes(store.owner);
    return h("div", { class: `store ${seatClass(players, store.owner)}`, role: "group", "aria-label": key(store) },
      h("h3", {}, isShared ? "shared" : playerName(players, store.owner), ` · ${spaced(store.name)} `,
        store.visibility === "private" && badge("private")),
      h("ul", {},
        older > 0 && h("li", { class: "muted" }, counted(older, "older item")),
        store.size > 0 ? store.items.map(item) : h("li", { class: "muted" }, "Empty")));
  };
  return stores.length > 0 && card("Stores", h("div", { class: "stores" }, stores.map(shelf)));
}

const key = ({ owner, name }) => `${owner}, ${name}`;

// The reason for a silence is left to the notice above, once that has stopped the dialogue.
export function agentSeats({ agents, agent_purposes: purposes, silences, agent_problem: stoppage, players }, isPresent) {
  const rows = players.filter((player) => Object.hasOwn(agents, player)).map((player) => [
    h("dt", {}, playerName(players, player)),
    h("dd", {}, h("code", {}, agents[player]), h("div", { class: "muted" }, purposes[agents[player]]),
      isPresent && !stoppage && Object.hasOwn(silences, player) && h("p", { class: "owed" }, silences[player])),
  ]);
  return rows.length > 0 && card("Agents", h("dl", {}, rows));
}

export function particulars({ parameter_words: parameters, option_words: options, roles, players }) {
  const lines = [
    ...Object.entries(roles).map(([role, holders]) => [spaced(role), joined(holders.map((each) => playerName(players, each)), ", ")]),
    ...Object.entries(parameters).map(([name, pieces]) => [spaced(name), words(pieces)]),
    ...(options.length > 0 ? [["optional rules", options.map((sentence) => h("div", {}, sentence))]] : []),
  ];
  const rows = lines.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
  return lines.length > 0 && card("Roles and settings", h("dl", {}, rows));
}
