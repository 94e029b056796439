// The keyboard, for the screens that have a grid.

import { useLayoutEffect } from "preact/hooks";

import type { Board } from "../engine/engine.ts";

/** Whether an event belongs to a field or a dialog, and not to the grid. */
export function isInField({ target }: Event): boolean {
  const fields = "input, textarea, select, dialog";
  return target instanceof Element && target.closest(fields) !== null;
}

/** Shows `handle` each key that is for the screen. It returns whether it has used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!event.defaultPrevented && !isInField(event) && !event.altKey && handle(event)) {
        event.preventDefault();
      }
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

export function isOnGrid({ target }: Event): boolean {
  return target instanceof Element && target.role === "gridcell";
}

export function isOnScreen({ target }: Event): boolean {
  return target instanceof Element && target.closest(".screen") !== null;
}

/** The digit that a key types. `isShifted` is for the row of digits with Shift, which types a mark. */
export function digitOf(board: Board, event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey) return undefined;
  const typed = board.keys.findIndex((key) => key.toLowerCase() === event.key.toLowerCase()) + 1;
  if (typed > 0) return { digit: typed, isShifted: false };
  // On some layouts, that row types other signs unless Shift is down.
  const placed = Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]);
  const isDigit =
    placed <= board.keys.length && event.key.length === 1 && !"-.".includes(event.key);
  return isDigit ? { digit: placed, isShifted: event.shiftKey } : undefined;
}
