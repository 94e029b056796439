// The puzzle that all screens are about, and the ways in which it changes.

import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";

import opening from "../generated/opening.json";
import { type Board, type Calls, quick } from "./engine/engine.ts";
import { useAnswer } from "./engine/hooks.ts";
import { load as stored, remove, store } from "./storage.ts";

export const EMPTY_LINE = opening.board.line;

export interface Puzzle {
  board: Board;
  clues: number[];
  /** In the one-line notation. It follows the clues after a moment, once the engine has loaded. */
  line: string;
  isLineBehind: boolean;
  clashes: number[];
  /** Whether it is a grid with nothing in it. */
  isEmpty: boolean;
  /** Why the engine cannot be reached. */
  error?: string;
  setClue: (cell: number, digit: number) => void;
  /** Takes the clues away, and keeps the shape and the rules. */
  clear: () => void;
  canUndo: boolean;
  undo: () => void;
  load: (line: string) => Promise<void>;
}

function opened(board: Board) {
  return { board, clues: board.cells.map((cell) => cell.clue), earlier: [] as number[][] };
}

export function usePuzzle(): Puzzle {
  const [{ board, clues, earlier }, setState] = useState(() => opened(opening.board));
  const isEdited = earlier.length > 0;
  const { value, error, isBusy } = useAnswer(
    useMemo(
      () => async (calls: Calls) => ({
        ...(await calls.edit(board.line, Uint8Array.from(clues))),
        board,
      }),
      [board, clues],
    ),
  );
  const edited = value?.board === board ? value : undefined;
  const line = (isEdited && edited?.line) || board.line;
  const isEmpty = !board.isVariant && !board.cells[0]?.marks && clues.every((clue) => clue === 0);

  // Typing moves one stored entry along. One that was there before is never removed.
  const draft = useRef<{ board: Board; line: string }>(undefined);
  useEffect(() => {
    const isCleared = clues.every((clue) => clue === 0);
    if (draft.current?.board === board && !isCleared) remove("entry", draft.current.line);
    const isNew = line !== board.line && !isCleared && !stored("entry", line);
    draft.current = isNew ? { board, line } : undefined;
    if (isNew) store("entry", line, { at: Date.now() });
    // eslint-disable-next-line hooks/exhaustive-deps -- The line follows the clues.
  }, [board, line]);

  function change(next: (clues: number[]) => number[]) {
    setState((state) => {
      const clues = next(state.clues);
      const isSame = clues.every((clue, cell) => clue === state.clues[cell]);
      return isSame ? state : { ...state, clues, earlier: [...state.earlier, state.clues] };
    });
  }
  const setClue = (cell: number, digit: number) => change((clues) => clues.with(cell, digit));
  const clear = () => change((clues) => clues.map(() => 0));
  const undo = () =>
    setState((state) => ({
      ...state,
      clues: state.earlier.at(-1) ?? state.clues,
      earlier: state.earlier.slice(0, -1),
    }));
  const load = useCallback(async (line: string) => {
    setState(opened(await quick.call((calls) => calls.board(line))));
  }, []);
  return {
    board,
    clues,
    line,
    isLineBehind: isEdited && isBusy,
    clashes: edited?.clashes ?? [],
    isEmpty,
    error,
    setClue,
    clear,
    canUndo: isEdited,
    undo,
    load,
  };
}
