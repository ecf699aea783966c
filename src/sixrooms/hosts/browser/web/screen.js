// The grid of text. All text goes in by textContent, so none is ever read as markup.

const area = document.getElementById("window");
const screen = document.getElementById("screen");
const hinted = document.getElementById("hinted");

const TALLNESS = 1.93; // Of a cell. Any taller, and the font's box lines would not meet.
let cell;
let shownButtons;

/** The whole page of 80 columns if it is readable, or else fewer. Gives the rows and columns. */
export function fit() {
  const { width, height } = area.getBoundingClientRect();
  const widest = (rows, cols) => Math.min(width / cols, height / rows / TALLNESS);
  const wanted = widest(26, 81) >= 7 ? Math.min(widest(26, 81), 14) : Math.min(widest(14, 41), 9.5);
  // Whole pixels of the device, so that no seam shows between two cells.
  const wide = Math.max(Math.floor(wanted * devicePixelRatio), 1);
  const snapped = (length) => Math.floor(length * devicePixelRatio) / devicePixelRatio;
  cell = {
    wide: wide / devicePixelRatio,
    tall: Math.round(wide * TALLNESS) / devicePixelRatio,
  };
  const rows = Math.max(Math.floor(height / cell.tall), 12);
  const cols = Math.max(Math.floor(width / cell.wide - 0.5), 40);
  screen.style.cssText = `--wide: ${cell.wide}px; --tall: ${cell.tall}px; --cols: ${cols};
    left: ${snapped((width - cols * cell.wide) / 2)}px;
    top: ${snapped((height - rows * cell.tall) / 2)}px`;
  return [rows, cols];
}

export function cellAt({ clientX, clientY }) {
  const { left, top } = screen.getBoundingClientRect();
  return [Math.floor((clientY - top) / cell.tall), Math.floor((clientX - left) / cell.wide)];
}

function spanOf([text, cols, className, ink, paper]) {
  const span = Object.assign(document.createElement("span"), { textContent: text, className });
  span.style.cssText = `--span: ${cols}; --ink: ${ink}; background-color: ${paper}`;
  return span;
}

function buttonOf([key, words]) {
  const button = Object.assign(document.createElement("button"), { textContent: words });
  button.dataset.key = key;
  return button;
}

export function paint({ height, rows, buttons }) {
  while (screen.children.length > height) screen.lastChild.remove();
  while (screen.children.length < height) screen.append(document.createElement("div"));
  screen.firstChild.ariaLive = "polite"; // A game's messages are on the first row.
  for (const [row, runs] of Object.entries(rows)) {
    screen.children[row].replaceChildren(...(runs.length ? runs.map(spanOf) : [" "]));
  }
  if (String(buttons) !== shownButtons) hinted.replaceChildren(...buttons.map(buttonOf));
  shownButtons = String(buttons);
}
