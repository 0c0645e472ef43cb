// Choosing who has a seat: a person, or an agent with its claim, knowledge and other settings.

import { field, fill, h, select, tick } from "./dom.js";

export const quoted = (sentence) => `"${sentence.replace(/["\\]/g, "\\$&")}"`;

// `people` are [value, label] pairs, and `agents` are those that can play the game. `read` gives the chosen
// value as `by` and, if any has been filled in, an agent's `settings`.
export function seatMenu(label, people, agents, chosen) {
  const ways = [...people, ...agents.map(({ name }) => [name, `Agent: ${name}`])];
  const menu = select(ways, chosen, { "aria-label": label, change: show });
  for (const option of menu.options) option.title = agents.find(({ name }) => name === option.value)?.purpose ?? "";
  const about = h("div", { class: "agent" });
  const inputs = new Map();
  const isFormula = h("input", { type: "checkbox" });
  const agent = () => agents.find(({ name }) => name === menu.value);
  const wanted = () => Object.keys(agent()?.settings ?? {});

  function input(setting) {
    const isLong = ["theory", "instructions"].includes(setting);
    const style = { class: !["claim", "instructions"].includes(setting) && "code", autocomplete: "off" };
    if (!inputs.has(setting)) inputs.set(setting, isLong ? h("textarea", { rows: 4, ...style }) : h("input", style));
    inputs.get(setting).placeholder = agent().settings[setting] ?? "";
    return inputs.get(setting);
  }

  function row(setting) {
    if (setting === "claim") {
      return [field("Its claim", input(setting), "What it argues for."), tick("Read the claim as a formula", isFormula)];
    }
    if (setting === "instructions") return field("Its instructions", input(setting), "No other player sees them.");
    const hint = "A theory, such as: premise(airbag). defeasible(r1, [airbag], safe). No other player sees it.";
    return field("What it knows", input(setting), hint);
  }

  function show() {
    const main = wanted().filter((each) => ["claim", "theory", "instructions"].includes(each));
    const others = wanted().filter((each) => !main.includes(each)).map((each) => field(each, input(each)));
    fill(about, agent() && [
      h("p", { class: "muted" }, agent().purpose),
      wanted().length > 0 && h("details", {}, h("summary", {}, main.length > 0 ? "Its claim and settings" : "Its settings"),
        main.map(row), h("div", { class: "fields" }, others)),
    ]);
  }

  function read() {
    const given = wanted().map((each) => [each, input(each).value.trim()]).filter(([, value]) => value);
    const settings = Object.fromEntries(given);
    if (settings.claim && !isFormula.checked) settings.claim = quoted(settings.claim);
    return { by: menu.value, isAgent: Boolean(agent()), settings: given.length > 0 ? settings : null };
  }

  show();
  return { menu, about, read };
}
