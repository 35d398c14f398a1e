// `npm run python -- SCRIPT FOLDER [STANDARD_LIBRARY]` runs a script in the browser's Python, with the folder as /work.
import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL });
pyodide.mountNodeFS("/work", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  process.stderr.write(error.message);
  process.exit(1);
}
