// A game's hints, and "where did I go wrong?".

import { useMemo, useState } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useSearch } from "../engine/hooks.ts";
import { replaceGame } from "../games.ts";
import { useWords } from "../words.ts";
import { Progress } from "./progress.tsx";
import { NEXT_STAGE, StageText, WHOLE } from "./stage.tsx";

/** Advice is about one position, and ends with the next move. */
export function useAdvice(id: string, saved: string) {
  const [, language] = useWords();
  const [lastAsked, ask] = useState<{ saved: string; wantsStep: boolean }>();
  const [{ stage, isCovered }, show] = useState({ stage: 1, isCovered: true });
  const asked = lastAsked?.saved === saved ? lastAsked : undefined;
  const search = useSearch(
    useMemo(
      () => asked && ((calls: Calls) => calls.advise(asked.saved, asked.wantsStep, language)),
      [asked, language],
    ),
  );
  const advice = search.value;
  const shown = advice?.stages[stage];

  function begin(wantsStep: boolean) {
    ask({ saved, wantsStep });
    show({ stage: 1, isCovered: true });
  }
  function follow() {
    if (advice?.after) replaceGame(id, saved, advice.after);
    ask(undefined);
  }
  return {
    search,
    text: advice?.text,
    mistakes: advice?.mistakes ?? [],
    stage: shown ? stage : 0,
    shown,
    picture: isCovered ? shown?.picture : undefined,
    follow,
    check: () => begin(false),
    close: () => ask(undefined),
    /** Shows the player's own grid again, and keeps the words. */
    uncover: () => show({ stage, isCovered: false }),
    hint: () => {
      if (!shown) begin(true);
      else if (stage < WHOLE) show({ stage: stage + 1, isCovered: true });
      else follow();
    },
  };
}

export function AdviceCard({ advice }: { advice: ReturnType<typeof useAdvice> }) {
  const [words] = useWords();
  const { shown, text, mistakes } = advice;
  return (
    <>
      <div class="buttons">
        <button class="primary" onClick={advice.hint}>
          {words[NEXT_STAGE[advice.stage] ?? "make-step"]}
        </button>
        <button onClick={advice.check}>{words.check}</button>
      </div>
      <Progress search={advice.search} />
      <div class="card step" aria-live="polite">
        {shown ? <StageText stage={shown} /> : text && <p>{text}</p>}
        {mistakes.length > 0 && <button onClick={advice.follow}>{words["take-back"]}</button>}
      </div>
    </>
  );
}
