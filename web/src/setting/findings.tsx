import { Progress } from "../parts/progress.tsx";
import { useWords } from "../words.ts";
import type { Analysis } from "./analysis.ts";

/** What the analysis adds to the verdict, in words. */
export function Findings({
  analysis: { candidates, count, conflict, spare },
}: {
  analysis: Analysis;
}) {
  const [words] = useWords();
  const unfinished = [spare, conflict, candidates, count].find(
    (search) => search.isBusy || search.isStopped || search.error,
  );
  return (
    <>
      <p aria-live="polite">
        {conflict.value?.text}
        {spare.value?.text}
        {candidates.value?.isUnsure && words["candidates-unsure"]}
      </p>
      {unfinished && <Progress search={unfinished} />}
    </>
  );
}
