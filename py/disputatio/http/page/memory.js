// The dialogues that this browser has a part in, with their tokens.
// An entry is { format, title, address, started }, and for the dialogue's host { seats, invitations, owner }.

const FORMAT = 1;
const PREFIX = "dialogue:";

export function remember(id, entry) {
  localStorage.setItem(PREFIX + id, JSON.stringify({ format: FORMAT, started: Date.now(), ...entry }));
}

export function recall(id) {
  const entry = JSON.parse(localStorage.getItem(PREFIX + id));
  return entry?.format === FORMAT ? entry : null;
}

export const forget = (id) => localStorage.removeItem(PREFIX + id);

export function remembered() {
  const ids = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const entries = ids.map((key) => recall(key.slice(PREFIX.length))).filter(Boolean);
  return entries.sort((a, b) => b.started - a.started);
}

// Text that survives a reload. `read` gives null if there is none, and `write(null)` discards it.
// `write` returns false if the browser's storage is full or off. What was written last then stays.
export const draft = (name) => ({ read: () => load(`draft:${name}`), write: (text) => store(`draft:${name}`, text) });

function load(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
