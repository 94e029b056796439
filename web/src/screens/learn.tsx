// The solution step by step, each step whole or as a hint in stages.

import { useCallback, useEffect, useState } from "preact/hooks";

import type { Calls, Drawn } from "../engine/engine.ts";
import { useSearch } from "../engine/hooks.ts";
import { Grid, Vacant } from "../parts/grid.tsx";
import { isOnGrid, useKeys } from "../parts/keys.ts";
import { Layout } from "../parts/layout.tsx";
import { NewPuzzle } from "../parts/new-puzzle.tsx";
import { Progress } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { Legend, NEXT_STAGE, StageText, WHOLE } from "../parts/stage.tsx";
import { StepList } from "../parts/step-list.tsx";
import { useWords } from "../words.ts";

/** While hints are being taken, the list keeps the later steps secret. */
const START = { step: 0, stage: 0, isHinting: true };

/** So that a look at another screen does not lose it. */
let lastPlace: { line: string; place: typeof START } | undefined;

export function Learn({ puzzle, sheet, onOpen }: ScreenProps) {
  const [words, language] = useWords();
  const { board, line, isEmpty } = puzzle;
  const [place, setPlace] = useState(lastPlace?.line === line ? lastPlace.place : START);
  const [cursor, setCursor] = useState(0);
  useEffect(() => void (lastPlace = { line, place }), [line, place]);
  const [drawn, setDrawn] = useState<Drawn & { step: number }>();

  const study = useCallback(
    async (calls: Calls) => {
      const lesson = await new calls.Lesson(line, language);
      const headings = await lesson.headings(language);
      return {
        lesson,
        headings,
        hardest: await lesson.hardest(),
        difficulty: await lesson.difficulty(language),
      };
    },
    [line, language],
  );
  const search = useSearch(isEmpty ? undefined : study);
  const { lesson, headings = [], hardest, difficulty } = search.value ?? {};

  useEffect(() => {
    const { step } = place;
    void lesson?.draw(step, language).then((drawn) => setDrawn({ ...drawn, step }));
  }, [lesson, place, language]);

  function go(step: number) {
    setPlace({
      step: Math.max(0, Math.min(step, headings.length)),
      stage: WHOLE,
      isHinting: false,
    });
  }
  const goOn = () => go(place.step + Number(place.stage === WHOLE));
  useKeys((_, event) => {
    const move = { ArrowLeft: () => go(place.step - 1), ArrowRight: goOn }[event.key];
    if (!move || isOnGrid(event)) return false;
    move();
    return true;
  });

  // Until the next step's pictures come, the last one's stay.
  const reached = drawn?.step === place.step ? place.stage : WHOLE;
  const stage = drawn?.stages[reached] ?? drawn?.stages[0];
  const isAtEnd = place.step === headings.length;
  function hint() {
    const { step, stage } = place;
    const next = stage < WHOLE ? { step, stage: stage + 1 } : { step: step + 1, stage: 1 };
    setPlace({ ...next, isHinting: true });
  }
  const contents = board.cells.map(({ clue }, cell) => ({
    value: drawn?.values[cell] ?? clue,
    isClue: clue > 0,
    marks: drawn?.candidates[cell],
  }));
  if (isEmpty) {
    return (
      <Layout
        grid={<Vacant board={board} />}
        message={<p class="verdict">{words["learn-help"]}</p>}
      >
        <NewPuzzle onMade={(line) => onOpen(line, "learn")} />
      </Layout>
    );
  }
  return (
    <Layout
      name="learn"
      grid={<Grid {...{ board, contents, cursor }} onPoint={setCursor} cover={stage} isReadOnly />}
      topic={stage}
      message={
        <div class="step" aria-live="polite">
          <Progress search={search} />
          {lesson && !isAtEnd && (
            <h2>
              {words.step} {place.step + 1} / {headings.length}
            </h2>
          )}
          {stage && <StageText stage={stage} />}
          {lesson && !isAtEnd && place.stage === 0 && <p>{words["learn-start"]}</p>}
        </div>
      }
    >
      {lesson && (
        <>
          <div class="controls stepper">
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
          <div class="spread">
            <p class="verdict">{difficulty}</p>
            {hardest !== undefined && <button onClick={() => go(hardest)}>{words.hardest}</button>}
          </div>
          <StepList
            headings={headings}
            current={place.step}
            secretFrom={place.isHinting ? place.step + Number(place.stage > 1) : Infinity}
            onChoose={go}
          />
          <Legend />
        </>
      )}
      <Rules sheet={sheet} />
    </Layout>
  );
}
