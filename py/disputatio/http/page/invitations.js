// The links by which others come to a dialogue.

import { button, field, fill, h } from "./dom.js";

const THIS_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const COPIED_MILLISECONDS = 2000;

// `wanted` are [player, token] pairs. A link with no token is for onlookers.
export function links(id, wanted) {
  const fields = wanted.map(([player, token]) =>
    link(`Link for ${player}`, `${location.origin}/#/dialogue/${id}${token ? `/${token}` : ""}`));
  return [fields, THIS_MACHINE.test(location.hostname) && reach()];
}

const reach = () =>
  h("p", { class: "owed reach" },
    h("strong", {}, `A link with ${location.hostname} works only on this machine.`),
    " To invite someone elsewhere, start the service with ", h("code", {}, "disputatio serve --host 0.0.0.0"),
    `, and put this machine's network address in place of ${location.hostname} in the link.`);

function link(label, value) {
  const input = h("input", { value, readonly: true, class: "code", focus: () => input.select() });
  const copy = button("Copy", async () => {
    // Over plain HTTP, only a page on this machine has the clipboard API. The older command copies a selection.
    let isCopied = await navigator.clipboard?.writeText(value).then(() => true, () => false);
    if (!isCopied) {
      input.focus();
      input.select();
      isCopied = document.execCommand("copy");
    }
    if (isCopied) copy.focus();
    fill(copy, isCopied ? "Copied" : "Copy it by hand");
    if (isCopied) setTimeout(() => fill(copy, "Copy"), COPIED_MILLISECONDS);
  }, { "aria-live": "polite" });
  return h("div", { class: "seat" }, field(label, input), copy);
}
