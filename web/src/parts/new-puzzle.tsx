// Makes a puzzle of a chosen shape and level.

import { useCallback, useEffect, useMemo, useState } from "preact/hooks";

import type { Calls, Choice } from "../engine/engine.ts";
import { useAnswer, useSearch } from "../engine/hooks.ts";
import { type Level, LEVELS, useWords } from "../words.ts";
import { Progress } from "./progress.tsx";
import { Select } from "./select.tsx";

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
        <Select
          label={words.shape}
          options={shapes.flatMap(({ canBeMade }, at) => (canBeMade ? [at] : []))}
          value={choice.shape}
          nameOf={(at) => shapes[at]!.name}
          onChoose={(shape) => setChoice({ ...choice, shape })}
        />
        <Select
          label={words.level}
          options={LEVELS}
          value={choice.level}
          nameOf={(level) => words[`level-${level}`]}
          onChoose={(level) => setChoice({ ...choice, level })}
        />
        <button class="primary" onClick={() => setOrder({ ...(lastChoice = choice) })}>
          {words.make}
        </button>
      </div>
      <Progress search={search} />
      {made && !made.line && <p role="alert">{words["none-found"]}</p>}
    </section>
  );
}
