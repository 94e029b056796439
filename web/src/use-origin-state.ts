import { useState } from "preact/hooks";

/** A state that starts afresh when another puzzle is opened, while the controls keep their focus. */
export function useOriginState<T>(origin: object, initial: T): [T, (value: T) => void] {
  const [state, setState] = useState({ origin, value: initial });
  return [state.origin === origin ? state.value : initial, (value) => setState({ origin, value })];
}
