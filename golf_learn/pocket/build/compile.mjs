// Runs compiling.py in Pyodide, since only the browser's own Python can compile for it.
// Its arguments are Pyodide's folder, the work folder, and the trees in that to compile.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, work, ...trees] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// The seed keeps sets in one order, so that the same source always gives the same bytes.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/library:/app" };
env.PYTHONNODEBUGRANGES = "1"; // tracebacks keep their lines, without the columns
const pyodide = await loadPyodide({ indexURL: runtime, env });
// Where the page will put them.
for (const tree of ["stdlib", "library", "app"]) pyodide.mountNodeFS(`/${tree}`, join(work, tree));
try {
  pyodide.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
  pyodide.globals.get("main")(...trees);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
