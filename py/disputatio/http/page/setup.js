// The form that starts a dialogue.

import { quoted, seatMenu } from "./agents.js";
import { postWithKey } from "./api.js";
import { button, field, form, h, tick } from "./dom.js";
import { remember } from "./memory.js";
import { parameterFields } from "./parameters.js";

const HERE = "@here";
const BY_LINK = "@link";
const CLOCK = "@clock";
const SENTENCES = ["the evidence is sound", "the experts agree", "it costs too much"];

// `source` is { game: its name } or { game_text: its facts }.
export function setup(source, game) {
  const theory = h("textarea", { rows: 6, spellcheck: "false", class: "code" }, sessionStorage.getItem("theory"));
  sessionStorage.removeItem("theory");
  const seats = [];
  const seatList = h("div");
  const addSeat = (player) => {
    const chosen = !seats.some(({ read }) => read().by === HERE) && seats.length < game.players.length ? HERE : BY_LINK;
    seats.push(seat(seats.length + 1, player, chosen, game.agents, game.clocks.includes(player)));
    seatList.append(seats.at(-1).element);
  };
  game.players.forEach(addSeat);
  const another = button("Add a player", () => {
    const names = seats.map(({ read }) => read().player);
    let number = 1;
    while (names.includes(`agent${number}`) || game.players.includes(`agent${number}`)) number += 1;
    addSeat(`agent${number}`);
    another.disabled = seats.length === game.most_players;
  });
  const parameters = parameterFields(game.parameters);
  const options = Object.keys(game.options).map((option) => h("input", { type: "checkbox", value: option }));
  const sentences = h("textarea", { rows: 3 }, SENTENCES.join("\n"));
  const isPublic = h("input", { type: "checkbox" });
  const outcome = h("div");

  async function start() {
    const taken = seats.map(({ read }) => read());
    const lines = sentences.value.split("\n").map((line) => line.trim()).filter(Boolean);
    const hasTheory = theory.value.trim() !== "";
    const created = await postWithKey("/dialogues", {
      ...source,
      players: taken.map(({ player }) => player),
      agents: Object.fromEntries(taken.filter(({ isAgent }) => isAgent).map(({ player, by }) => [player, by])),
      agent_settings: Object.fromEntries(taken.filter(({ settings }) => settings).map(({ player, settings }) => [player, settings])),
      parameters: parameters.read(),
      options: options.filter((input) => input.checked).map((input) => input.value),
      theory: hasTheory ? theory.value : null,
      vocabulary: hasTheory || lines.length === 0 ? null : lines.map(quoted).flatMap((line) => [line, `~${line}`]),
      public: isPublic.checked,
    });
    // The service may spell a name in another way, as with one space for two.
    const tokens = (way) => taken.flatMap(({ by, player }, place) => (by === way ? [[created.players[place], created.tokens[player]]] : []));
    remember(created.id, {
      title: `${game.title}: ${created.players.join(", ")}`,
      seats: tokens(HERE),
      invitations: tokens(BY_LINK),
      owner: created.owner_token,
    });
    location.hash = `#/dialogue/${created.id}`;
  }

  return form(start, outcome, [
    seatList,
    game.takes_more_players && h("p", {}, another),
    parameters.elements,
    options.length > 0 && h("details", {}, h("summary", {}, "Optional rules"),
      options.map((input) => tick(game.options[input.value], input))),
    h("details", { open: theory.value !== "" }, h("summary", {}, "What to argue over"),
      field("A theory or a framework", theory, "If there is one, every argument must come from it."),
      field("Sentences for agents", sentences, "One a line. With no theory, agents use these and their denials.")),
    tick("Anyone with the address may watch", isPublic),
    outcome,
    h("button", { class: "primary" }, "Start"),
  ]);
}

function seat(number, player, chosen, agents, isClock) {
  const name = h("input", { value: player, required: true, maxlength: 60, autocomplete: "off" });
  const people = isClock ? [[CLOCK, "The service's clock"]] : [[HERE, "Me, on this screen"], [BY_LINK, "Someone, by link"]];
  const { menu, about, read } = seatMenu(`Who plays seat ${number}`, people, isClock ? [] : agents, chosen);
  return {
    element: h("div", {}, h("div", { class: "seat" }, field(`Player ${number}`, name), menu), about),
    read: () => ({ player: name.value.trim(), ...read() }),
  };
}
