// The keyboard, for the screens that have a grid.

import { useLayoutEffect } from "preact/hooks";

import type { Board } from "../engine/engine.ts";

const CONTROLS = "button, summary, select, input, .message, .help";
const TEXT_FIELDS = "input:not([type=checkbox], [type=radio]), textarea, dialog";

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/** A control that a pointer has pressed keeps the focus, but whoever types next means the grid. */
let pressed: Element | null = null;
addEventListener("pointerdown", (event) => {
  pressed =
    (closest(event, "label") as HTMLLabelElement | null)?.control ?? closest(event, CONTROLS);
});
addEventListener("keydown", (event) => void (event.key === "Tab" && (pressed = null)));

/** Whether an event belongs to a text field or a dialog. */
export function isInField(event: Event): boolean {
  return closest(event, TEXT_FIELDS) !== null;
}

/** Whether a key works the control that the keyboard has reached. */
function isForControl(event: KeyboardEvent): boolean {
  const control = closest(event, CONTROLS);
  if (!control || control === pressed) return false;
  // In a long list one types a name to find it.
  if (control.matches("select:has(optgroup)")) return true;
  const takesArrows = control.matches("select, .message, .help");
  return [" ", "Enter"].includes(event.key) || (takesArrows && event.key.startsWith("Arrow"));
}

export function isOnGrid(event: Event): boolean {
  return closest(event, "[role=gridcell]") !== null;
}

export function focusGrid(): void {
  const cursor = "[role=grid]:not([aria-readonly]) [tabindex='0']";
  document.querySelector<HTMLElement>(cursor)?.focus({ preventScroll: true });
}

/** What a key types, in lower case. One that types a letter of another script counts by its place. */
function latinKey({ key, code }: KeyboardEvent): string {
  if (!/^[^\P{L}a-z]$/iu.test(key)) return key.toLowerCase();
  return code === "Period" ? "." : code.replace("Key", "").toLowerCase();
}

/** Shows `handle` each key that is for the screen. It returns whether it has used the key. */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isInField(event) || isForControl(event)) return;
      if (!handle(latinKey(event), event)) return;
      event.preventDefault();
      focusGrid();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** The digit that a key types. `isShifted` is for the row of digits with Shift, which types a mark. */
export function digitOf(board: Board, event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey) return undefined;
  const typedBy = (key: string) => board.keys.findIndex((own) => own.toLowerCase() === key) + 1;
  const typed = typedBy(event.key.toLowerCase()) || typedBy(latinKey(event));
  if (typed > 0) return { digit: typed, isShifted: false };
  // On some layouts, that row types other signs unless Shift is down.
  const placed = Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]);
  const isDigit =
    placed <= board.keys.length && event.key.length === 1 && !"-.".includes(event.key);
  return isDigit ? { digit: placed, isShifted: event.shiftKey } : undefined;
}
