// Fills static/vendor/ from node_modules. `npm ci` runs this.
import { cpSync, readdirSync, rmSync } from "node:fs";

const VENDOR = "static/vendor";

// For each folder: where its files come from, and which of them the page can ask for.
const COPIED = {
  pyscript: [
    "@pyscript/core/dist",
    /^(core|core-.*|toml-V.*|error-.*|deprecations-.*|donkey-.*|py-(editor|game|terminal)-.*)\.js$/,
  ],
  micropython: ["@micropython/micropython-webassembly-pyscript", /^micropython\.(mjs|wasm)$/],
};

rmSync(VENDOR, { recursive: true, force: true });
for (const [folder, [source, wanted]] of Object.entries(COPIED)) {
  for (const name of readdirSync(`node_modules/${source}`).filter((name) => wanted.test(name))) {
    cpSync(`node_modules/${source}/${name}`, `${VENDOR}/${folder}/${name}`);
  }
}
