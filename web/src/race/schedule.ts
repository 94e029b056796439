// Shares a solver's work among workers in two ways, and notes who worked when.

import type { Calls, Engine, Entrant } from "../engine/engine.ts";

export const MODES = ["one-worker", "chunks", "queue"] as const;
export type Mode = (typeof MODES)[number];

/** A batch: its worker, and its start and end in milliseconds. */
export interface Span {
  worker: number;
  start: number;
  end: number;
}

export interface Run {
  milliseconds: number;
  spans: Span[];
}

/** A solver in a mode. One that is too slow has no puzzles and no runs. */
export interface Entry {
  solver: string;
  mode: Mode | "gpu" | "gpu-software";
  workers: number;
  puzzles: number;
  runs: Run[];
}

/** How often each entry is timed. The message `race-method` names this number. */
export const RUNS = 5;
/** A quick solver goes round the course until one worker needs about this long. */
export const TARGET_MILLISECONDS = 150;
/** With more batches the workers end closer together, and more time goes into messages. */
const BATCHES_PER_WORKER = 12;

export interface Lane {
  engine: Engine;
  course: Awaited<InstanceType<Calls["Course"]>>;
}

export interface Work {
  solver: string;
  total: number;
  /** It is the same in every mode, so that only the sharing differs. */
  batchSize: number;
}

/** Verifies a solver's answers, warms every worker up, and sizes its work. Returns nothing if it is too slow. */
export async function prepare(lanes: Lane[], entrant: Entrant): Promise<Work | undefined> {
  const { name, lanes: width } = entrant;
  const laps = await Promise.all(
    lanes.map(({ engine, course }) => engine.call(() => course.trial(name, TARGET_MILLISECONDS))),
  );
  const total = Math.max(...laps);
  const batchSize = Math.max(Math.ceil(total / lanes.length / BATCHES_PER_WORKER), width);
  return total > 0 ? { solver: name, total, batchSize } : undefined;
}

export async function run(lanes: Lane[], work: Work, mode: Mode): Promise<Run> {
  const { solver, total, batchSize } = work;
  const share = Math.ceil(total / lanes.length);
  const spans: Span[] = [];
  const queue = { next: 0, end: total };
  const began = performance.now();
  async function serve({ engine, course }: Lane, worker: number) {
    const own = { next: worker * share, end: Math.min((worker + 1) * share, total) };
    const source = mode === "chunks" ? own : queue;
    while (source.next < source.end) {
      const [start, count] = [source.next, Math.min(batchSize, source.end - source.next)];
      source.next += count;
      const took = await engine.call(() => course.solve(solver, total, start, count));
      const end = performance.now() - began;
      spans.push({ worker, start: Math.max(end - took, 0), end });
    }
  }
  await Promise.all((mode === "one-worker" ? lanes.slice(0, 1) : lanes).map(serve));
  return { milliseconds: performance.now() - began, spans };
}
