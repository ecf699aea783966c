// The browser's copy of the data folder (see mirror.py), and the locks between tabs.

const FILES = "files";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

function open() {
  const request = indexedDB.open("sixrooms", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return result(request).then((opened) => {
    opened.onversionchange = () => opened.close();
    return opened;
  });
}

/** Only one tab at a time gets such a transaction, and all of it is stored or none. */
async function begin() {
  const start = () => database.transaction(FILES, "readwrite", { durability: "relaxed" });
  try {
    return start();
  } catch {
    database = await open(); // It is not open yet, or the site's data was cleared.
    return start();
  }
}

/** Runs `work` on the latest files, and stores what it changed. Throws if that cannot be done. */
export async function visit(mirror, work) {
  const transaction = await begin();
  const files = transaction.objectStore(FILES);
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Error("it was cut short"));
  });
  const index = (await result(files.get("index"))) ?? "";
  if (!mirror.knows(index)) {
    const [keys, values] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
    const records = new Map(keys.map((key, place) => [key, values[place]]));
    mirror.take(index, (key) => records.get(key));
  }
  work();
  const changes = [];
  mirror.send(
    (key, data) => changes.push([key, data.toJs?.() ?? data]),
    (key) => changes.push([key]),
  );
  try {
    for (const [key, data] of changes) data ? files.put(data, key) : files.delete(key);
  } catch (error) {
    transaction.abort();
    throw error;
  }
  transaction.commit(); // Without waiting to be asked again, in case the tab is closing.
  if (!changes.length) return;
  const error = await ended;
  if (error) throw error;
  mirror.confirm();
}

// Python cannot wait for a lock. So each tab announces its own, and reads the others' beforehand.
const tab = `${Math.random()} `;
const held = new Map();
let heldElsewhere = [];

export async function lookAtLocks() {
  const state = await navigator.locks?.query().catch(() => null);
  heldElsewhere = (state?.held ?? []).map(({ name }) => name).filter((it) => !it.startsWith(tab));
}

export function hold(name) {
  if (held.has(name) || heldElsewhere.some((it) => it.endsWith(` ${name}`))) return false;
  const released = new Promise((resolve) => held.set(name, resolve));
  navigator.locks?.request(tab + name, () => released).catch(() => {});
  return true;
}

export function release(name) {
  held.get(name)();
  held.delete(name);
}
