// From the browser's events to ours. What each means is decided in Python.

import { cellAt, fit } from "./screen.js";

const area = document.getElementById("window");
const pad = document.getElementById("pad");
const typed = document.getElementById("typed");

const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 120;
const SCROLL_PIXELS = 30;
const LARGEST_FILE = 2 ** 28;

const down = new Map(); // What each key or finger was pressed as, whatever Shift has done since.

function listenToKeys(send, keyOf) {
  addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    // AltGr, and Option on a Mac, type characters.
    const isOption = event.altKey && navigator.platform.startsWith("Mac") && event.key.length === 1;
    const types = event.getModifierState("AltGraph") || isOption;
    const other = event.metaKey || (event.altKey && !types);
    const key = keyOf(event.key, event.shiftKey, event.ctrlKey && !types, other);
    if (!key) return;
    event.preventDefault();
    if (!(event.repeat && down.has(event.code))) down.set(event.code, key);
    send("press", down.get(event.code), event.repeat);
  });
  addEventListener("keyup", (event) => letGo(send, event.code));
  addEventListener("paste", (event) => {
    event.preventDefault();
    send("paste", event.clipboardData.getData("text"));
  });

  // A phone's keyboard may name no keys, and rewrites whole words. Spaces give it some to delete.
  let before = [];
  typed.onfocus = () => {
    before = Array(200).fill(" ");
    typed.value = before.join("");
  };
  typed.oninput = () => {
    const now = [...typed.value];
    let same = 0;
    while (same < now.length && now[same] === before[same]) same++;
    const names = [...before.slice(same).map(() => "Backspace"), ...now.slice(same)];
    for (const name of names) send("press", keyOf(name, false, false, false), false);
    before = now;
  };
}

function letGo(send, source) {
  if (down.has(source)) send("release", down.get(source));
  down.delete(source);
}

function listenToButtons(send) {
  const timers = new Map();
  pad.onpointerdown = (event) => {
    const { key } = event.target.dataset;
    if (!key) return;
    const press = (isHeld, delay) => {
      if (!down.has(event.pointerId)) return;
      send("press", key, isHeld);
      if (event.target.closest("#arrows")) {
        timers.set(event.pointerId, setTimeout(press, delay, true, REPEAT_MS));
      }
    };
    down.set(event.pointerId, key);
    press(false, FIRST_REPEAT_MS);
  };
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ pointerId }) => {
      clearTimeout(timers.get(pointerId));
      letGo(send, pointerId);
    });
  }
  pad.oncontextmenu = (event) => event.preventDefault();
}

function listenToTheScreen(send) {
  let byFinger = false;
  let lastY = 0;
  let scrolled = 0;
  const scroll = (pixels) => {
    for (scrolled += pixels; Math.abs(scrolled) >= SCROLL_PIXELS; ) {
      send("scroll", scrolled > 0);
      scrolled -= Math.sign(scrolled) * SCROLL_PIXELS;
    }
  };
  area.onpointerdown = (event) => {
    [byFinger, lastY, scrolled] = [event.pointerType !== "mouse", event.clientY, 0];
  };
  area.onpointermove = (event) => {
    if (event.pointerType === "touch" && event.isPrimary) scroll(lastY - event.clientY);
    lastY = event.clientY;
  };
  area.onwheel = (event) => {
    if (!event.ctrlKey) scroll(event.deltaY);
  };
  area.onclick = (event) => {
    if (getSelection().isCollapsed) send("point", ...cellAt(event), byFinger);
  };
  new ResizeObserver(() => send("resize", ...fit())).observe(area);
}

export async function sendFile(send, event, file) {
  if (!file) return;
  const data = await file
    .slice(0, LARGEST_FILE)
    .arrayBuffer()
    .catch(() => undefined);
  send(event, file.name, data);
}

export function listen(send, keyOf) {
  listenToKeys(send, keyOf);
  listenToButtons(send);
  listenToTheScreen(send);
  // A drop is lost if the text under it is redrawn, so it must land on what is behind the text.
  const { style } = document.getElementById("screen");
  addEventListener("dragenter", () => style.setProperty("pointer-events", "none"));
  addEventListener("pointermove", () => style.removeProperty("pointer-events"));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    style.removeProperty("pointer-events");
    sendFile(send, "dropped", event.dataTransfer.files[0]);
  });
  addEventListener("hashchange", () => send("linked", location.hash.slice(1)));
  const interrupt = () => {
    for (const source of [...down.keys()]) letGo(send, source);
    send("interrupt");
  };
  addEventListener("blur", interrupt);
  addEventListener("focus", () => send("tick")); // To catch up with other tabs.
  document.addEventListener("visibilitychange", interrupt);
}
