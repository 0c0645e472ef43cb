// A player's move that is not yet played. It is kept through a reload, and while another offer is tried.

import { draft } from "./memory.js";

const controls = (element) => [...element.querySelectorAll("input, select, button")];
const property = (control) => (control.type === "checkbox" ? "checked" : "value");

// `choice` is the chosen offer, `parts` the turn so far, and `fields` what was typed or picked for each offer.
export function unsentMove(dialogue, player) {
  const stored = draft(`${dialogue}:${player}`);
  const nothing = () => ({ choice: null, parts: [], fields: {} });
  let kept = JSON.parse(stored.read()) ?? nothing();

  function keep(changes) {
    kept = { ...kept, ...changes };
    stored.write(JSON.stringify(kept));
  }

  // In the order of the page, since a menu or a button makes the fields that come after it.
  function restoreFields(offer, element) {
    const active = document.activeElement;
    for (const [index, [tag, value]] of (kept.fields[offer] ?? []).entries()) {
      if (tag === "BUTTON") continue;
      if (controls(element)[index]?.tagName === "BUTTON") controls(element)[index].click();
      const control = controls(element)[index];
      if (control?.tagName !== tag) break;
      const isOffered = tag !== "SELECT" || [...control.options].some((option) => option.value === value);
      if (!isOffered || control[property(control)] === value) continue;
      control[property(control)] = value;
      control.dispatchEvent(new Event("change"));
    }
    active?.focus({ preventScroll: true });
  }

  return {
    read: () => kept,
    keep,
    restoreFields,
    keepFields(offer, element) {
      const values = controls(element).map((control) => [control.tagName, control[property(control)]]);
      keep({ choice: offer, fields: { ...kept.fields, [offer]: values } });
    },
    discard() {
      kept = nothing();
      stored.write(null);
    },
  };
}
