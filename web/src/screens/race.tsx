// The solvers against each other, in one worker and in several.

import { useMemo, useState } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useAnswer } from "../engine/hooks.ts";
import { Select } from "../parts/select.tsx";
import { nameOf, Table, Timeline } from "../race/results.tsx";
import { type List, LISTS } from "../race/tournament.ts";
import { type Settings, useRace } from "../race/use-race.ts";
import { useWords } from "../words.ts";

const WORKERS = [2, 3, 4, 6, 8, 12, 16];
const USUAL: Settings = {
  list: "easy1000 + hard1000",
  workers: WORKERS.findLast((count) => count <= navigator.hardwareConcurrency) ?? 2,
};

export function Race() {
  const [words, language] = useWords();
  const { current, isRunning, start, stop } = useRace();
  const [settings, setSettings] = useState(current?.settings ?? USUAL);
  const [chosen, setChosen] = useState<number>();
  const { entries, status, error } = current ?? {};
  const { latest: standings, value: settled } = useAnswer(
    useMemo(() => {
      const timings = entries?.map((entry) => ({
        ...entry,
        name: nameOf(entry, words),
        times: entry.runs.map((run) => run.milliseconds),
      }));
      const cores = navigator.hardwareConcurrency;
      return timings && ((calls: Calls) => calls.standings(timings, cores, language));
    }, [entries, words, language]),
  );

  function begin() {
    setChosen(undefined);
    start(settings);
  }
  const shown = chosen ?? entries?.findIndex(({ mode }) => mode === "chunks") ?? -1;
  return (
    <div class="screen race">
      <section class="card">
        <h2>{words.race}</h2>
        <p>{words["race-help"]}</p>
        <div class="fields">
          <Select
            label={words.list}
            options={Object.keys(LISTS) as List[]}
            value={settings.list}
            onChoose={(list) => setSettings({ ...settings, list })}
          />
          <Select
            label={words.workers}
            options={WORKERS}
            value={settings.workers}
            onChoose={(workers) => setSettings({ ...settings, workers })}
          />
        </div>
        <button class="primary" onClick={isRunning ? stop : begin}>
          {isRunning ? words.stop : words.start}
        </button>
        <div class="message" role="status" tabIndex={0}>
          {status && (
            <p class={isRunning ? "progress busy" : error ? "problem" : "verdict"}>
              {words[status]} {error && `(${error})`}
            </p>
          )}
          {status === "race-over" && settled?.verdict.map((line) => <p key={line}>{line}</p>)}
        </div>
      </section>
      <div class="panel">
        {current && entries?.[shown] && (
          <>
            <Timeline entry={entries[shown]} workers={current.settings.workers} />
            <section class="card">
              <h2>
                {words.list}: {current.settings.list}
              </h2>
              <Table
                entries={entries}
                figures={standings?.figures ?? []}
                chosen={shown}
                onChoose={setChosen}
              />
              <p class="aside">{words["timeline-help"]}</p>
            </section>
          </>
        )}
        <p class="card aside">{words["race-method"]}</p>
      </div>
    </div>
  );
}
