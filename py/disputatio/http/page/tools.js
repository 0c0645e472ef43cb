// What can be done with a dialogue beside playing it: advice, its rules, invitations, exports, agents and deletion.

import { explaining, hinting, question, reviewing } from "./advice.js";
import { seatMenu } from "./agents.js";
import { get, getText, send } from "./api.js";
import { button, dialog, download, field, fill, form, h, problem, select } from "./dom.js";
import { links } from "./invitations.js";
import { forget, recall, remember } from "./memory.js";
import { rules } from "./rules.js";

const HERE = "@here";
const GUEST = "@guest";
const EXPORTS = [
  ["transcript", "Transcript", "txt"],
  ["record", "Saved dialogue", "json"],
  ["aif", "AIF", "aif.json"],
  ["xaif", "xAIF", "xaif.json"],
  ["tree", "Reply tree, as SVG", "tree.svg"],
  ["graph", "Dialectical graph, as SVG", "graph.svg"],
];

// `session` has the dialogue's `id` and `path`, the present `token` and `scene`, and any `owner` token.
// Its `seated(player)` is called when this screen has taken a seat.
export function tools(session) {
  const opens = (label, title, content) => opener(session, label, title, content);
  const advises = (label, title, content) => opener(session, label, title, content, "advice");
  const note = recall(session.id)?.note;
  const buttons = h(
    "div",
    { class: "row" },
    advises("Explain", question, explaining),
    (session.scene.player || session.owner) && advises("Hint", "A hint", hinting),
    advises("Review", "Faults of argument", reviewing),
    opens("Rules", "The rules", async () => rules(await get(`${session.path}/game`, session.token))),
    (session.invitations.length > 0 || session.scene.public) && opens("Links", "Links to this dialogue", allLinks),
    session.owner ? opens("Seats", "Change a seat", seating) : session.scene.player && opens("Agent", "Let an agent play for you", seating),
    opens("Export", "Export the dialogue", exporting),
    session.owner && opens("Delete", "Delete the dialogue", deleting),
  );
  return [buttons, note && h("p", { class: "owed note" }, note)];
}

// The dialog opens at once, since its content may take seconds. Its title may be a function of the session.
const opener = (session, label, title, content, kind = "") =>
  button(label, async () => {
    const body = h("div", { "aria-live": "polite" }, h("p", { class: "muted" }, "One moment…"));
    dialog(typeof title === "function" ? title(session) : title, body).className = kind;
    fill(body, await Promise.resolve(content(session)).catch(problem));
  });

// What the host can do about a dialogue that an agent has stopped.
export function remedies(session, showProblem) {
  const { silences, to_move: speakers, agents } = session.scene;
  const player = Object.keys(silences)[0] ?? speakers.find((each) => Object.hasOwn(agents, each));
  if (player === undefined) return null;
  if (!session.owner) return h("p", { class: "muted" }, "The host can take the seat over, or give it to another agent.");
  const change = (agent) => () => changeSeat(session, player, agent).catch(showProblem);
  return h("div", { class: "row" },
    button(`Take over ${player}`, change(null), { class: "primary" }),
    button("Ask it again", change(agents[player])),
    opener(session, "Choose another agent", "Change a seat", () => seating(session, player)));
}

// With no agent, this screen takes the seat, unless it goes back to its guest.
async function changeSeat(session, player, agent, settings = null, isForGuest = false) {
  const { id, path, owner } = session;
  if (!owner) return send("PUT", `${path}/agent`, { token: session.token, body: { agent, settings } });
  const { token } = await (await send("PUT", `${path}/seats`, { token: owner, body: { player, agent, settings } })).json();
  if (!token || isForGuest) return;
  session.seats = [...new Map([...recall(id)?.seats ?? session.seats, [player, token]])];
  remember(id, { seats: session.seats });
  session.seated(player);
}

const allLinks = ({ id, invitations, scene }) => [
  links(id, scene.public ? [...invitations, ["onlookers"]] : invitations),
  invitations.length > 0 && h("p", { class: "muted" }, "Whoever has a player's link plays as that player."),
];

function asking(label, action, ...children) {
  const outcome = h("div");
  const done = async () => {
    await action();
    outcome.closest("dialog")?.close();
  };
  return form(done, outcome, [children, outcome, h("button", { class: "primary" }, label)]);
}

// The host may change any seat, and a guest only their own. Only the host seats a language model.
async function seating(session, first) {
  const { scene, owner } = session;
  const agents = (await get(`${session.path}/game`, session.token)).agents.filter(({ name }) => owner || name !== "llm");
  const players = owner ? scene.players.filter((each) => !scene.clocks.includes(each)) : [scene.player];
  const player = select(players, first ?? Object.keys(scene.agents)[0] ?? scene.player, { change: show });
  const choice = h("div");
  let chosen;
  function show() {
    const hasGuest = session.invitations.some(([guest]) => guest === player.value);
    const people = [...(hasGuest ? [[GUEST, "The guest who has its link"]] : []), [HERE, "Me, on this screen"]];
    chosen = seatMenu("Played by", people, agents, Object.hasOwn(scene.agents, player.value) && scene.agents[player.value]);
    fill(choice, field("Played by", chosen.menu), chosen.about);
  }
  show();
  const seat = () => {
    const { by, isAgent, settings } = chosen.read();
    return changeSeat(session, player.value, isAgent ? by : null, settings, by === GUEST);
  };
  return asking("Seat", seat, owner && field("Seat of", player), choice);
}

function exporting({ path, token, owner, scene }) {
  const format = select(EXPORTS);
  const save = async () => {
    const text = await getText(`${path}/export?format=${format.value}`, owner ?? token);
    download(`${scene.game.name}.${EXPORTS[format.selectedIndex][2]}`, text);
  };
  return asking("Download", save, field("Format", format));
}

function deleting({ id, path, owner }) {
  const remove = async () => {
    await send("DELETE", path, { token: owner });
    forget(id);
    location.hash = "#/games";
  };
  return asking("Delete for everyone", remove, h("p", {}, "Its moves will be gone, and its links will stop working."));
}
