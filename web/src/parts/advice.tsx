// A game's hints, and "where did I go wrong?".

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Calls, Move } from "../engine/engine.ts";
import { useAnswer, useSearch } from "../engine/hooks.ts";
import { afterMoves, replaceGame } from "../games.ts";
import { useWords } from "../words.ts";
import { Progress } from "./progress.tsx";
import { NEXT_STAGE, StageText, WHOLE } from "./stage.tsx";

/** A step stays while the player follows it in pencil. Any other advice ends with the next move. */
export function useAdvice(id: string, saved: string, onMove: (move: Move) => void) {
  const [, language] = useWords();
  const [asked, ask] = useState<{ saved: string; wantsStep: boolean }>();
  // The step's picture covers the grid until the game is no longer `covered`.
  const [{ stage, covered }, show] = useState({ stage: 1, covered: "" });
  const search = useSearch(
    useMemo(
      () => asked && ((calls: Calls) => calls.advise(asked.saved, asked.wantsStep, language)),
      [asked, language],
    ),
  );
  const advice = search.value;
  const change = advice?.change;
  const hasMoved = asked !== undefined && asked.saved !== saved;
  const { value: isStillToMake } = useAnswer(
    useMemo(
      () =>
        hasMoved && change
          ? (calls: Calls) => calls.isStillToMake(change, asked.saved, saved)
          : undefined,
      [hasMoved, asked, change, saved],
    ),
  );
  const isOver = hasMoved && (isStillToMake === false || (advice !== undefined && !change));
  useLayoutEffect(() => void (isOver && ask(undefined)), [isOver]);
  const shown = advice?.stages[stage];

  function begin(wantsStep: boolean) {
    void afterMoves(id).then((saved) => {
      ask({ saved, wantsStep });
      show({ stage: 1, covered: saved });
    });
  }
  function follow() {
    if (change) onMove({ kind: "step", change });
    else if (asked && advice?.corrected) replaceGame(id, asked.saved, advice.corrected);
    ask(undefined);
  }
  return {
    search,
    text: advice?.text,
    mistakes: advice?.mistakes ?? [],
    stage: shown ? stage : 0,
    shown,
    cover: covered === saved ? shown : undefined,
    follow,
    check: () => begin(false),
    close: () => ask(undefined),
    /** Shows the player's own grid again, and keeps the words. */
    uncover: () => show({ stage, covered: "" }),
    hint: () => {
      if (!shown) begin(true);
      else if (stage < WHOLE) show({ stage: stage + 1, covered: saved });
      else follow();
    },
  };
}

type Props = { advice: ReturnType<typeof useAdvice> };

export function AdviceButtons({ advice }: Props) {
  const [words] = useWords();
  return (
    <div class="controls pair">
      <button class="primary" onClick={advice.hint}>
        {words[NEXT_STAGE[advice.stage] ?? "make-step"]}
      </button>
      <button onClick={advice.check}>{words.check}</button>
    </div>
  );
}

export function AdviceText({ advice }: Props) {
  const [words] = useWords();
  const { shown, text, mistakes } = advice;
  return (
    <div class="step" aria-live="polite">
      {mistakes.length > 0 && <button onClick={advice.follow}>{words["take-back"]}</button>}
      {shown ? <StageText stage={shown} /> : text && <p>{text}</p>}
      <Progress search={advice.search} />
    </div>
  );
}
