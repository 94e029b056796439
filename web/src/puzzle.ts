// The puzzle that all screens are about, and the ways in which it changes.

import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";

import opening from "../generated/opening.json";
import { type Board, type Calls, quick } from "./engine/engine.ts";
import { useAnswer } from "./engine/hooks.ts";
import { remove, store } from "./storage.ts";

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
  load: (line: string) => Promise<void>;
}

function opened(board: Board) {
  return { board, clues: board.cells.map((cell) => cell.clue), isEdited: false };
}

export function usePuzzle(): Puzzle {
  const [{ board, clues, isEdited }, setState] = useState(() => opened(opening.board));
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

  // Typing keeps one stored entry, which is this tab's own.
  const draft = useRef<{ board: Board; line: string }>(undefined);
  useEffect(() => {
    if (line === board.line && draft.current?.board !== board) return;
    if (draft.current?.board === board) remove("entry", draft.current.line);
    draft.current = line === board.line ? undefined : { board, line };
    if (draft.current) store("entry", line, { at: Date.now() });
  }, [board, line]);

  const setClue = useCallback((cell: number, digit: number) => {
    setState((state) => ({ ...state, clues: state.clues.with(cell, digit), isEdited: true }));
  }, []);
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
    load,
  };
}
