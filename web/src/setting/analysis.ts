// What a setter wants to know after each change. It is asked once the verdict is in.

import { useMemo, useState } from "preact/hooks";

import type { Calls, Verdict } from "../engine/engine.ts";
import { useSearch } from "../engine/hooks.ts";
import type { Draft } from "../puzzle/draft.ts";
import { useWords } from "../words.ts";

type Inquiry = "candidates" | "count" | "conflict" | "spare";

function useInquiry<Name extends Inquiry>(name: Name, draft: Draft, isWanted: boolean) {
  const [, language] = useWords();
  return useSearch(
    useMemo(() => {
      const ask = (calls: Calls) => calls[name](draft.board.line, draft.clues, language);
      return isWanted
        ? (ask as (calls: Calls) => Promise<Awaited<ReturnType<Calls[Name]>>>)
        : undefined;
    }, [name, draft, isWanted, language]),
  );
}

/** Without a verdict it asks nothing. */
export function useAnalysis(draft: Draft, verdict: Verdict | undefined) {
  const solutions = verdict?.solutions.length ?? NaN;
  const [spareOf, askSpare] = useState<Draft>();
  return {
    candidates: useInquiry("candidates", draft, solutions > 0),
    count: useInquiry("count", draft, solutions > 1),
    conflict: useInquiry("conflict", draft, solutions === 0),
    spare: useInquiry("spare", draft, spareOf === draft && solutions === 1),
    findSpare: () => askSpare(draft),
  };
}

export type Analysis = ReturnType<typeof useAnalysis>;
