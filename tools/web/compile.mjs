// Runs compile.py in the page's own Python, since only that version can write its bytecode.

import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/work", process.argv[2]);
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
