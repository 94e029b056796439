import { useLayoutEffect, useState } from "preact/hooks";

import { watch } from "./storage.ts";

/** Reads from the storage, and renders again whenever that changes. */
export function useStored<T>(read: () => T): T {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => watch(() => setChanges((changes) => changes + 1)), []);
  return read();
}
