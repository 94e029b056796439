// How many solutions a draft has. The verdict is worked out from the very clues that are on show.

import { useEffect, useMemo, useState } from "preact/hooks";

import type { Calls, Verdict } from "../engine/engine.ts";
import { firstModule } from "../engine/first.ts";
import { type Search, useSearch } from "../engine/hooks.ts";
import { useWords } from "../words.ts";
import { type Draft, isEmpty } from "./draft.ts";

export function useVerdict(draft: Draft): Search<Verdict> {
  const [, language] = useWords();
  const { board, clues } = draft;
  const [first, setFirst] = useState<{ judge?: Awaited<typeof firstModule> }>();
  useEffect(() => {
    firstModule.then(
      (judge) => setFirst({ judge }),
      () => setFirst({}),
    );
  }, []);
  // If the first module has not come, the engine stands in for it.
  const isForFirst = board.isPlain && (!first || first.judge !== undefined);
  const isWanted = !isEmpty(draft);
  const value = useMemo(
    () => (isWanted && isForFirst ? first?.judge?.(clues, language) : undefined),
    [isWanted, isForFirst, first, clues, language],
  );
  const search = useSearch(
    useMemo(() => {
      const judge = (calls: Calls) => calls.verdict(board.line, clues, language);
      return isWanted && !isForFirst ? judge : undefined;
    }, [isWanted, isForFirst, board, clues, language]),
  );
  return value ? { ...search, value } : search;
}
