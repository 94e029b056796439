// The rule that is being made or changed.

import { type Form, type Listed, messageOf, quick } from "../engine/engine.ts";
import type { Pointing } from "../parts/grid.tsx";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { useOriginState } from "../use-origin-state.ts";
import { useWords } from "../words.ts";

interface State extends Form {
  /** The word of the part that it is to replace. */
  changed?: string;
  error?: string;
}

const START: State = { kind: "cage", value: "", cells: [] };

export function useEditor(puzzle: Puzzle) {
  const [, language] = useWords();
  const [form, setForm] = useOriginState(puzzle.origin, START);
  const { parts } = puzzle;
  const change = (news: Partial<State>) =>
    setForm((now) => ({ ...now, error: undefined, ...news }));
  const reset = () => change({ value: "", cells: [], changed: undefined });
  const report = (work: Promise<void>) =>
    void work.catch((error) => change({ error: messageOf(error) }));
  const revise = (parts: Listed[], latest?: number) => puzzle.revise(parts, latest, language);

  function toggle(cell: number) {
    const others = form.cells.filter((other) => other !== cell);
    change({ cells: form.cells.includes(cell) ? others : [...others, cell] });
  }
  async function submit() {
    const word = await quick.call((calls) => calls.wordOf(puzzle.board.line, form, language));
    const found = parts.findIndex((part) => part.word === form.changed);
    const at = found < 0 ? parts.length : found;
    await revise(parts.toSpliced(at, 1, { word, isOn: true }), at);
    reset();
  }
  return {
    form,
    change,
    reset,
    toggle,
    /** Whether digits are meant for the rule's number, and not for a clue. */
    takesDigits: form.cells.length > 1 || form.changed !== undefined,
    type: (figures: string) => setForm((now) => ({ ...now, value: now.value + figures })),
    erase: () => setForm((now) => ({ ...now, value: now.value.slice(0, -1) })),
    /** A press selects a cell or lets it go, an arrow key passes over it, and dragging or Shift adds it. */
    point(cell: number, { isByKey, path }: Pointing) {
      if (path) change({ cells: [...new Set([...form.cells, ...path])] });
      else if (!isByKey) toggle(cell);
    },
    submit: () => report(submit()),
    setOn: (at: number, word: string, isOn: boolean) =>
      report(revise(parts.with(at, { word, isOn }), isOn ? at : undefined)),
    remove(at: number) {
      if (parts[at]?.word === form.changed) reset();
      report(revise(parts.toSpliced(at, 1)));
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
