// The solution step by step, each step whole or as a hint in stages.

import { useCallback, useEffect, useState } from "preact/hooks";

import type { Calls, Drawn } from "../engine/engine.ts";
import { useSearch } from "../engine/hooks.ts";
import { Grid, useSelection, Vacant } from "../parts/grid.tsx";
import { isOnGrid, useKeys } from "../parts/keys.ts";
import { NewPuzzle } from "../parts/new-puzzle.tsx";
import { Progress } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { Legend, NEXT_STAGE, StageText, WHOLE } from "../parts/stage.tsx";
import { StepList } from "../parts/step-list.tsx";
import { useWords } from "../words.ts";

/** So that a look at another screen does not lose it. */
let lastPlace: { line: string; place: { step: number; stage: number } } | undefined;

export function Learn({ puzzle, sheet, onOpen }: ScreenProps) {
  const [words, language] = useWords();
  const { board, line, isEmpty } = puzzle;
  const [place, setPlace] = useState(
    lastPlace?.line === line ? lastPlace.place : { step: 0, stage: 0 },
  );
  const [isHinting, setIsHinting] = useState(false);
  const [selection, select] = useSelection(board);
  useEffect(() => void (lastPlace = { line, place }), [line, place]);
  const [drawn, setDrawn] = useState<Drawn & { step: number }>();

  const study = useCallback(
    async (calls: Calls) => {
      const lesson = await new calls.Lesson(line, language);
      const headings = await lesson.headings(language);
      return { lesson, headings, difficulty: await lesson.difficulty(language) };
    },
    [line, language],
  );
  const search = useSearch(isEmpty ? undefined : study);
  const { lesson, headings = [], difficulty } = search.value ?? {};

  useEffect(() => {
    const { step } = place;
    void lesson?.draw(step, language).then((drawn) => setDrawn({ ...drawn, step }));
  }, [lesson, place, language]);

  function go(step: number) {
    setPlace({ step: Math.max(0, Math.min(step, headings.length)), stage: WHOLE });
    setIsHinting(false);
  }
  const goOn = () => go(place.step + Number(place.stage === WHOLE));
  useKeys((event) => {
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
    setPlace(stage < WHOLE ? { step, stage: stage + 1 } : { step: step + 1, stage: 1 });
    setIsHinting(true);
  }
  const contents = board.cells.map(({ clue }, cell) => ({
    value: drawn?.values[cell] ?? clue,
    isClue: clue > 0,
    isWrong: false,
    marks: drawn?.candidates[cell],
  }));
  return (
    <div class="screen">
      {drawn && stage ? (
        <Grid
          {...{ board, contents, selection }}
          onSelect={select}
          cover={stage.picture}
          isReadOnly
        />
      ) : (
        <Vacant board={board} />
      )}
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
            <StepList
              headings={headings}
              current={place.step}
              secretFrom={isHinting ? place.step + Number(place.stage > 1) : Infinity}
              onChoose={go}
            />
            <Legend />
          </>
        )}
        <Rules sheet={sheet} />
      </div>
    </div>
  );
}
