// Makes a puzzle of a chosen shape and level.

import { useCallback, useEffect, useMemo, useState } from "preact/hooks";

import type { Calls, Choice } from "../engine/engine.ts";
import { useAnswer, useSearch } from "../engine/hooks.ts";
import { type Level, LEVELS, useWords } from "../words.ts";
import { Progress } from "./progress.tsx";

/** The last choice, which the next puzzle's form starts with. */
let lastChoice: { shape: number; level: Level } = { shape: 0, level: "easy" };

export function useShapes(): Choice[] {
  const [, language] = useWords();
  return useAnswer(useCallback((calls: Calls) => calls.shapes(language), [language])).latest ?? [];
}

export function NewPuzzle({ onMade }: { onMade: (line: string) => Promise<void> }) {
  const [words] = useWords();
  const shapes = useShapes();
  const [choice, setChoice] = useState(lastChoice);
  const [order, setOrder] = useState<typeof choice>();
  const search = useSearch(
    useMemo(() => {
      if (!order) return undefined;
      return async (calls: Calls) => {
        const seed = Math.floor(Math.random() * 2 ** 32);
        return { line: await calls.generate(order.shape, order.level, seed) };
      };
    }, [order]),
  );
  const made = search.value;
  useEffect(() => {
    if (!made?.line) return;
    setOrder(undefined);
    void onMade(made.line);
    // eslint-disable-next-line hooks/exhaustive-deps -- Each puzzle is handed over once.
  }, [made]);

  return (
    <section class="card">
      <h2>{words["new-puzzle"]}</h2>
      <div class="fields">
        <label>
          {words.shape}
          <select
            value={choice.shape}
            onChange={(event) => setChoice({ ...choice, shape: Number(event.currentTarget.value) })}
          >
            {shapes.map(
              ({ name, canBeMade }, at) =>
                canBeMade && (
                  <option key={at} value={at}>
                    {name}
                  </option>
                ),
            )}
          </select>
        </label>
        <label>
          {words.level}
          <select
            value={choice.level}
            onChange={(event) =>
              setChoice({ ...choice, level: event.currentTarget.value as Level })
            }
          >
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {words[`level-${level}`]}
              </option>
            ))}
          </select>
        </label>
        <button class="primary" onClick={() => setOrder({ ...(lastChoice = choice) })}>
          {words.make}
        </button>
      </div>
      <Progress search={search} />
      {made && !made.line && <p role="alert">{words["none-found"]}</p>}
    </section>
  );
}
