// Runs a program on Pyodide, in a worker inside a frame with an opaque origin and no network.
// Each run gets a new interpreter. What it sends back is only ever passed on as bytes.
const FILES = [
  "../vendor/pyodide/pyodide.mjs",
  "../vendor/pyodide/pyodide.asm.mjs",
  "../vendor/pyodide/pyodide.asm.wasm",
  "../vendor/pyodide/python_stdlib.zip",
  "../vendor/pyodide/pyodide-lock.json",
  "../../packs/recorder.json",
  "./worker.js",
];
const ROUGH_SIZE = 13_700_000; // a compressing host does not say
const START_SECONDS = 120;
const MOST_MESSAGES = 5000;

let downloading, spare;
let showDownload = () => {};

// The page fetches, and not the frame, which would need a CORS header from the host.
function download() {
  let received = 0;
  const counter = () => new TransformStream({
    transform(chunk, controller) {
      showDownload(Math.min(1, (received += chunk.length) / ROUGH_SIZE));
      controller.enqueue(chunk);
    },
  });
  const fetchFile = async (path) => {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(path);
    const bytes = await new Response(response.body.pipeThrough(counter())).arrayBuffer();
    return [path.split("/").at(-1), bytes]; // not a Blob, which WebKit hides from the sandbox
  };
  downloading ??= Promise.all(FILES.map(fetchFile)).then(Object.fromEntries);
  downloading.catch(() => (downloading = undefined));
  return downloading;
}

function newInterpreter() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Sandbox" });
  const { port1: port, port2 } = new MessageChannel();
  const over = new AbortController();
  const start = async (resolve, reject) => {
    const files = await download();
    const worker = new TextDecoder().decode(files["worker.js"]);
    if (over.signal.aborted) return;
    frame.sandbox = "allow-scripts";
    frame.src = new URL("frame.html", import.meta.url);
    frame.onload = () => frame.contentWindow.postMessage({ worker, files }, "*", [port2]);
    port.onmessage = ({ data }) => (data === "ready" ? resolve() : reject());
    addEventListener("message", ({ source }) => source === frame.contentWindow && reject(), { signal: over.signal });
    setTimeout(reject, START_SECONDS * 1000);
    document.body.append(frame);
  };
  const ready = new Promise((resolve, reject) => start(resolve, reject).catch(reject));
  ready.catch(() => {}); // a run that waits for it reports the failure
  const end = () => {
    over.abort();
    port.close();
    frame.remove(); // which ends its worker
  };
  return { port, ready, end };
}

export function release() {
  spare?.end();
  spare = undefined;
}

// `done` resolves to { reason, parts }, with the latest trace that arrived, however the run ended.
// `show(phase, fraction)` is told of "download", "start" and "run".
export function run({ code, typed, choices, silence, patience, largest }, show) {
  showDownload = (fraction) => show("download", fraction);
  const python = spare ?? newInterpreter();
  spare = undefined;
  let parts = [], messages = 0, started = 0, over = false, watchdog, deadline, resolve;
  const done = new Promise((settle) => (resolve = settle));

  const end = (reason) => {
    if (over) return;
    over = true;
    showDownload = () => {};
    [watchdog, deadline].forEach(clearTimeout);
    if (started || reason === "unavailable") python.end();
    // Start the next interpreter now, so that the next try begins at once.
    if (reason !== "unavailable") spare = started ? newInterpreter() : python;
    resolve({ reason, parts });
  };
  // The longer a run has gone on, the longer its next draft takes to make.
  const listen = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(end, silence * 1000 + 2 * (performance.now() - started), "silent");
  };
  const isTrace = (value) =>
    Array.isArray(value) && value.length < 50 && [...value].every((part) => part instanceof Uint8Array) &&
    value.reduce((sum, part) => sum + part.length, 0) <= largest;
  const receive = ({ data }) => {
    if (!isTrace(data?.parts) || ++messages > MOST_MESSAGES) return end("crashed");
    parts = data.parts;
    if (data.final) end("finished");
    else listen();
  };

  download().then(() => over || show("start", -1)).then(() => python.ready).then(() => {
    if (over) return;
    started = performance.now();
    show("run", -1);
    python.port.onmessage = receive;
    python.port.postMessage({ code, typed, choices });
    deadline = setTimeout(end, patience * 1000, "slow");
    listen();
  }, () => end("unavailable"));
  return { done, stop: () => end("stopped") };
}
