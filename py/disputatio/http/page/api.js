// Requests to the service.

import { dialog, field, form, h } from "./dom.js";

const PATIENCE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 500;
const GATEWAY_FAILURES = [502, 504];

export class Refusal extends Error {
  constructor(status, body) {
    super(body.error ?? `The service answered with status ${status}.`);
    this.status = status;
    this.body = body;
  }
}

// This has the events "lost" and "found", as each request fails to reach the service or reaches it.
export const connection = new EventTarget();

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// A request that gets no answer is sent again for `patience` milliseconds, so it must be safe to repeat.
export async function send(method, path, { token, body, headers = {}, signal, patience = PATIENCE_MILLISECONDS } = {}) {
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  const request = { method, headers, signal, body: body && JSON.stringify(body) };
  const end = performance.now() + patience;
  let response;
  while (!(response = await wholeAnswer(path, request))) {
    if (signal?.aborted || performance.now() >= end) throw new Error("The service cannot be reached.");
    await pause(RETRY_MILLISECONDS);
  }
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({})));
  return response;
}

// Null if the answer is cut short, or is only a proxy's word that the service is away.
async function wholeAnswer(path, request) {
  try {
    const response = await fetch(path, request);
    const answer = new Response(response.status === 204 ? null : await response.arrayBuffer(), response);
    if (!GATEWAY_FAILURES.includes(response.status)) {
      connection.dispatchEvent(new Event("found"));
      return answer;
    }
  } catch {
    if (request.signal?.reason?.name === "AbortError") return null;
  }
  connection.dispatchEvent(new Event("lost"));
  return null;
}

export const get = async (path, token) => (await send("GET", path, { token })).json();
export const getText = async (path, token, more) => (await send("GET", path, { token, ...more })).text();
export const post = async (path, body, token, more) => (await send("POST", path, { token, body, ...more })).json();

// For what needs the service's key, if it has one. The key is asked for once a tab. These are not repeated.
export const postWithKey = async (path, body) => (await sendWithKey(path, body)).json();
export const textWithKey = async (path, body) => (await sendWithKey(path, body)).text();

async function sendWithKey(path, body) {
  for (;;) {
    try {
      return await send("POST", path, { token: sessionStorage.getItem("key"), body, patience: 0 });
    } catch (error) {
      if (error.status !== 401 || !(await askForKey())) throw error;
    }
  }
}

function askForKey() {
  const input = h("input", { type: "password", required: true, pattern: "\\s*[!-~]+\\s*" });
  const outcome = h("div");
  const hint = sessionStorage.getItem("key") ? "That was not the key." : "Whoever started the service has it.";
  const accept = () => {
    sessionStorage.setItem("key", input.value.trim());
    box.close("given");
  };
  const box = dialog(
    "This service needs its key",
    form(accept, outcome, [field("Key", input, hint), outcome, h("button", { class: "primary" }, "Continue")]),
  );
  input.focus();
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue === "given")));
}
