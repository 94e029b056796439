import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Heading } from "../engine/engine.ts";
import { type Level, LEVELS, useWords } from "../words.ts";

interface Props {
  headings: Heading[];
  current: number;
  /** The first step whose technique a hint has yet to give away. */
  secretFrom: number;
  onChoose: (step: number) => void;
}

/** Each step with a bar as long as it is hard. The arrow keys walk it, so it is one stop for Tab. */
export function StepList({ headings, current, secretFrom, onChoose }: Props) {
  const [words] = useWords();
  const list = useRef<HTMLOListElement>(null);
  const [isHardOnly, setIsHardOnly] = useState(false);
  const shown = useMemo(
    () => [...headings.entries()].filter(([, { level }]) => !isHardOnly || level !== "easy"),
    [headings, isHardOnly],
  );
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[aria-current=step]");
    if (!item || !list.current) return;
    // A step that has been pressed is in sight, and must not move.
    const { scrollTop, clientHeight } = list.current;
    const top = item.offsetTop - scrollTop;
    if (top + item.offsetHeight / 2 < 0 || top + item.offsetHeight / 2 > clientHeight) {
      list.current.scrollTop = item.offsetTop - clientHeight / 2;
    }
    if (list.current.contains(document.activeElement)) item.focus({ preventScroll: true });
  }, [current]);

  const stop = shown.find(([step]) => step >= current)?.[0] ?? shown[0]?.[0];
  function walk(event: KeyboardEvent) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const next =
      event.key === "ArrowDown"
        ? shown.find(([step]) => step > current)
        : shown.findLast(([step]) => step < current);
    if (next) onChoose(next[0]);
  }
  return (
    <section class="card">
      <div class="spread">
        <h2>{words.steps}</h2>
        <label class="inline">
          <input
            type="checkbox"
            disabled={headings.every(({ level }) => level === "easy")}
            checked={isHardOnly}
            onChange={() => setIsHardOnly(!isHardOnly)}
          />
          {words["hard-only"]}
        </label>
      </div>
      <div class="profile" aria-hidden="true">
        {headings.map(({ level }, step) => (
          <span
            key={step}
            class={step === current ? "current" : undefined}
            data-level={level}
            style={{ "--rank": LEVELS.indexOf(level as Level) }}
            onClick={() => onChoose(step)}
          />
        ))}
      </div>
      <ol ref={list} class="steps" onKeyDown={walk}>
        {shown.map(([step, { title, level }]) => (
          <li key={step}>
            <button
              data-level={level}
              tabIndex={step === stop ? 0 : -1}
              aria-current={step === current && "step"}
              onClick={() => onChoose(step)}
            >
              <span>{step + 1}</span> <span>{step < secretFrom ? title : "…"}</span>{" "}
              {level !== "easy" && <small>{words[`level-${level as Level}`]}</small>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
