// The puzzle that all screens are about, and the ways in which it changes.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useAnswer } from "../engine/hooks.ts";
import { type Draft, isEmpty, plainLine, readDraft } from "./draft.ts";
import { MovingEntry } from "./entries.ts";

export interface Puzzle extends Draft {
  draft: Draft;
  /** The draft that was opened. It stays the same through all changes. */
  origin: Draft;
  /** In the one-line notation. Unless that is plain, it follows a change after a moment. */
  line: string;
  isLineBehind: boolean;
  isEmpty: boolean;
  setClue: (cell: number, digit: number) => void;
  /** Takes the clues away, and keeps the shape and the rules. */
  clear: () => void;
  canUndo: boolean;
  undo: () => void;
  /** Says that the draft is a whole puzzle, which is to stay stored. */
  finish: () => void;
  load: (line: string) => Promise<void>;
}

function opened(draft: Draft) {
  const entry = new MovingEntry();
  return { draft, origin: draft, earlier: [] as Draft[], entry };
}

function useLine(draft: Draft): { line: string; isLineBehind: boolean } {
  const { board, clues } = draft;
  const isAsDrawn = board.cells.every((cell, at) => cell.clue === clues[at]);
  const known = board.isPlain ? plainLine(clues) : isAsDrawn ? board.line : undefined;
  const { value, latest } = useAnswer(
    useMemo(() => {
      const write = async (calls: Calls) => ({
        board,
        line: await calls.lineOf(board.line, clues),
      });
      return known === undefined ? write : undefined;
    }, [known, board, clues]),
  );
  const line = known ?? (latest?.board === board ? latest.line : board.line);
  return { line, isLineBehind: known === undefined && !value };
}

export function usePuzzle(first: Draft): Puzzle {
  const [{ draft, origin, earlier, entry }, setState] = useState(() => opened(first));
  const { line, isLineBehind } = useLine(draft);
  useLayoutEffect(() => {
    if (!isLineBehind) entry.moveTo(draft, line);
  }, [entry, draft, line, isLineBehind]);

  function change(next: (clues: number[]) => number[]) {
    setState((state) => {
      const { draft } = state;
      const clues = next(draft.clues);
      if (clues.every((clue, cell) => clue === draft.clues[cell])) return state;
      return { ...state, draft: { ...draft, clues }, earlier: [...state.earlier, draft] };
    });
  }
  const loads = useRef(0);
  return {
    ...draft,
    draft,
    origin,
    line,
    isLineBehind,
    isEmpty: isEmpty(draft),
    setClue: (cell, digit) => change((clues) => clues.with(cell, digit)),
    clear() {
      entry.finish(draft);
      change((clues) => clues.map(() => 0));
    },
    canUndo: earlier.length > 0,
    undo: () =>
      setState((state) => ({
        ...state,
        draft: state.earlier.at(-1) ?? state.draft,
        earlier: state.earlier.slice(0, -1),
      })),
    finish: () => entry.finish(draft),
    async load(line) {
      const turn = ++loads.current;
      const draft = await readDraft(line);
      if (turn === loads.current) setState(opened(draft));
    },
  };
}
