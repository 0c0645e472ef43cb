// A frame in which a drawing fits, pans and zooms.
// Panning is the browser's own scrolling, so the page scrolls as usual once the drawing can go no further.

import { button, fill, h } from "./dom.js";

const STEP = 1.4;
const LARGEST = 4;
const WHEEL_PIXELS_A_STEP = 40;

// The drawing is kept fitted until the reader zooms. If it has a `legible` scale, only Fit goes below that.
export function frame(label, legible = 0) {
  const drawing = h("div", { class: "drawing" });
  const extent = h("div", { class: "extent" }, drawing);
  const view = h("div", { class: "view", tabindex: 0, role: "group", "aria-label": label }, extent);
  const controls = [
    ["−", "Zoom out", ["-"], () => zoom(1 / STEP)],
    ["+", "Zoom in", ["+", "="], () => zoom(STEP)],
    ["Fit", "Fit", ["0"], () => follow(fitting)],
  ];
  const buttons = controls.map(([sign, name, [key], act]) => button(sign, act, { "aria-label": name, title: `${name} (${key})` }));
  const element = h("div", { class: "frame" }, h("div", { class: "zoom" }, buttons), view);
  let scale = 1;
  let wanted = () => Math.max(legible, fitting());
  let landmark;

  function fitting() {
    const tallest = parseFloat(getComputedStyle(view).maxHeight);
    return Math.min(1, (element.clientWidth - 1) / drawing.offsetWidth, (tallest - 1) / drawing.offsetHeight);
  }

  function follow(rule) {
    wanted = rule;
    scale = wanted();
    drawing.style.scale = scale;
    extent.style.width = `${drawing.offsetWidth * scale}px`;
    extent.style.height = `${drawing.offsetHeight * scale}px`;
  }

  // What lies under the point stays under it.
  function zoom(factor, point = middle(view)) {
    const before = extent.getBoundingClientRect();
    const next = Math.max(fitting(), Math.min(scale * factor, LARGEST));
    const growth = next / scale;
    follow(() => next);
    const after = extent.getBoundingClientRect();
    view.scrollBy(...["x", "y"].map((axis) => after[axis] + (point[axis] - before[axis]) * growth - point[axis]));
  }

  function refit() {
    if (element.clientWidth === 0) return;
    follow(wanted);
    if (landmark) view.scrollBy(...["x", "y"].map((axis) => middle(landmark)[axis] - middle(view)[axis]));
    landmark = null;
  }

  // Changing a size inside the observer's own call would be reported as a loop.
  const sizes = new ResizeObserver(() => requestAnimationFrame(refit));
  sizes.observe(element);
  sizes.observe(drawing);
  view.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) controls.find(([, , keys]) => keys.includes(event.key))?.at(-1)();
  });
  panByMouse(view);
  zoomByGesture(view, zoom);

  // Call this when the drawing has changed, with any part of it that is to be in the middle.
  function bringIntoSight(part) {
    landmark = part;
    refit();
  }

  function show(content) {
    fill(drawing, content);
    bringIntoSight(null);
  }
  return { element, drawing, bringIntoSight, show };
}

// As an image, a picture can run nothing.
export function picture(svg, alt) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const { element, show } = frame("Picture");
  show(h("img", { src, alt, draggable: "false", load: () => URL.revokeObjectURL(src) }));
  element.classList.add("picture");
  return element;
}

function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function panByMouse(view) {
  const extent = view.firstChild;
  let last;
  extent.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    extent.setPointerCapture(event.pointerId);
    last = event;
  });
  extent.addEventListener("pointermove", (event) => {
    if (!extent.hasPointerCapture(event.pointerId) || event.pointerType !== "mouse") return;
    view.scrollBy(last.x - event.x, last.y - event.y);
    last = event;
  });
}

// The wheel zooms only with Ctrl, which is also how a touchpad reports a pinch.
function zoomByGesture(view, zoom) {
  let spread;
  const wheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(STEP ** Math.max(-1, Math.min(-event.deltaY / WHEEL_PIXELS_A_STEP, 1)), event);
  };
  const pinch = (event) => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const before = spread;
    spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === "touchmove" && before) zoom(spread / before, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
  };
  view.addEventListener("wheel", wheel, { passive: false });
  for (const type of ["touchstart", "touchmove"]) view.addEventListener(type, pinch, { passive: false });
}
