// Asking to take a move back, and answering another player's request.

import { post, send } from "./api.js";
import { button, counted, fill, h, problem } from "./dom.js";
import { joined, playerName, words } from "./words.js";

// `refresh()` shows the dialogue as it now is, and `done()` gives the keyboard a place to go on from.
export function undoing(session, refresh, done) {
  const path = `${session.path}/undo`;
  const notice = h("div", { "aria-live": "polite" });
  const failure = h("div");
  let scene, told, news;
  let isBusy = false;

  const tokens = () => new Map(session.seats.length > 0 ? session.seats : [[scene.player, session.token]]);
  const isHosts = (seat) => Object.hasOwn(scene.agents, seat) || scene.clocks.includes(seat);
  const lastOwnMove = () => scene.moves.findLast(({ speaker }) => tokens().has(speaker) && !isHosts(speaker));

  // This screen speaks for all its seats, and last for whichever the host may speak for.
  async function agree(player, awaited) {
    const body = { player, position: scene.length, revision: scene.revision };
    const say = async (token) => (awaited = (await post(path, body, token)).waiting_for);
    for (let seat; (seat = awaited.find((each) => tokens().has(each))); ) await say(tokens().get(seat));
    if (session.owner && awaited.length > 0) await say(session.owner);
  }

  // The second click of a double click would act on the position that the first has brought.
  const step = (label, action, attributes) => button(label, async ({ detail }) => {
    if (isBusy || detail > 1) return;
    isBusy = true;
    const error = await action().then(() => null, (each) => each);
    await refresh();
    isBusy = false;
    draw();
    fill(failure, error && problem(error.status === 409 ? new Error("The dialogue has changed. Look again.") : error));
    done();
  }, attributes);

  const ask = step("Undo", () => agree(lastOwnMove().speaker, [lastOwnMove().speaker]), { title: "Take back your last move" });
  const drop = (label) => step(label, () => send("DELETE", path, { token: session.token }));

  function request({ player, back_to: kept, waiting_for: awaited }) {
    const name = (each) => playerName(scene.players, each);
    const move = scene.moves.find(({ number }) => number === kept + 1);
    const count = scene.length - kept;
    const isAsked = awaited.some((each) => tokens().has(each) || (session.owner && isHosts(each)));
    const people = [...awaited.filter((each) => !isHosts(each)).map(name), ...(awaited.some(isHosts) ? ["the host"] : [])];
    return h("section", { class: "owed request", "aria-label": "Request to undo" },
      h("p", {}, name(player), ` asks to take back ${count > 1 ? `${count} moves, from ` : ""}move ${kept + 1}`,
        move ? [": ", words(move.words)] : "."),
      h("div", { class: "row" },
        isAsked
          ? [step("Agree", () => agree(player, awaited)), drop("Refuse")]
          : [h("span", {}, "Waiting for ", joined(people, " and "), " to agree."), tokens().has(player) && drop("Withdraw")]));
  }

  // The notice is drawn only when it changes, so that its buttons keep the focus.
  function draw() {
    const wish = scene.undo_request;
    ask.hidden = scene.position < scene.length || Boolean(wish && !isBusy) || !lastOwnMove();
    if (isBusy || told === (told = JSON.stringify([wish, news]))) return;
    fill(notice, wish ? request(wish) : news && h("p", { class: "owed" }, news));
  }

  function show(next) {
    const before = scene ?? next;
    scene = next;
    if (next.revision !== before.revision) {
      const gone = before.length - next.length;
      news = gone > 0 ? `${counted(gone, "move")} ${gone > 1 ? "were" : "was"} taken back.` : "Play was taken back, and has gone on another way.";
    } else if (before.undo_request && !next.undo_request) news = "Nothing was taken back.";
    else if (next.length !== before.length) news = null;
    if (next.length !== before.length) fill(failure);
    draw();
  }

  return { button: ask, element: h("div", { class: "undo" }, notice, failure), show };
}
