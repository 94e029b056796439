// The page's side of a worker.

import { type Remote, wrap } from "comlink";

import moduleAddress from "../../generated/engine_bg.wasm?url";
import { firstModule } from "./first.ts";
import type { Api } from "./worker.ts";

export type * from "../../generated/engine.js";
export type Calls = Remote<Api>;

/** What a call fails with when its worker is stopped. */
export class Stopped extends Error {}

let compiled: Promise<WebAssembly.Module> | undefined;

/** All workers share one compiled module, so a new one starts in a few milliseconds. */
export async function compile(): Promise<WebAssembly.Module> {
  try {
    // On a slow line it would take half of the speed from the first module.
    await Promise.allSettled([firstModule]);
    return await (compiled ??= WebAssembly.compileStreaming(fetch(moduleAddress)));
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/** A worker that starts at its first call, and again after it has been stopped. */
export class Engine {
  #running?: { worker: Worker; calls: Calls; ready: Promise<void> };
  /** How to fail each call that is under way. */
  readonly #waiting = new Set<(error: Error) => void>();
  #isClosed = false;

  async call<T>(work: (calls: Calls) => Promise<T>): Promise<T> {
    if (this.#isClosed) throw new Stopped();
    const running = (this.#running ??= this.#start());
    let fail: (error: Error) => void = () => {};
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#waiting.add((fail = reject));
        running.ready.then(() => work(running.calls)).then(resolve, reject);
      });
    } catch (error) {
      // After a trap, the module's memory cannot be trusted.
      if (error instanceof Error && error.name === "RuntimeError") this.stop(error);
      throw error;
    } finally {
      this.#waiting.delete(fail);
    }
  }

  /** A search reads no messages, so the only way to stop it is to end its worker. */
  stop(cause: Error = new Stopped()): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const fail of this.#waiting) fail(cause);
    this.#waiting.clear();
  }

  /** Stops it for good. A later call would start a worker that nobody stops. */
  close(): void {
    this.#isClosed = true;
    this.stop();
  }

  stopIfBusy(): void {
    if (this.#waiting.size > 0) this.stop();
  }

  #start() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.stop(new Error("the solver could not be loaded"));
    const calls = wrap<Api>(worker);
    const ready = compile().then((module) => calls.start(module));
    ready.catch((error: Error) => this.stop(error));
    return { worker, calls, ready };
  }
}

/** For what needs no search. It is never stopped, and answers in order. */
export const quick = new Engine();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
