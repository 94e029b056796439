// What has gone wrong, and the choice among the puzzles of a list.

import { useEffect } from "preact/hooks";

import type { Importing } from "../importing.ts";
import { hasRefused } from "../storage.ts";
import { useStored } from "../use-stored.ts";
import { useWords } from "../words.ts";

const MOST_WARNINGS = 5;

interface Props {
  importing?: Importing;
  failure?: string;
  onOpen: (line: string) => void;
}

export function Notices({ importing, failure, onOpen }: Props) {
  const [words] = useWords();
  const isUnsaved = useStored(hasRefused);
  const { list, chosen = 0, doubt, error, choose, dismiss } = importing ?? {};
  useEffect(() => void (error && scrollTo(0, 0)), [error]);
  const [count, warnings] = [list?.entries.length ?? 0, list?.warnings ?? []];
  const problems = [
    failure && `${words["no-engine"]} (${failure})`,
    isUnsaved && words["not-saved"],
  ].filter((problem) => problem);
  return (
    <>
      {problems.map((problem) => (
        <p key={problem} role="alert" class="notice bad floating">
          {problem}
        </p>
      ))}
      {(error || doubt || count > 1 || warnings.length > 0) && (
        <div class={error ? "notice bad" : "notice"}>
          <div>
            {count > 1 && (
              <label class="inline">
                {words["list-puzzle"]}
                <input
                  type="number"
                  min={1}
                  max={count}
                  defaultValue={chosen + 1}
                  key={list?.entries}
                  onInput={(event) => choose?.(event.currentTarget.valueAsNumber - 1)}
                />
                / {count}
              </label>
            )}
            {list?.isCut && <p>{words["list-cut"]}</p>}
            {doubt && (
              <p role="status">
                {doubt[0]} <button onClick={() => onOpen(doubt[1].line)}>{doubt[1].label}</button>
              </p>
            )}
            {error && (
              <p role="alert">
                {words["not-opened"]} <bdi>{error}</bdi>
              </p>
            )}
            {warnings.slice(0, MOST_WARNINGS).map((warning) => (
              <p key={warning} role="status">
                {warning}
              </p>
            ))}
          </div>
          <button onClick={dismiss}>{words.close}</button>
        </div>
      )}
    </>
  );
}
