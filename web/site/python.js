// `npm run python -- SCRIPT FOLDER` runs a script in the browser's Python, with the folder as /work.
import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(readFileSync(script, "utf8"));
