// Starts Six Rooms, gives it the browser (see browser.py), and passes it each event in turn.

import { startPython } from "./boot.js";
import { listen, sendFile } from "./input.js";
import { fit, paint } from "./screen.js";
import { hold, lookAtLocks, release, visit } from "./storage.js";

const element = (id) => document.getElementById(id);
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
const waiting = [];
let page;
let mirror;
let timer;
let isServing = false;
let hasStopped = false;

const browser = {
  trouble: "",
  hold,
  release,
  source: () => source,
  text: (id) => element(id).textContent,
  entitle(title) {
    document.title = title;
  },
  paint(json) {
    const picture = JSON.parse(json);
    paint(picture);
    clearTimeout(timer);
    // Work goes on in a hidden tab, but nothing moves there.
    if (picture.wait === 0 || (picture.wait && !document.hidden)) {
      timer = setTimeout(send, Math.ceil(picture.wait * 1000), "tick");
    }
  },
  choose() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => sendFile(send, "chosen", input.files[0]);
    input.click();
  },
  download(name, data) {
    const href = URL.createObjectURL(new Blob([data.toJs()], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(URL.revokeObjectURL, 60_000, href);
  },
  share(fragment) {
    if (!location.protocol.startsWith("http")) return false;
    history.replaceState(null, "", `#${fragment}`);
    navigator.clipboard?.writeText(location.href).catch(() => {});
    return true;
  },
};

function say(trouble) {
  element("trouble").textContent = trouble;
  element("trouble").hidden = !trouble;
}

function noteTrouble(error) {
  const isFull = error?.name === "QuotaExceededError";
  const trouble = error ? `this browser ${isFull ? "has no room" : "refuses to store"}` : "";
  if (trouble === browser.trouble || hasStopped) return;
  browser.trouble = trouble;
  say(trouble && `NOT STORED: ${trouble}. Before you close this tab, save your Records to a file.`);
}

function handleWaiting() {
  try {
    while (waiting.length) page.handle(...waiting.shift());
  } catch (error) {
    stop(error);
  }
}

async function serve() {
  isServing = true;
  while (waiting.length) {
    const isOnlyTime = waiting.every(([event]) => event === "tick");
    if (!isOnlyTime) await lookAtLocks();
    // A browser that refuses is asked again at each key, and not sixty times a second.
    if (!(isOnlyTime && browser.trouble)) {
      await visit(mirror, handleWaiting).then(() => noteTrouble(null), noteTrouble);
    }
    if (browser.trouble) handleWaiting();
  }
  isServing = false;
}

function send(...event) {
  if (hasStopped) return;
  // Most screens ignore a release, and drawing one again would keep the next key waiting.
  if (event[0] === "release" && !waiting.length && !page.wants_key_releases()) return;
  waiting.push(event);
  if (!isServing) serve();
}

function stop(error) {
  [hasStopped, waiting.length] = [true, 0];
  console.error(error);
  say(`Six Rooms has stopped (${error.name}). Reload the page, or try a newer browser.`);
}

async function start() {
  const python = await startPython();
  page = python.pyimport("sixrooms.page.page").Page(browser);
  mirror = page.mirror;
  element("loading").remove();
  element("play").hidden = false;
  send("begin", ...fit(), location.hash.slice(1));
  listen(send, (...pressed) => page.key_of(...pressed));
}

start().catch(stop);
