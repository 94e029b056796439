// Asks the engine, at build time, for all that the first screen needs. The grid then takes input while
// the engine is still on its way to the browser.

import { readFileSync, writeFileSync } from "node:fs";

import * as engine from "./generated/engine.js";

const CATALOGUE = "../crates/language/catalogues/en.ftl";

export function writeOpening(): void {
  engine.initSync({ module: readFileSync("generated/engine_bg.wasm") });
  const ids = readFileSync(CATALOGUE, "utf8").match(/^(web|page|level)-[a-z-]+/gm) ?? [];
  const wordsIn = (code: string) =>
    Object.fromEntries(ids.map((id) => [id.replace(/^web-/, ""), engine.message(id, code)]));
  const opening = {
    words: Object.fromEntries(engine.languages().map((code) => [code, wordsIn(code)])),
    board: engine.board(".".repeat(81)),
  };
  writeFileSync("generated/opening.json", JSON.stringify(opening));
}
