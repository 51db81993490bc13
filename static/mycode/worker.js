// Runs in the sandbox: starts Pyodide from the files it is given, then traces one program.
const HOME = "file:///pyodide/";
const BRIDGE = `
import _functools, functools, gc, importlib, json
from pyodide.ffi import to_js
from maze.tracing.record.run import trace_program

gc.set_threshold(200_000)  # a recording is millions of objects, none of them garbage# Recursion through the C version of @cache overflows the browser's stack within 1,000 calls.
del _functools._lru_cache_wrapper
importlib.reload(functools)

lambda code, typed, choices, send: trace_program(
    code, typed, json.loads(choices), lambda parts, final: send(to_js(parts), final)
)`;

async function start(files) {
  const text = (name) => new TextDecoder().decode(files[name]);
  const headers = { "Content-Type": "application/wasm" };
  const load = (name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const realFetch = fetch;
  self.fetch = async (url) => new Response(files[String(url).slice(HOME.length)], { headers });
  const { loadPyodide } = await load("pyodide.mjs");
  const python = await loadPyodide({
    indexURL: HOME,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    env: { PYTHONHASHSEED: "0" },
    stdout() {},
    stderr() {},
  });
  self.fetch = realFetch;
  const { modules } = JSON.parse(text("recorder.json"));
  for (const [path, source] of Object.entries(modules)) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, source);
  }
  return python.runPython(BRIDGE);
}

onmessage = async ({ data: files, ports: [port] }) => {
  const send = (parts, final) => port.postMessage({ parts, final }, parts.map((part) => part.buffer));
  try {
    const trace = await start(files);
    port.onmessage = ({ data: { code, typed, choices } }) => {
      try {
        trace(code, typed, choices, send);
      } catch {} // Python itself died: the page has the last draft, and hears of it next
      port.postMessage("ended");
    };
    port.postMessage("ready");
  } catch {
    port.postMessage("failed");
  }
};
