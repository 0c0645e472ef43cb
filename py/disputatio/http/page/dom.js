// Building elements. Text only ever becomes a text node, so nothing that a user wrote is read as markup.

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// As `fill`, for content that has no listeners. Whatever is unchanged stays in place, so the browser lays out only the rest.
// Rows with a `data-key` may leave the start of a list without disturbing those that follow.
export const update = (element, ...children) => mend(element, [...h("div", {}, children).childNodes]);

function mend(element, wanted) {
  const keys = new Set(wanted.map((each) => each.dataset?.key));
  for (const each of element.querySelectorAll(":scope > [data-key]")) if (!keys.has(each.dataset.key)) each.remove();
  const present = [...element.childNodes];
  for (const surplus of present.slice(wanted.length)) surplus.remove();
  wanted.forEach((next, place) => {
    const old = present[place];
    if (!old) element.append(next);
    else if (old.isEqualNode(next)) return;
    else if (old.cloneNode().isEqualNode(next.cloneNode())) mend(old, [...next.childNodes]);
    else old.replaceWith(next);
  });
}

export const button = (label, click, attributes = {}) =>
  h("button", { type: "button", click, ...attributes }, label);

export const card = (title, ...children) =>
  h("section", { class: "card", "aria-label": title }, h("h2", {}, title), children);

export const field = (label, control, hint) =>
  h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));

export const tick = (label, input) => h("label", { class: "tick" }, input, h("span", {}, label));

export const badge = (label) => label && h("span", { class: `badge ${label}` }, label);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// `choices` are values, or [value, label] pairs.
export function select(choices, chosen, attributes = {}) {
  const options = choices.map((choice) => {
    const [value, label = value] = [choice].flat();
    return h("option", { value, selected: value === chosen }, label);
  });
  return h("select", attributes, options);
}

export const problem = (error) => h("p", { class: "problem", role: "alert" }, error.message);

// A form that does one thing at a time, and shows in `outcome` why it could not.
export function form(action, outcome, children, explain = problem) {
  const element = h("form", {}, children);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    fill(outcome);
    try {
      await action();
    } catch (error) {
      fill(outcome, explain(error)).scrollIntoView({ block: "nearest" });
    } finally {
      element.ariaBusy = null;
    }
  });
  return element;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function dialog(title, ...children) {
  const element = h("dialog", { "aria-label": title, close: () => element.remove() });
  const close = button("Close", () => element.close());
  fill(element, h("header", {}, h("h2", {}, title), close), children);
  document.querySelector("main").append(element);
  element.showModal();
  return element;
}
