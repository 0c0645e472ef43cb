// A dialogue being played or watched.

import { get, post } from "./api.js";
import { composer } from "./composer.js";
import { button, card, fill, h, problem } from "./dom.js";
import { follow } from "./live.js";
import { forget, recall, remember } from "./memory.js";
import { agentSeats, countdown, moveList, particulars, replyTree, standing, stores } from "./position.js";
import { stepper } from "./stepper.js";
import { link, remedies, tools } from "./tools.js";
import { joined, playerName } from "./words.js";

// A guest's token is in the address, after the #, which a browser sends to nobody.
export async function dialogueView(signal, id, guestToken) {
  const { seats = [], invitations = [], owner } = (!guestToken && recall(id)) || {};
  const path = `/dialogues/${encodeURIComponent(id)}`;
  const session = { id, path, seats, invitations, owner, token: guestToken ?? seats[0]?.[1] ?? owner };
  session.scene = await get(`${path}/scene`, session.token).catch((error) => {
    if (error.status === 404) forget(id);
    throw error.status === 401 ? new Error("This dialogue is private. Ask its host for your link.") : error;
  });
  const { game, players } = session.scene;
  if (!recall(id)) remember(id, { title: `${game.title}: ${players.join(", ")}`, address: location.hash });
  return new Table(session, signal).element;
}

class Table {
  // The position being looked back at, or null for the present.
  at = null;
  fetching = null;
  isStale = false;
  // The number of a move just played here. The keyboard comes back to the legal moves that follow it.
  played = null;

  connection = h("div");
  trouble = h("div");
  standing = h("p", { class: "standing", role: "status" });
  timeLeft = h("p", { class: "time-left" });
  spoken = h("p", { class: "unseen", "aria-live": "polite" });
  invitations = h("div");
  moves = h("ol", { class: "moves", tabindex: 0, "aria-label": "Moves" });
  turnTitle = h("h2");
  seatButtons = h("div", { class: "row" });
  waiting = h("div");
  tree = replyTree();
  stores = h("div");
  agents = h("div");
  composer = composer((move, position) => this.play(move, position));
  stepper = stepper("move", (step) => this.lookAt(step));

  constructor(session, signal) {
    this.session = session;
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
      h("div", { class: "card scoreboard" }, this.standing, this.timeLeft, this.stepper.element),
      h("div", { class: "table" },
        h("div", {},
          this.invitations,
          h("section", { class: "card", "aria-label": "Your move" },
            h("div", { class: "titlebar" }, this.turnTitle, this.seatButtons), this.waiting, this.composer.element),
          this.agents),
        h("div", { class: "record" },
          game.has_replies && card("Reply tree", this.tree.element, h("small", {}, legend)),
          card("Dialogue", this.moves, this.spoken)),
        this.stores),
    );
    this.show(session.scene);
    const showConnection = (isUp) =>
      fill(this.connection, !isUp && h("p", { class: "owed", role: "status" }, "Reconnecting to the service…"));
    follow(`${session.path}/events`, session.token, signal, () => this.refresh(), showConnection);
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

  async play(move, position) {
    await post(`${this.session.path}/moves`, { move, position }, this.session.token);
    this.played = position + 1;
    this.composer.clear();
    await this.refresh();
  }

  // Changes that come during a fetch are met by one more, however many they are.
  refresh() {
    this.isStale = true;
    return (this.fetching ??= this.fetchScenes());
  }

  async fetchScenes() {
    try {
      while (this.isStale) {
        this.isStale = false;
        const { at, session: { path, token } } = this;
        const scene = await get(`${path}/scene${at === null ? "" : `?at=${at}`}`, token);
        if (at === this.at && token === this.session.token) this.show(scene);
      }
      fill(this.trouble);
    } catch (error) {
      fill(this.trouble, problem(error));
      if (error.status === 404) this.connection.hidden = this.composer.element.hidden = true;
    } finally {
      this.fetching = null;
    }
  }

  show(scene) {
    const { session } = this;
    const before = session.scene;
    session.scene = scene;
    const hasMoved = scene.position !== before.position;
    const isDrawn = this.moves.hasChildNodes();
    if (hasMoved || !isDrawn || scene.player !== before.player) {
      this.showPosition(scene);
      fill(this.standing, standing(scene));
      fill(this.stores, stores(scene, hasMoved ? before : null), particulars(scene));
    }
    this.timeLeft.hidden = this.at !== null || !scene.deadline;
    fill(this.timeLeft, !this.timeLeft.hidden && countdown(scene.deadline));
    this.stepper.show(scene.position, scene.length);
    this.showInvitations(scene);
    fill(this.agents, agentSeats(scene, this.at === null));
    // Where several play on one screen, the seat follows the turn.
    const ours = session.seats.map(([player]) => player).filter((player) => scene.to_move.includes(player));
    const hasNone = scene.choices.length === 0;
    const next = (scene.length !== before.length || !isDrawn) && hasNone && ours.find((each) => each !== scene.player);
    this.showTurn(scene);
    if (next && this.at === null) this.sit(next);
  }

  showPosition(scene) {
    fill(this.moves, moveList(scene));
    if (scene.game.has_replies) this.tree.show(scene);
    const last = scene.moves.at(-1);
    fill(this.spoken, last && `${last.speaker}: ${this.moves.lastChild.querySelector(".words").textContent}`);
    requestAnimationFrame(() => (this.moves.scrollTop = this.moves.scrollHeight));
  }

  // A link stays in sight until its player has spoken.
  showInvitations(scene) {
    if (this.at !== null) return;
    const { session } = this;
    const awaited = session.invitations.filter(([player]) => !scene.moves.some((move) => move.speaker === player));
    if (awaited.length === this.invitations.querySelectorAll("input").length) return;
    const links = awaited.map(([player, token]) => link(session, `Link for ${player}`, token));
    fill(this.invitations, links.length > 0 && card("Invite", links));
  }

  showTurn(scene) {
    const { player, players } = scene;
    const mayPlay = this.at === null && !scene.ended && scene.to_move.includes(player);
    fill(this.turnTitle, player ? [mayPlay ? "Your move, " : "You are ", playerName(players, player)] : "You are watching");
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
