// A puzzle at one moment of its editing.

import opening from "../../generated/opening.json";
import { type Board, type Listed, quick } from "../engine/engine.ts";
import { load } from "../storage.ts";

export interface Draft {
  /** Its own clues are those of the puzzle that was opened. */
  board: Board;
  clues: number[];
  /** The board has those that are on. */
  parts: Listed[];
}

export const EMPTY_LINE = opening.board.line;

/**
 * A plain line is 81 digits and dots. The page reads and writes those itself, so that a classic puzzle has its
 * address and is stored before the engine has arrived.
 */
export function plainLine(clues: number[]): string {
  return clues.map((clue) => clue || ".").join("");
}

export function plainDraft(line: string): Draft | undefined {
  if (!/^[.0-9]{81}$/.test(line)) return undefined;
  return { ...EMPTY_DRAFT, clues: [...line].map((sign) => Number(sign) || 0) };
}

export const EMPTY_DRAFT = draftOf(opening.board);

function draftOf(board: Board): Draft {
  const parts = board.parts.map((word) => ({ word, isOn: true }));
  return { board, clues: board.cells.map((cell) => cell.clue), parts };
}

export async function readDraft(line: string): Promise<Draft> {
  const draft = plainDraft(line) ?? draftOf(await quick.call((calls) => calls.board(line)));
  return withStoredParts(draft, line);
}

/** The line cannot hold the rules that are switched off. */
export function withStoredParts(draft: Draft, line: string): Draft {
  const off = (load("entry", line)?.off ?? []).map((word) => ({ word, isOn: false }));
  return { ...draft, parts: [...draft.parts, ...off] };
}

/** Whether it is a grid with nothing in it. */
export function isEmpty({ board, clues }: Draft): boolean {
  const hasRules = board.parts.some((word) => word !== "diagonal");
  return !hasRules && !board.cells[0]?.marks && clues.every((clue) => clue === 0);
}
