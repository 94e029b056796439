// The solution step by step, each step whole or as a hint in stages.

import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Calls, Heading, Stage } from "../engine/engine.ts";
import { settled, useSearch } from "../engine/hooks.ts";
import { Frame } from "../parts/grid.tsx";
import { useKeys } from "../parts/keys.ts";
import { NewPuzzle } from "../parts/new-puzzle.tsx";
import { Picture } from "../parts/picture.tsx";
import { Progress } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { Legend, NEXT_STAGE, StageText, WHOLE } from "../parts/stage.tsx";
import { type Level, LEVELS, useWords } from "../words.ts";

export function Learn({ puzzle, sheet, onOpen }: ScreenProps) {
  const [words, language] = useWords();
  const { board, line, isEmpty } = puzzle;
  const [place, setPlace] = useState({ step: 0, stage: 0 });
  const [drawn, setDrawn] = useState<{ step: number; stages: Stage[] }>();

  const study = useCallback(
    async (calls: Calls) => {
      const lesson = await new calls.Lesson(line, language);
      const headings = await lesson.headings(language);
      return { lesson, headings, difficulty: await lesson.difficulty(language) };
    },
    [line, language],
  );
  const search = useSearch(isEmpty ? undefined : study);
  const { lesson, headings = [], difficulty } = settled(search) ?? {};

  useEffect(() => {
    const { step } = place;
    void lesson?.stages(step, language).then((stages) => setDrawn({ step, stages }));
  }, [lesson, place, language]);

  const go = (step: number) =>
    setPlace({ step: Math.max(0, Math.min(step, headings.length)), stage: WHOLE });
  const goOn = () => go(place.step + Number(place.stage === WHOLE));
  useKeys(({ key }) => {
    if (key === "ArrowLeft") go(place.step - 1);
    if (key === "ArrowRight") goOn();
    return key === "ArrowLeft" || key === "ArrowRight";
  });

  // Until the next step's pictures come, the last one's stay.
  const reached = drawn?.step === place.step ? place.stage : WHOLE;
  const stage = drawn?.stages[reached] ?? drawn?.stages[0];
  const isAtEnd = place.step === headings.length;
  const hint = () =>
    setPlace(
      place.stage < WHOLE
        ? { ...place, stage: place.stage + 1 }
        : { step: place.step + 1, stage: 1 },
    );
  return (
    <div class="screen">
      <div
        class={isEmpty ? "scroller vacant" : "scroller"}
        tabIndex={0}
        role="group"
        aria-label={words.grid}
      >
        <Frame board={board}>
          <Picture svg={stage?.picture ?? board.backdrop} alt={words["step-picture"]} />
        </Frame>
      </div>
      <div class="panel">
        {isEmpty && (
          <>
            <p class="verdict">{words["learn-help"]}</p>
            <NewPuzzle onMade={(line) => onOpen(line, "learn")} />
          </>
        )}
        <Progress search={search} />
        {lesson && (
          <>
            <p class="verdict">{difficulty}</p>
            <div class="buttons stepper">
              <button
                aria-label={words["page-previous"]}
                aria-disabled={place.step === 0}
                onClick={() => go(place.step - 1)}
              >
                ←
              </button>
              <button class="primary" aria-disabled={isAtEnd} onClick={() => isAtEnd || hint()}>
                {words[NEXT_STAGE[place.stage] ?? "next-hint"]}
              </button>
              <button aria-label={words["page-next"]} aria-disabled={isAtEnd} onClick={goOn}>
                →
              </button>
            </div>
            <section class="card step" aria-live="polite">
              {!isAtEnd && (
                <h2>
                  {words.step} {place.step + 1} / {headings.length}
                </h2>
              )}
              {stage && <StageText stage={stage} />}
              {!isAtEnd && place.stage === 0 && <p>{words["learn-start"]}</p>}
            </section>
            <Steps headings={headings} current={place.step} onChoose={go} />
            <Legend />
          </>
        )}
        <Rules sheet={sheet} />
      </div>
    </div>
  );
}

interface StepsProps {
  headings: Heading[];
  current: number;
  onChoose: (step: number) => void;
}

/** Each step with a bar as long as it is hard. The arrow keys walk it, so it is one stop for Tab. */
function Steps({ headings, current, onChoose }: StepsProps) {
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
    list.current.scrollTop = item.offsetTop - list.current.clientHeight / 2;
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
          <input type="checkbox" checked={isHardOnly} onChange={() => setIsHardOnly(!isHardOnly)} />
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
              <span>{step + 1}</span> <span>{title}</span>{" "}
              {level !== "easy" && <small>{words[`level-${level as Level}`]}</small>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
