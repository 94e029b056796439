import { useEffect, useState } from "preact/hooks";

import type { Search } from "../engine/hooks.ts";
import { useWords } from "../words.ts";

/** Most searches end sooner than this, and should not make the screen flicker. */
const QUIET_MILLISECONDS = 250;

function useIsSlow(isBusy: boolean): boolean {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    setIsSlow(false);
    if (!isBusy) return;
    const timer = setTimeout(() => setIsSlow(true), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  return isBusy && isSlow;
}

/** Says that a search is long, stopped or has failed, with a button to stop it or start it again. */
export function Progress({ search }: { search: Search<unknown> }) {
  const [words] = useWords();
  const isSlow = useIsSlow(search.isBusy);
  if (search.error) {
    return (
      <p role="alert" class="problem">
        {search.error}
      </p>
    );
  }
  if (!isSlow && !search.isStopped) return null;
  return (
    <p class={isSlow ? "progress busy" : "progress"}>
      <span role="status">{isSlow ? words.working : words.stopped}</span>
      <button onClick={isSlow ? search.stop : search.retry}>
        {isSlow ? words.stop : words.retry}
      </button>
    </p>
  );
}
