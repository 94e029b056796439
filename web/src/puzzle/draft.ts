// A puzzle at one moment of its editing.

import opening from "../../generated/opening.json";
import { type Board, quick } from "../engine/engine.ts";

export interface Draft {
  /** Its own clues are those that the draft had when the board was drawn. */
  board: Board;
  clues: number[];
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
  return { board: opening.board, clues: [...line].map((sign) => Number(sign) || 0) };
}

export const EMPTY_DRAFT = draftOf(opening.board);

function draftOf(board: Board): Draft {
  return { board, clues: board.cells.map((cell) => cell.clue) };
}

export async function readDraft(line: string): Promise<Draft> {
  return plainDraft(line) ?? draftOf(await quick.call((calls) => calls.board(line)));
}

/** Whether it is a grid with nothing in it. */
export function isEmpty({ board, clues }: Draft): boolean {
  return !board.isVariant && !board.cells[0]?.marks && clues.every((clue) => clue === 0);
}
