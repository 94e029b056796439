// The crates, in a worker.

import { expose } from "comlink";

import * as engine from "../../generated/engine.js";

const api = {
  ...engine,
  start(module: WebAssembly.Module): void {
    engine.initSync({ module });
  },
};

export type Api = typeof api;

expose(api);
