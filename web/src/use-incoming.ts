import { useLayoutEffect } from "preact/hooks";

import { isInField } from "./parts/keys.ts";
import type { Place } from "./storage.ts";

interface Handlers {
  /** Something has been pasted or dropped, other than text into a field. */
  onData: (data: File | string) => void;
  /** The user has gone back or forward to a place, or else has changed the address. */
  onHistory: (place: Place | null) => void;
}

/** Listens for the puzzles that reach the page from outside. */
export function useIncoming({ onData, onHistory }: Handlers): void {
  useLayoutEffect(() => {
    function take(event: Event, transfer: DataTransfer | null) {
      // A spreadsheet copies a picture of its cells along with their text.
      const [file, text] = [transfer?.files[0], transfer?.getData("text")];
      const isPicture = text && file?.type.startsWith("image/");
      const data = file && !isPicture ? file : !isInField(event) && text;
      if (!data) return;
      event.preventDefault();
      onData(data);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("popstate", (event) => onHistory(event.state as Place | null), { signal });
    return () => listening.abort();
  });
}
