// Stores a puzzle as it is typed.

import { load, remove, store } from "../storage.ts";
import { type Draft, isEmpty } from "./draft.ts";

/** Whether `next` has all that `draft` has: with other rules switched on, or with more clues copied in after its last. */
function replaces(next: Draft, draft: Draft): boolean {
  const words = ({ parts }: Draft) => parts.map(({ word }) => word).join(" ");
  const end = draft.board.isVariant ? undefined : draft.clues.findLastIndex(Boolean) + 1;
  const hasClues = draft.clues.slice(0, end).every((clue, cell) => clue === next.clues[cell]);
  return hasClues && words(draft) === words(next);
}

/** Moves one stored entry along with the typing. It never removes one that was there before. */
export class MovingEntry {
  #last: { draft: Draft; line: string; isOwn: boolean } | undefined;
  #finished: { draft: Draft; line: string } | undefined;

  /** Leaves the last entry where it is. */
  keep(): void {
    if (this.#last) this.#last.isOwn = false;
  }

  /** Keeps a proper puzzle. */
  finish(draft: Draft, line: string): void {
    this.moveTo(draft, line);
    const finished = this.#finished;
    if (finished && finished.line !== line && replaces(draft, finished.draft)) {
      remove("entry", finished.line);
      this.#finished = undefined;
    }
    if (this.#last?.isOwn) this.#finished = { draft, line };
    this.keep();
  }

  /** The first draft is the one that was opened, which this does not store. */
  moveTo(draft: Draft, line: string): void {
    const last = this.#last;
    if (last?.draft === draft) return;
    const off = draft.parts.filter((part) => !part.isOn).map((part) => part.word);
    const isWorthKeeping = !isEmpty(draft) || off.length > 0;
    const isNew = last !== undefined && isWorthKeeping && !load("entry", line);
    this.#last = { draft, line, isOwn: isNew || (last?.line === line && last.isOwn) };
    if (!last) return;
    const hasOtherParts = last.draft.parts !== draft.parts;
    if (isNew || hasOtherParts) {
      if (isWorthKeeping)
        store("entry", line, { at: Date.now(), off: off.length > 0 ? off : undefined });
      else remove("entry", line);
    }
    if (last.isOwn && last.line !== line) remove("entry", last.line);
  }
}
