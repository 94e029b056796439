// The engine's answers, as a component's state.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { type Calls, Engine, messageOf, quick, Stopped } from "./engine.ts";

/** A question for the engine. It is asked again whenever it is another function. */
export type Question<T> = ((calls: Calls) => Promise<T>) | undefined;

export interface Answer<T> {
  /** The answer to the present question, once there is one. */
  value?: T;
  /** The same, or until then that to an earlier one. It is for what must not blink. */
  latest?: T;
  error?: string;
  isBusy: boolean;
  isStopped?: boolean;
}

export interface Search<T> extends Answer<T> {
  stop: () => void;
  retry: () => void;
}

function useAnswerOf<T>(engine: Engine, question: Question<T>, attempt: number): Answer<T> {
  const asked = useMemo(() => ({ question, attempt }), [question, attempt]);
  const [last, setLast] = useState<Omit<Answer<T>, "isBusy"> & { asked?: object }>({});
  useLayoutEffect(() => {
    if (!asked.question) return;
    let isWanted = true;
    engine.call(asked.question).then(
      (value) => isWanted && setLast({ asked, value, latest: value }),
      (error: unknown) => {
        const end = error instanceof Stopped ? { isStopped: true } : { error: messageOf(error) };
        if (isWanted) setLast({ asked, ...end });
      },
    );
    return () => {
      isWanted = false;
      if (engine !== quick) engine.stopIfBusy();
    };
  }, [engine, asked]);
  if (!question) return { isBusy: false };
  return last.asked === asked ? { ...last, isBusy: false } : { latest: last.value, isBusy: true };
}

/** For a question that needs no search. */
export function useAnswer<T>(question: Question<T>): Answer<T> {
  return useAnswerOf(quick, question, 0);
}

/** For a question that may take long. It has a worker of its own, which a new question stops. */
export function useSearch<T>(question: Question<T>): Search<T> {
  const [engine] = useState(() => new Engine());
  const [attempt, setAttempt] = useState(0);
  useEffect(() => () => engine.stop(), [engine]);
  return {
    ...useAnswerOf(engine, question, attempt),
    stop: () => engine.stop(),
    retry: () => setAttempt(attempt + 1),
  };
}
