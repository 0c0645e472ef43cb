// Following a dialogue. A browser has only six connections to a host, so only the window that was last used holds
// a stream of events. Every window in sight also polls, which mends whatever a broken stream has missed.

import { getText, pause } from "./api.js";

const POLL_MILLISECONDS = 1000;
const POLL_MILLISECONDS_BESIDE_A_STREAM = 3000;
const ANSWER_MILLISECONDS = 15_000;
// The page reads the whole scene at each change, and so wants none of the earlier moves or undos.
const LAST_EVENT = `${Number.MAX_SAFE_INTEGER}.${Number.MAX_SAFE_INTEGER}`;

// `onChange` resolves to whether the change could be shown. If not, it is called again.
export async function follow(path, token, signal, onChange) {
  const windows = new BroadcastChannel("following");
  let hasClaim = false;
  let stream = null;

  function listen() {
    if (!hasClaim || stream) return;
    const own = (stream = new AbortController());
    const tellAll = () => {
      windows.postMessage({ changed: path });
      onChange();
    };
    readEvents(path, token, own.signal, tellAll).catch(() => {}).then(() => stream === own && (stream = null));
  }

  function release() {
    stream?.abort();
    [hasClaim, stream] = [false, null];
  }

  function claim() {
    if (document.hidden) return release();
    windows.postMessage({ isClaim: true });
    hasClaim = true;
    listen();
  }

  windows.onmessage = ({ data }) => (data.isClaim ? release() : data.changed === path && !document.hidden && onChange());
  document.addEventListener("visibilitychange", claim, { signal });
  addEventListener("focus", claim, { signal });
  signal.addEventListener("abort", () => {
    release();
    windows.close();
  });
  if (!signal.aborted) claim();

  for (let told, polled = 0; !signal.aborted; await pause(POLL_MILLISECONDS)) {
    if (document.hidden || (stream && performance.now() - polled < POLL_MILLISECONDS_BESIDE_A_STREAM)) continue;
    polled = performance.now();
    const once = { patience: 0, signal: AbortSignal.timeout(ANSWER_MILLISECONDS) };
    const now = await getText(`${path}/seats`, token, once).catch(({ status }) => status);
    if (signal.aborted) return;
    if (typeof now === "string") listen();
    if (now !== told) told = now !== undefined && (await onChange()) ? now : undefined;
  }
}

// EventSource cannot send a token in a header, so this reads the events by fetch.
async function readEvents(path, token, signal, onEvent) {
  const headers = { "Last-Event-ID": LAST_EVENT, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`${path}/events`, { headers, signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop();
    if (lines.some((line) => line.startsWith("event:"))) onEvent();
  }
}
