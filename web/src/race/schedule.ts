// Shares a list among workers in two ways, and notes who worked when.

import type { Calls, Engine, Entrant } from "../engine/engine.ts";

export type Mode = "one-worker" | "chunks" | "queue";

/** A batch: its worker, and its start and end in milliseconds. */
export interface Span {
  worker: number;
  start: number;
  end: number;
}

export interface Result {
  solver: string;
  mode: Mode | "gpu" | "gpu-software";
  workers: number;
  puzzles: number;
  /** The share of the list that they are taken from. */
  coverage: number;
  milliseconds: number;
  spans: Span[];
}

/** A quick solver goes round the list until one worker needs about this long. */
export const TARGET_MILLISECONDS = 400;
/** With more batches the workers end closer together, and more time goes into messages. */
const BATCHES_PER_WORKER = 12;

export interface Lane {
  engine: Engine;
  course: Awaited<InstanceType<Calls["Course"]>>;
}

interface Work {
  solver: Entrant;
  /** How many of the list's first puzzles it takes, and how many it solves in all. */
  lap: number;
  total: number;
  coverage: number;
}

async function run(lanes: Lane[], work: Work, mode: Mode): Promise<Result> {
  const { solver, lap, total, coverage } = work;
  const share = Math.ceil(total / lanes.length);
  const size = Math.max(Math.ceil(share / BATCHES_PER_WORKER), solver.lanes);
  const spans: Span[] = [];
  const queue = { next: 0, end: total };
  // The last result is drawn first, since this thread also hands out the batches.
  await new Promise((resolve) => setTimeout(resolve, 60));
  const began = performance.now();
  async function serve({ engine, course }: Lane, worker: number) {
    const own = { next: worker * share, end: Math.min((worker + 1) * share, total) };
    const source = mode === "chunks" ? own : queue;
    while (source.next < source.end) {
      const [start, count] = [source.next, Math.min(size, source.end - source.next)];
      source.next += count;
      const took = await engine.call(() => course.solve(solver.name, lap, total, start, count));
      const end = performance.now() - began;
      spans.push({ worker, start: Math.max(end - took, 0), end });
    }
  }
  await Promise.all(lanes.map(serve));
  const milliseconds = performance.now() - began;
  return {
    solver: solver.name,
    mode,
    workers: lanes.length,
    puzzles: total,
    coverage,
    milliseconds,
    spans,
  };
}

/** Verifies a solver's answers, and then times the same work in each mode. */
export async function* race(lanes: [Lane, ...Lane[]], solver: Entrant): AsyncGenerator<Result> {
  const [{ engine, course }] = lanes;
  const lap = await engine.call(() => course.trial(solver.name));
  if (lap === 0) {
    yield {
      solver: solver.name,
      mode: "one-worker",
      workers: 1,
      puzzles: 0,
      coverage: 0,
      milliseconds: 1,
      spans: [],
    };
    return;
  }
  // Every worker runs the solver once before it is timed.
  const laps = await Promise.all(
    lanes.map((lane) => lane.engine.call(() => lane.course.solve(solver.name, lap, lap, 0, lap))),
  );
  const total = lap * Math.max(Math.round(TARGET_MILLISECONDS / Math.max(Math.min(...laps), 1)), 1);
  const work = { solver, lap, total, coverage: lap / (await engine.call(() => course.length())) };
  yield await run(lanes.slice(0, 1), work, "one-worker");
  if (total < lanes.length) return;
  yield await run(lanes, work, "chunks");
  yield await run(lanes, work, "queue");
}
