// A dialogue being played or watched.

import { connection, get, post } from "./api.js";
import { composer } from "./composer.js";
import { button, card, fill, h, problem, update } from "./dom.js";
import { links } from "./invitations.js";
import { follow } from "./live.js";
import { isUnstored, recall, remember } from "./memory.js";
import { agentSeats, countdown, moveList, particulars, replyTree, standing, stores } from "./position.js";
import { MISSING } from "./recent.js";
import { stepper } from "./stepper.js";
import { remedies, tools } from "./tools.js";
import { undoing } from "./undo.js";
import { joined, playerName } from "./words.js";

// A guest's token is in the address, after the #, which a browser sends to nobody.
export async function dialogueView(signal, id, linkToken) {
  const known = recall(id);
  const { seats = [], invitations = [], owner } = (!linkToken && known) || {};
  const path = `/dialogues/${encodeURIComponent(id)}`;
  const token = linkToken || (seats[0]?.[1] ?? owner ?? known?.links[0]?.[1]);
  const scene = await get(`${path}/scene`, token).catch((error) => {
    throw error.status === 401 ? new Error("This dialogue is private. Ask its host for your link.") : worded(error);
  });
  const { game, players, player } = scene;
  // A stored seat may have its name as it was typed, and not as the service spells it.
  const respelt = (pairs) => Promise.all(pairs.map(async ([name, own]) =>
    [players.includes(name) ? name : (await get(`${path}/summary`, own)).player, own]));
  const session = { id, path, seats: await respelt(seats), invitations: await respelt(invitations), owner, token, scene };
  const otherLinks = (recall(id)?.links ?? []).filter(([, each]) => each !== token);
  remember(id, {
    title: `${game.title}: ${players.join(", ")}`,
    ...(owner ? { seats: session.seats, invitations: session.invitations } : token && { links: [[player, token], ...otherLinks] }),
  });
  return new Table(session, signal).element;
}

const worded = (error) => (error.status === 404 ? new Error(`${MISSING} This browser keeps your seat until you remove it.`) : error);

class Table {
  // The position being looked back at, or null for the present.
  at = null;
  fetching = null;
  isStale = false;
  // The number of a move just played here. The keyboard comes back to the legal moves that follow it.
  played = null;

  connection = h("div", { class: "connection" });
  trouble = h("div");
  standing = h("p", { class: "standing", role: "status" });
  timeLeft = h("p", { class: "time-left" });
  spoken = h("p", { class: "unseen", "aria-live": "polite" });
  invitations = h("div");
  moves = h("ol", { class: "moves", tabindex: 0, "aria-label": "Moves" });
  turnTitle = h("h2", { tabindex: -1 });
  seatButtons = h("div", { class: "row" });
  waiting = h("div");
  tree = replyTree();
  stores = h("div");
  agents = h("div");
  composer = composer(
    (move, place) => this.play(move, place),
    (route, body) => post(`${this.session.path}/${route}`, body, this.session.token),
    () => this.session.id,
  );
  stepper = stepper("move", (step) => this.lookAt(step));

  constructor(session, signal) {
    this.session = session;
    this.signal = signal;
    this.undo = undoing(session, () => this.refresh(), () => this.turnTitle.focus());
    const { game } = session.scene;
    const legend = "A move is in when it has been surrendered to, or no attack on it is in.";
    session.seated = (player) => {
      this.showSeatButtons();
      this.sit(player);
    };
    this.showSeatButtons();
    this.element = h(
      "div",
      {},
      h("div", { class: "titlebar" }, h("h1", {}, game.title), tools(session)),
      this.connection,
      this.trouble,
      session.owner && isUnstored(session.id) && this.unstored(),
      this.undo.element,
      h("div", { class: "card scoreboard" }, this.standing, this.timeLeft, this.stepper.element),
      h("div", { class: "table" },
        h("div", {},
          this.invitations,
          h("section", { class: "card", "aria-label": "Your move" },
            h("div", { class: "titlebar" }, this.turnTitle, h("div", { class: "row" }, this.seatButtons, this.undo.button)),
            this.waiting, this.composer.element),
          this.agents),
        h("div", { class: "record" },
          game.has_replies && card("Reply tree", this.tree.element, h("small", {}, legend)),
          card("Dialogue", this.moves, this.spoken)),
        this.stores),
    );
    this.show(session.scene);
    const away = h("p", { class: "owed", role: "status" }, "Reconnecting to the service…");
    connection.addEventListener("lost", () => away.isConnected || fill(this.connection, away), { signal });
    connection.addEventListener("found", () => fill(this.connection), { signal });
    follow(session.path, session.token, signal, () => this.refresh());
  }

  unstored() {
    const { id, seats } = this.session;
    return card("Keep your links",
      h("p", { class: "owed" }, "This browser's storage is full or off, so a reload will lose your part as the host."),
      links(id, seats));
  }

  showSeatButtons() {
    const { seats, scene } = this.session;
    const seatButton = ([player]) => button(playerName(scene.players, player), () => this.sit(player), { value: player });
    fill(this.seatButtons, seats.length > 1 && seats.map(seatButton));
  }

  lookAt(step) {
    const { length } = this.session.scene;
    this.at = step < length ? step : null;
    this.stepper.show(step, length);
    this.refresh();
  }

  sit(player) {
    this.session.token = new Map(this.session.seats).get(player);
    this.refresh();
  }

  // With its position and revision, a move is played once however often it is sent, and never in another position.
  async play(move, { position, revision }) {
    const untilItArrives = { patience: Infinity, signal: this.signal };
    await post(`${this.session.path}/moves`, { move, position, revision }, this.session.token, untilItArrives);
    this.played = position + 1;
    this.composer.clear();
    await this.refresh();
  }

  // Changes that come during a fetch are met by one more, however many they are. Resolves to whether all is shown.
  refresh() {
    this.isStale = true;
    return (this.fetching ??= this.fetchScenes());
  }

  async fetchScenes() {
    try {
      while (this.isStale) {
        this.isStale = false;
        const { at, session: { path, token } } = this;
        const read = (query) => get(`${path}/scene${query}`, token);
        // An undo may have done away with the position that is being looked at.
        const scene = await (at === null ? read("") : read(`?at=${at}`).catch(() => read("")));
        if (at === this.at && token === this.session.token) this.show(scene);
      }
      fill(this.trouble);
      this.element.classList.remove("missing");
      return true;
    } catch (error) {
      const told = worded(error);
      if (this.trouble.textContent !== told.message) fill(this.trouble, problem(told));
      this.element.classList.toggle("missing", error.status === 404);
      // The moves on offer are spent once one has been played.
      if (this.played !== null) this.composer.element.hidden = true;
      return false;
    } finally {
      this.fetching = null;
    }
  }

  show(scene) {
    const { session } = this;
    const before = session.scene;
    session.scene = scene;
    if (scene.position === scene.length) this.at = null;
    const isUndone = scene.revision !== before.revision;
    if (isUndone) this.played = null;
    // Advice is about one line of play as one seat sees it, and may show that seat's secrets.
    if (isUndone || scene.player !== before.player) document.querySelector("dialog.advice")?.close();
    const hasMoved = scene.position !== before.position || isUndone;
    const isDrawn = this.moves.hasChildNodes();
    if (hasMoved || !isDrawn || scene.player !== before.player) {
      this.showPosition(scene);
      this.noteOpening(scene, isUndone);
      fill(this.standing, standing(scene));
      update(this.stores, stores(scene, hasMoved ? before : null), particulars(scene));
    }
    this.timeLeft.hidden = this.at !== null || !scene.deadline;
    fill(this.timeLeft, !this.timeLeft.hidden && countdown(scene.deadline));
    this.stepper.show(scene.position, scene.length);
    this.showInvitations(scene);
    this.undo.show(scene);
    fill(this.agents, agentSeats(scene, this.at === null));
    // Where several play on one screen, the seat follows the turn.
    const ours = session.seats.map(([player]) => player).filter((player) => scene.to_move.includes(player));
    const hasNone = scene.choices.length === 0;
    const next = (scene.length !== before.length || isUndone || !isDrawn) && hasNone && ours.find((each) => each !== scene.player);
    this.showTurn(scene);
    if (next && this.at === null) this.sit(next);
  }

  showPosition(scene) {
    update(this.moves, moveList(scene));
    if (scene.game.has_replies) this.tree.show(scene);
    const last = scene.moves.at(-1);
    fill(this.spoken, last && `${last.speaker}: ${this.moves.lastChild.querySelector(".words").textContent}`);
    requestAnimationFrame(() => (this.moves.scrollTop = this.moves.scrollHeight));
  }

  // "Your dialogues" can then tell this one from the others, even once it has been deleted.
  noteOpening({ moves: [first] }, isUndone) {
    const entry = recall(this.session.id);
    if (entry && (isUndone || !entry.opening?.length)) remember(entry.id, { opening: first?.words });
  }

  // A link stays in sight until its player has spoken.
  showInvitations(scene) {
    if (this.at !== null) return;
    const { session } = this;
    const awaited = session.invitations.filter(([player]) => !scene.moves.some((move) => move.speaker === player));
    if (awaited.length === this.invitations.querySelectorAll("input").length) return;
    fill(this.invitations, awaited.length > 0 && card("Invite", links(session.id, awaited)));
  }

  showTurn(scene) {
    const { player, players } = scene;
    const mayPlay = this.at === null && !scene.ended && scene.to_move.includes(player);
    const greeting = Object.hasOwn(scene.agents, player) ? "An agent plays for you, " : mayPlay ? "Your move, " : "You are ";
    fill(this.turnTitle, player ? [greeting, playerName(players, player)] : "You are watching");
    for (const each of this.seatButtons.children) each.ariaPressed = String(each.value === player);
    fill(this.waiting, this.news(scene, mayPlay));
    this.composer.element.hidden = !mayPlay;
    if (!mayPlay) return;
    this.composer.show(scene);
    if (this.played === null || scene.length < this.played) return;
    this.played = null;
    const active = document.activeElement;
    if (active === document.body || this.composer.element.contains(active)) this.composer.focus();
  }

  news(scene, mayPlay) {
    const say = (...content) => h("p", { class: "muted" }, content);
    if (this.at !== null) return say("This is an earlier position. ", button("Back to the present", () => this.lookAt(scene.length)));
    if (scene.ended) return say("No more can be said.");
    if (scene.agent_problem) {
      const showProblem = (error) => fill(this.trouble, problem(error));
      return [h("p", { class: "owed", role: "status" }, scene.agent_problem), remedies(this.session, showProblem)];
    }
    if (scene.agents_thinking) return say("An agent is thinking…");
    if (mayPlay) return null;
    const names = joined(scene.to_move.map((each) => playerName(scene.players, each)), " or ");
    if (scene.to_move.length === 0) return say("Nobody may speak.");
    return say("Waiting for ", names, "…");
  }
}
