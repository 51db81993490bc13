// Runs the Python on standard input on Pyodide, the interpreter of My code, in this checkout.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/checkout", fileURLToPath(new URL("../", import.meta.url)));
python.FS.chdir("/checkout");
python.runPython(readFileSync(0, "utf8"));
