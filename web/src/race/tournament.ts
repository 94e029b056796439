// A whole race. The entries take turns, so that noise falls on all alike.

import easy1000 from "../../../datasets/easy1000.txt?url";
import hard1000 from "../../../datasets/hard1000.txt?url";
import top95 from "../../../datasets/top95.txt?url";
import type { Engine } from "../engine/engine.ts";
import { raceOnCard } from "./gpu.ts";
import { type Entry, type Lane, MODES, prepare, run, RUNS, type Work } from "./schedule.ts";

/** The first is uneven, which tells the chunks from the queue. */
export const LISTS = {
  "easy1000 + hard1000": [easy1000, hard1000],
  easy1000: [easy1000],
  hard1000: [hard1000],
  top95: [top95],
};
export type List = keyof typeof LISTS;

/** The list could not be fetched, or is not a list of puzzles. */
export class NoList extends Error {}

async function enter(list: List, engines: Engine[]): Promise<Lane[]> {
  async function download(file: string) {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.text();
  }
  try {
    const texts = await Promise.all(LISTS[list].map(download));
    const lane = (engine: Engine) =>
      engine.call(async (calls) => ({ engine, course: await new calls.Course(texts) }));
    return await Promise.all(engines.map(lane));
  } catch (cause) {
    throw new NoList(list, { cause });
  }
}

/** Yields the entries so far, after each turn of a solver. */
export async function* race(list: List, engines: Engine[]): AsyncGenerator<Entry[]> {
  const lanes = await enter(list, engines);
  const first = lanes[0]!;
  const entries: Entry[] = [];
  const works: Work[] = [];
  async function takeTurn(work: Work) {
    // The last results are drawn first, since this thread also hands out the batches.
    await new Promise((resolve) => setTimeout(resolve, 60));
    for (const mode of MODES) {
      const entry = entries.find((each) => each.solver === work.solver && each.mode === mode);
      entry?.runs.push(await run(lanes, work, mode));
    }
    return structuredClone(entries);
  }

  for (const entrant of await first.engine.call((calls) => calls.entrants())) {
    const work = await prepare(lanes, entrant);
    for (const mode of work ? MODES : MODES.slice(0, 1)) {
      const workers = mode === "one-worker" ? 1 : lanes.length;
      entries.push({ solver: entrant.name, mode, workers, puzzles: work?.total ?? 0, runs: [] });
    }
    if (work) works.push(work);
    yield work ? await takeTurn(work) : structuredClone(entries);
  }
  for (let round = 1; round < RUNS; round++) {
    for (const work of works) yield await takeTurn(work);
  }
  const onCard = await raceOnCard(first);
  if (onCard) yield [...entries, onCard];
}
