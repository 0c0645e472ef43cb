// "Your dialogues": those that this browser has a part in, and how each stands.

import { get } from "./api.js";
import { button, card, counted, dialog, fill, h } from "./dom.js";
import { forget, recall, remember, remembered } from "./memory.js";
import { joined, playerName, words } from "./words.js";

const RECENT = 8;

export const MISSING = "This dialogue has been deleted, or the service was started with another database, as from another folder.";

export function recent() {
  const entries = remembered();
  const older = h("ul", { class: "recent" });
  const showOlder = () => fill(older, entries.slice(RECENT).map(({ id }) => recall(id)).filter(Boolean).map(row));
  return entries.length > 0 && card(
    "Your dialogues",
    h("ul", { class: "recent" }, entries.slice(0, RECENT).map(row)),
    entries.length > RECENT && h("details", { toggle: ({ target }) => target.open && showOlder() }, h("summary", {}, "Older ones"), older),
  );
}

// Each way into the dialogue, with the person's own first: the seats on this screen, those by link, or the host's view.
function entrances({ id, seats, links, owner }) {
  const address = `#/dialogue/${id}`;
  const byLink = links.filter(([, token]) => !seats.some(([, own]) => own === token));
  const ways = [
    seats.length > 0 && { address, token: seats[0][1], role: seats.map(([player]) => player).join(" and ") },
    ...byLink.map(([role, token]) => ({ address: `${address}/${token}`, token, role })),
    seats.length === 0 && owner && { address, token: owner, role: "the host" },
  ].filter(Boolean);
  return ways.length > 0 ? ways : [{ address, role: "an onlooker" }];
}

function row(entry) {
  const [own, ...others] = entrances(entry);
  const when = new Date(entry.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const opening = h("div", { class: "opening" }, entry.opening && words(entry.opening));
  const role = h("span", {}, own.role && `You are ${own.role}.`);
  const state = h("p", { class: "state" }, "…");
  const element = h("li", {},
    h("div", {},
      h("a", { href: own.address }, entry.title), opening, state,
      h("small", {}, role, " ", when, others.map((way) => [" · ", h("a", { href: way.address }, `Open as ${way.role ?? "a guest"}`)]))),
    button("Remove", () => askToRemove(entry, element), { class: "quiet", "aria-label": `Remove ${entry.title}` }));
  get(`/dialogues/${encodeURIComponent(entry.id)}/summary`, own.token).then(
    (summary) => {
      if (recall(entry.id)) remember(entry.id, { opening: summary.opening });
      fill(opening, words(summary.opening));
      fill(role, `You are ${own.role ?? summary.player}.`);
      fill(state, standing(summary, [summary.player, ...entry.seats.map(([player]) => player)]));
    },
    (error) => {
      element.classList.toggle("missing", error.status === 404);
      fill(state, error.status === 404 ? "Deleted, or not on this service." : error.message);
    },
  );
  return element;
}

function standing({ players, clocks, agents, position, to_move: toMove, winners, ended }, ownSeats) {
  const names = (some, between) => joined(some.map((each) => playerName(players, each)), between);
  const speakers = toMove.filter((each) => !clocks.includes(each));
  const isOurs = speakers.some((each) => ownSeats.includes(each) && !Object.hasOwn(agents, each));
  const turn = isOurs ? h("strong", {}, "Your move.") : ["Waiting for ", speakers.length > 0 ? names(speakers, " or ") : "the clock", "."];
  return [
    ended ? ["Ended.", winners.length > 0 && [" ", names(winners, " and "), " won."]] : turn,
    ` ${counted(position, "move")}.`,
    Object.entries(agents).map(([player, agent]) => [` The agent ${agent} plays `, playerName(players, player), "."]),
  ];
}

function askToRemove({ id, title, owner }, element) {
  const remove = () => {
    forget(id);
    box.close();
    const list = element.closest(".card");
    element.remove();
    if (!list.querySelector("li, details")) list.remove();
    (list.isConnected ? list.querySelector("a, summary") : document.querySelector("main")).focus();
  };
  const loss = owner ? "This browser will lose the host's rights and seats in it for good." : "You will need your link to come back.";
  const box = dialog(
    "Remove it from this list",
    h("p", {}, h("strong", {}, title)),
    h("p", {}, element.classList.contains("missing") ? MISSING : "The dialogue goes on for the others.", " ", loss),
    button("Remove from this browser", remove, { class: "primary" }),
  );
}
