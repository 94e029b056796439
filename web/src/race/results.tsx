// A race's table, and the timeline of one of its rows.

import { useWords } from "../words.ts";
import type { Result } from "./schedule.ts";

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function rate({ puzzles, milliseconds }: Result): number {
  return (1000 * puzzles) / milliseconds;
}

interface TableProps {
  results: Result[];
  chosen: Result;
  onChoose: (result: Result) => void;
}

export function Table({ results, chosen, onChoose }: TableProps) {
  const [words, language] = useWords();
  const figure = (value: number) => value.toLocaleString(language, { maximumSignificantDigits: 3 });
  const fastest = Math.max(...results.map(rate));
  const speedUp = (result: Result) => {
    const alone = results.find(({ solver }) => solver === result.solver);
    return alone && alone !== result
      ? `${(rate(result) / rate(alone)).toLocaleString(language, TENTHS)}×`
      : "";
  };
  const shortfall = (solver: string) => {
    const coverage = results.find((result) => result.solver === solver)?.coverage ?? 1;
    const share = coverage.toLocaleString(language, {
      style: "percent",
      maximumSignificantDigits: 3,
    });
    return coverage < 1 && `${share} ${words["of-list"]}`;
  };
  const row = (result: Result) => (
    <tr key={result.mode}>
      <td>
        <label class="inline">
          <input
            type="radio"
            name="timeline"
            aria-label={`${result.solver}, ${words[result.mode]}`}
            checked={result === chosen}
            onChange={() => onChoose(result)}
          />
          {words[result.mode]}
        </label>
      </td>
      <td class="bar" style={{ "--share": rate(result) / fastest }}>
        {result.puzzles > 0 ? figure(rate(result)) : words["too-slow"]}
      </td>
      <td>{speedUp(result)}</td>
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{words.solver}</th>
          <th scope="col">{words["per-second"]}</th>
          <th scope="col">{words["speed-up"]}</th>
        </tr>
      </thead>
      {[...new Set(results.map(({ solver }) => solver))].map((solver) => (
        <tbody key={solver}>
          <tr>
            <th scope="rowgroup" colSpan={3}>
              <span lang="en">{solver}</span> <small>{shortfall(solver)}</small>
            </th>
          </tr>
          {results.filter((result) => result.solver === solver).map(row)}
        </tbody>
      ))}
    </table>
  );
}

export function Timeline({ result }: { result: Result }) {
  const [words, language] = useWords();
  const { solver, mode, workers, puzzles, milliseconds, spans } = result;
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
    <section class="card timeline">
      <h2>
        {words.timeline}: {solver}, {words[mode]}
      </h2>
      <ol>{Array.from({ length: workers }, (_, worker) => lane(worker))}</ol>
      <p class="spread">
        <span>
          {words.puzzles}: {puzzles.toLocaleString(language)}
        </span>
        <span>{time}</span>
      </p>
      <p class="aside">{words["timeline-help"]}</p>
    </section>
  );
}
