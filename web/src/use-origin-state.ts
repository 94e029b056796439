import { type Dispatch, type StateUpdater, useState } from "preact/hooks";

/** A state that starts afresh when another puzzle is opened, while the controls keep their focus. */
export function useOriginState<T>(origin: object, initial: T): [T, Dispatch<StateUpdater<T>>] {
  const [state, setState] = useState({ origin, value: initial });
  const valueOf = (own: typeof state) => (own.origin === origin ? own.value : initial);
  const set = (next: StateUpdater<T>) =>
    setState((now) => ({ origin, value: next instanceof Function ? next(valueOf(now)) : next }));
  return [valueOf(state), set];
}
