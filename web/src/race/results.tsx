// A race's table, and the timeline of one of its rows.

import type { Figures } from "../engine/engine.ts";
import { useWords, type Words } from "../words.ts";
import type { Entry } from "./schedule.ts";

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function nameOf({ solver, mode }: Entry, words: Words): string {
  return `${solver}, ${words[mode]}`;
}

interface TableProps {
  entries: Entry[];
  /** Those of each entry. */
  figures: Figures[];
  chosen: number;
  onChoose: (entry: number) => void;
}

export function Table({ entries, figures, chosen, onChoose }: TableProps) {
  const [words, language] = useWords();
  const fastest = Math.max(...figures.map(({ rate }) => rate));
  function row(entry: Entry, at: number) {
    const { rate = 0, spread, speedUp } = figures[at] ?? {};
    const speed = rate.toLocaleString(language, { maximumSignificantDigits: 3 });
    return (
      <tr key={entry.mode}>
        <td>
          <label class="inline">
            <input
              type="radio"
              name="timeline"
              aria-label={nameOf(entry, words)}
              disabled={entry.runs.length === 0}
              checked={at === chosen}
              onChange={() => onChoose(at)}
            />
            {words[entry.mode]}
          </label>
        </td>
        <td class="bar" style={{ "--share": rate / fastest }}>
          {entry.puzzles === 0 ? words["too-slow"] : rate > 0 && speed}
        </td>
        <td>
          {spread !== undefined && `±${spread.toLocaleString(language, { style: "percent" })}`}
        </td>
        <td>{speedUp !== undefined && `${speedUp.toLocaleString(language, TENTHS)}×`}</td>
      </tr>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{words.solver}</th>
          <th scope="col">{words["per-second"]}</th>
          <th scope="col">{words.spread}</th>
          <th scope="col">{words["speed-up"]}</th>
        </tr>
      </thead>
      {[...new Set(entries.map(({ solver }) => solver))].map((solver) => (
        <tbody key={solver}>
          <tr>
            <th scope="rowgroup" colSpan={4}>
              <span lang="en">{solver}</span>{" "}
              <small>{words[`solver-${solver}` as keyof Words]}</small>
            </th>
          </tr>
          {entries.map((entry, at) => entry.solver === solver && row(entry, at))}
        </tbody>
      ))}
    </table>
  );
}

/** Of the entry's median run. It always has all the race's `workers`, so that its size stays the same. */
export function Timeline({ entry, workers }: { entry: Entry; workers: number }) {
  const [words, language] = useWords();
  const sorted = entry.runs.toSorted((a, b) => a.milliseconds - b.milliseconds);
  const { milliseconds = 1, spans = [] } = sorted[sorted.length >> 1] ?? {};
  const percent = (time: number) => `${(100 * time) / milliseconds}%`;
  const lane = (worker: number) => {
    const own = spans.filter((span) => span.worker === worker);
    const busy = own.reduce((sum, { start, end }) => sum + end - start, 0) / milliseconds;
    return (
      <li key={worker}>
        <span>{worker + 1}</span>
        <span class="lane">
          {own.map(({ start, end }, at) => (
            <span key={at} style={{ left: percent(start), width: percent(end - start) }} />
          ))}
        </span>
        <span>{busy.toLocaleString(language, { style: "percent" })}</span>
      </li>
    );
  };
  const time = Math.round(milliseconds).toLocaleString(language, {
    style: "unit",
    unit: "millisecond",
  });
  return (
    <section class="card timeline" aria-label={words.timeline}>
      <h2>{nameOf(entry, words)}</h2>
      <ol>{Array.from({ length: workers }, (_, worker) => lane(worker))}</ol>
      <p class="spread aside">
        <span>
          {words.puzzles}: {entry.puzzles.toLocaleString(language)}
        </span>
        <span>{time}</span>
      </p>
    </section>
  );
}
