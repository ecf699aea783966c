// Unpacks what the page carries, and starts Python on it.

const element = (id) => document.getElementById(id);

async function unpacked(name, type = "") {
  const pieces = [...document.querySelectorAll(`script[data-file="${name}"]`)].map(
    ({ text }) =>
      Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (it) => it.charCodeAt(0)),
  );
  const stream = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

async function urlOf(name, type) {
  return URL.createObjectURL(await (await unpacked(name, type)).blob());
}

async function addFont(name, weight) {
  const data = await (await unpacked(name)).arrayBuffer();
  document.fonts.add(await new FontFace("Six Rooms Mono", data, { weight }).load());
}

/** Lets the browser paint, since what follows may not. */
function announce(stage) {
  element("stage").textContent = stage;
  element("progress").appendChild(document.createElement("i")).style.width = "20%";
  return new Promise((resolve) => setTimeout(resolve));
}

export async function startPython() {
  const [loader, runtime, stdLibURL, files] = await Promise.all([
    urlOf("pyodide.mjs", "text/javascript").then((url) => import(url)),
    urlOf("pyodide.asm.mjs", "text/javascript").then((url) => import(url)),
    urlOf("modules.zip"),
    unpacked("files.zip").then((response) => response.arrayBuffer()),
    addFont("DejaVuSansMono.ttf", "normal"),
    addFont("DejaVuSansMono-Bold.ttf", "bold"),
  ]);
  await announce("Starting");
  // Pyodide has no option that takes its WebAssembly.
  const { fetch } = window;
  window.fetch = (url) =>
    String(url).endsWith(".wasm") ? unpacked("pyodide.asm.wasm", "application/wasm") : fetch(url);
  const python = await loader.loadPyodide({
    createPyodideModule: runtime.default,
    env: { SIXROOMS_HOME: "/sixrooms" },
    indexURL: "./",
    lockFileContents: await (await unpacked("pyodide-lock.json")).json(),
    stdLibURL,
  });
  window.fetch = fetch;
  await announce("Lighting the torches");
  python.unpackArchive(files, "zip", { extractDir: python.pyimport("site").getsitepackages()[0] });
  return python;
}
