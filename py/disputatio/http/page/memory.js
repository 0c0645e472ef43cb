// What this browser keeps: the dialogues that it has a part in, with their tokens, and drafts.
// An entry is { format, title, address, started }. The dialogue's host also has { seats, invitations, owner }, and
// `links` has the seats that were opened by link, the latest first. Seats are [player, token] pairs.
// `opening` is the first claim as it was last seen.

const FORMAT = 1;
const PREFIX = "dialogue:";

// Entries that the storage would not take, which last until the page is left.
const unstored = new Map();

// Adds to the entry, whatever other windows have put in it.
export function remember(id, changes) {
  const entry = { format: FORMAT, started: Date.now(), address: `#/dialogue/${id}`, ...recall(id), ...changes };
  if (store(PREFIX + id, JSON.stringify(entry))) unstored.delete(id);
  else unstored.set(id, entry);
}

export function recall(id) {
  const entry = unstored.get(id) ?? JSON.parse(load(PREFIX + id));
  if (entry?.format !== FORMAT) return null;
  // An entry without `links` has a guest's token at the end of its address, and not their name.
  const token = entry.address.split("/")[3];
  return { id, seats: [], invitations: [], links: token ? [[null, token]] : [], ...entry };
}

export const isUnstored = (id) => unstored.has(id);

export function forget(id) {
  unstored.delete(id);
  store(PREFIX + id, null);
  for (const key of storedKeys()) if (key.startsWith(`draft:${id}:`)) store(key, null);
}

export function remembered() {
  const ids = storedKeys().filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const entries = [...new Set([...ids, ...unstored.keys()])].map(recall).filter(Boolean);
  return entries.sort((a, b) => b.started - a.started);
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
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
