// Replaying a society of vertices that argue about their colours.

import { get, postWithKey } from "./api.js";
import { button, card, counted, field, fill, form, h, select, tick } from "./dom.js";
import { frame } from "./frame.js";
import { stepper } from "./stepper.js";
import { playerName, words } from "./words.js";

const STEP_MILLISECONDS = 900;

// The one picture that is put into the page, to be recoloured. It has numbers in it and no user's text.
const asIs = { createHTML: (svg) => svg };
const trusted = globalThis.trustedTypes?.createPolicy("colouring", asIs) ?? asIs;

export async function societyView() {
  const choices = await get("/colouring");
  const number = (value, min, max) => h("input", { type: "number", required: true, value, min, max });
  const numbers = { vertices: number(16, 1, 1000), edges: number(28, 0, 5000), colours: number(4, 2, 100), seed: number(1, 0) };
  const game = select(choices.games, "dc");
  const agents = select(choices.agents, "purposeful");
  const graph = h("textarea", { rows: 5, required: true, class: "code", placeholder: "p edge 3 2\ne 1 2\ne 2 3" });
  const isOwn = h("input", { type: "checkbox", change: showSource });
  const random = h("fieldset", { class: "fields" }, field("Vertices", numbers.vertices), field("Edges", numbers.edges));
  const own = h("fieldset", {}, field("Graph, in DIMACS format", graph));
  const stage = h("div", {}, card("The graph", h("p", { class: "muted" }, "Press Run, and then step through the dialogues.")));
  const talk = h("div");
  const outcome = h("div");

  // Only the fields that count are shown.
  function showSource() {
    random.hidden = random.disabled = isOwn.checked;
    own.hidden = own.disabled = !isOwn.checked;
  }

  async function run() {
    const given = Object.entries(numbers).filter(([, input]) => input.matches(":enabled"));
    const sizes = Object.fromEntries(given.map(([name, input]) => [name, input.valueAsNumber]));
    const asked = { ...sizes, game: game.value, agents: agents.value, graph: isOwn.checked ? graph.value : null };
    fill(talk);
    fill(stage, card("The graph", h("p", { class: "muted" }, "The vertices are arguing…")));
    let shown;
    try {
      const found = await postWithKey("/colouring", { ...asked, words: true, picture: false });
      shown = replay(found, postWithKey("/colouring", { ...asked, max_dialogues: 0 }), talk);
    } finally {
      fill(stage, shown).scrollIntoView({ block: "nearest" });
    }
  }

  showSource();
  const settings = form(run, outcome, [
    tick("Use a graph of my own", isOwn),
    random,
    own,
    h("div", { class: "fields" }, field("Colours", numbers.colours), field("Seed", numbers.seed)),
    h("div", { class: "fields" }, field("Game", game), field("Agents", agents)),
    outcome,
    h("button", { class: "primary" }, "Run"),
  ]);
  return h(
    "div",
    {},
    h("h1", {}, "A colouring society"),
    h("p", { class: "lead" },
      "Each vertex is an agent that knows only its neighbours. Two neighbours of one colour argue about which must change."),
    h("div", { class: "columns staged" }, h("div", {}, h("section", { class: "card" }, settings)), stage, talk),
  );
}

// `drawing` is the promise of a run on the same graph, with its picture. The replay does not wait for it.
function replay(run, drawing, talk) {
  const count = h("p", { role: "status" });
  const canvas = h("div", {}, h("p", { class: "muted" }, "Drawing…"));
  const controls = stepper("dialogue", (step) => (pause(), show(step)));
  const toggle = button("Play", () => (timer ? pause() : play()), { class: "primary" });
  const element = h("section", { class: "card society", "aria-label": "The graph" },
    h("p", { class: run.coloured ? "ending" : "owed", role: "status" }, run.summary),
    h("div", { class: "titlebar" }, toggle, controls.element), count, canvas);
  let place, timer, svg;

  function show(step) {
    place = step;
    const latest = run.steps[step - 1];
    const colours = coloursAfter(run, step);
    const conflicts = counted(run.edges.filter(([a, b]) => colours[a] === colours[b]).length, "conflict");
    if (svg) paint(svg, run, colours, latest?.conflict ?? []);
    fill(count, `${conflicts} now.`);
    fill(talk, latest && transcript(latest));
    controls.show(step, run.steps.length);
  }

  function play() {
    const advance = () => {
      if (element.isConnected && place < run.steps.length) show(place + 1);
      if (!element.isConnected || place === run.steps.length) pause();
    };
    if (place === run.steps.length) show(0);
    timer = setInterval(advance, STEP_MILLISECONDS);
    fill(toggle, "Pause");
  }

  function pause() {
    timer = clearInterval(timer);
    fill(toggle, "Play");
  }

  function draw(answer) {
    if (!answer.svg) throw new Error(answer.picture_problem);
    if (!element.isConnected) return;
    svg = new DOMParser().parseFromString(trusted.createHTML(answer.svg), "image/svg+xml").documentElement;
    svg.role = "img";
    svg.ariaLabel = "The graph, with its conflicts in red";
    const picture = frame("Picture");
    fill(canvas, picture.element);
    picture.show(svg);
    show(place);
  }

  drawing.then(draw).catch((error) => fill(canvas.firstChild, `There is no picture. ${error.message}`));
  show(0);
  return element;
}

function coloursAfter(run, dialogues) {
  const colours = { ...run.start };
  for (const change of run.steps.slice(0, dialogues).flatMap(({ changes }) => changes)) colours[change.vertex] = change.to;
  return colours;
}

function paint(svg, run, colours, arguers) {
  for (const [vertex, colour] of Object.entries(colours)) {
    const node = svg.getElementById(`vertex-${vertex}`);
    node.querySelector("ellipse").setAttribute("fill", run.fills[colour]);
    node.querySelector("text:last-of-type").textContent = colour;
    node.classList.toggle("argued", arguers.includes(Number(vertex)));
  }
  for (const [a, b] of run.edges) {
    const { classList } = svg.getElementById(`edge-${a}-${b}`);
    classList.toggle("conflict", colours[a] === colours[b]);
    classList.toggle("argued", arguers.includes(a) && arguers.includes(b));
  }
}

function transcript({ number, conflict, said, changes }) {
  const players = conflict.map((vertex) => `v${vertex}`);
  const line = (move) => h("li", {}, playerName(players, move.speaker), ": ", words(move.words));
  return card(
    `Dialogue ${number}: ${players.join(" and ")}`,
    h("ol", { class: "transcript", tabindex: 0 }, said.map(line)),
    changes.map(({ vertex, from, to }) => h("p", {}, h("strong", {}, `v${vertex} changes from colour ${from} to ${to}.`))),
  );
}
