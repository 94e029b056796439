// Stores a puzzle as it is typed.

import { load, remove, store } from "../storage.ts";
import { type Draft, isEmpty } from "./draft.ts";

/** Whether `next` only has more clues after the last one of `draft`. */
function goesOn(draft: Draft, next: Draft): boolean {
  const typed = draft.clues.slice(0, draft.clues.findLastIndex(Boolean) + 1);
  return draft.board === next.board && typed.every((clue, cell) => clue === next.clues[cell]);
}

/** Moves one stored entry along with the typing. It never removes one that was there before. */
export class MovingEntry {
  #last: { draft: Draft; line: string; isOwn: boolean } | undefined;
  #finished: { draft: Draft; line: string } | undefined;

  /** Leaves the last entry where it is. */
  keep(): void {
    if (this.#last) this.#last.isOwn = false;
  }

  /** Keeps a proper puzzle. One that is copied in may be proper before its last clues, so those replace it. */
  finish(draft: Draft, line: string): void {
    this.moveTo(draft, line);
    if (!this.#last?.isOwn) return;
    if (this.#finished && goesOn(this.#finished.draft, draft)) remove("entry", this.#finished.line);
    this.#finished = { draft, line };
    this.keep();
  }

  /** The first draft is the one that was opened, which this does not store. */
  moveTo(draft: Draft, line: string): void {
    const last = this.#last;
    const isNew = last !== undefined && !isEmpty(draft) && !load("entry", line);
    this.#last = { draft, line, isOwn: last?.line === line ? last.isOwn : isNew };
    if (!last || last.draft === draft) return;
    const off = draft.parts.filter((part) => !part.isOn).map((part) => part.word);
    // Rules that another draft of the same puzzle has switched off stay with it.
    const hasOtherRules =
      last.draft.parts !== draft.parts && (last.line === line || off.length > 0);
    if (isNew || (hasOtherRules && !isEmpty(draft))) {
      store("entry", line, { at: Date.now(), off: off.length > 0 ? off : undefined });
    }
    if (last.isOwn && last.line !== line) remove("entry", last.line);
  }
}
