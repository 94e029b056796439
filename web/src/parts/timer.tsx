import { useEffect } from "preact/hooks";

import { load, store } from "../storage.ts";
import { useStored } from "../use-stored.ts";
import { clock, useWords } from "../words.ts";

/** A game's time. It runs only in the tab that is in use, so a second tab does not double it. */
export function Timer({ id, isRunning }: { id: string; isRunning: boolean }) {
  const [words] = useWords();
  const seconds = useStored(() => load("seconds", id) ?? 0);
  useEffect(() => {
    if (!isRunning) return;
    const tick = () => document.hasFocus() && store("seconds", id, (load("seconds", id) ?? 0) + 1);
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [id, isRunning]);
  return (
    <span role="timer" aria-label={words.time}>
      {clock(seconds)}
    </span>
  );
}
