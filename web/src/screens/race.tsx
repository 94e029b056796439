// The solvers against each other, in one worker and in several.

import { useEffect, useState } from "preact/hooks";

import easy1000 from "../../../datasets/easy1000.txt?url";
import hard1000 from "../../../datasets/hard1000.txt?url";
import top95 from "../../../datasets/top95.txt?url";
import { Engine, messageOf, Stopped } from "../engine/engine.ts";
import { raceOnCard } from "../race/gpu.ts";
import { Table, Timeline } from "../race/results.tsx";
import { type Lane, race, type Result } from "../race/schedule.ts";
import { useWords } from "../words.ts";

/** The first is uneven, which tells the chunks from the queue. */
const LISTS = {
  "easy1000 + hard1000": [easy1000, hard1000],
  easy1000: [easy1000],
  hard1000: [hard1000],
  top95: [top95],
};
const WORKERS = [2, 3, 4, 6, 8, 12, 16];

interface Settings {
  list: keyof typeof LISTS;
  workers: number;
}

async function* raceAll(list: Settings["list"], engines: Engine[], signal: AbortSignal) {
  const download = async (file: string) => (await fetch(file, { signal })).text();
  const text = (await Promise.all(LISTS[list].map(download))).join("\n");
  const enter = (engine: Engine) =>
    engine.call(async (calls) => ({ engine, course: await new calls.Course(text) }));
  const lanes = (await Promise.all(engines.map(enter))) as [Lane, ...Lane[]];
  for (const solver of await lanes[0].engine.call((calls) => calls.entrants())) {
    yield* race(lanes, solver);
  }
  const onCard = await raceOnCard(lanes[0]);
  if (onCard) yield onCard;
}

export function Race() {
  const [words] = useWords();
  const [settings, setSettings] = useState<Settings>({
    list: "easy1000 + hard1000",
    workers: WORKERS.findLast((count) => count <= navigator.hardwareConcurrency) ?? 2,
  });
  const [running, setRunning] = useState<Settings>();
  const [results, setResults] = useState<Result[]>([]);
  const [chosen, setChosen] = useState<Result>();
  const [error, setError] = useState<string>();

  useEffect(() => {
    if (!running) return;
    const engines = Array.from({ length: running.workers }, () => new Engine());
    const ending = new AbortController();
    const { signal } = ending;
    async function run({ list }: Settings) {
      try {
        for await (const result of raceAll(list, engines, signal)) {
          if (signal.aborted) return;
          setResults((earlier) => [...earlier, result]);
        }
      } catch (error) {
        if (!signal.aborted && !(error instanceof Stopped)) setError(messageOf(error));
      }
      if (!signal.aborted) setRunning(undefined);
    }
    const stop = () => engines.forEach((engine) => engine.close());
    void run(running).finally(stop);
    return () => {
      ending.abort();
      stop();
    };
  }, [running]);

  function start() {
    setResults([]);
    setChosen(undefined);
    setError(undefined);
    setRunning({ ...settings });
  }

  const shown = chosen ?? results.findLast((result) => result.workers > 1) ?? results[0];
  return (
    <div class="screen race">
      <div class="panel">
        <section class="card">
          <h2>{words.race}</h2>
          <p>{words["race-help"]}</p>
          <div class="fields">
            <label>
              {words.list}
              <select
                value={settings.list}
                onChange={(event) =>
                  setSettings({ ...settings, list: event.currentTarget.value as Settings["list"] })
                }
              >
                {Object.keys(LISTS).map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
            <label>
              {words.workers}
              <select
                value={settings.workers}
                onChange={(event) =>
                  setSettings({ ...settings, workers: Number(event.currentTarget.value) })
                }
              >
                {WORKERS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </select>
            </label>
            <button class="primary" onClick={running ? () => setRunning(undefined) : start}>
              {running ? words.stop : words.start}
            </button>
          </div>
          <p role="status" class={running ? "progress busy" : "progress"}>
            {running ? words.working : results.length > 0 && words["race-over"]}
          </p>
          {error && (
            <p role="alert" class="problem" lang="en">
              {error}
            </p>
          )}
        </section>
        {shown && <Timeline result={shown} />}
      </div>
      <section class="card">
        {shown && <Table results={results} chosen={shown} onChoose={setChosen} />}
        <p class="aside">{words["race-method"]}</p>
      </section>
    </div>
  );
}
