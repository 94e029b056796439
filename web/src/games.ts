// The stored games. A move is made on what is stored, so two tabs with one game play the same game.

import { type Move, quick } from "./engine/engine.ts";
import { list, load, remove, store } from "./storage.ts";

let lastMove: Promise<unknown> = Promise.resolve();

/** Returns its id. */
export function addGame(line: string, saved: string, seconds = 0): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  store("game", id, { line, saved, at: Date.now() });
  store("seconds", id, seconds);
  return id;
}

/** The id of the puzzle's latest game, or else of a new one. */
export async function gameOf(line: string): Promise<string> {
  const saved = await quick.call((calls) => calls.newGame(line));
  return list("game").find((game) => game.line === line)?.id ?? addGame(line, saved);
}

export function removeGame(id: string): void {
  remove("game", id);
  remove("seconds", id);
}

/** Returns false, and changes nothing, if the game is no longer as it was `before`. */
export function replaceGame(id: string, before: string, after: string): boolean {
  const game = load("game", id);
  if (game?.saved !== before) return false;
  store("game", id, { ...game, saved: after, at: Date.now() });
  return true;
}

/** Moves are made in the order in which they are asked for. */
export function makeMove(id: string, move: Move): Promise<void> {
  const make = async (): Promise<void> => {
    const before = load("game", id)?.saved;
    if (before === undefined) return;
    const after = await quick.call((calls) => calls.play(before, move));
    if (!replaceGame(id, before, after)) await make();
  };
  return (lastMove = lastMove.then(make, make));
}

/** The game once the moves that have been asked for are made. Whoever asked for one hears if it fails. */
export async function afterMoves(id: string): Promise<string> {
  await Promise.allSettled([lastMove]);
  return load("game", id)?.saved ?? "";
}

export async function downloadGame(id: string): Promise<void> {
  const saved = await afterMoves(id);
  const file = await quick.call((calls) => calls.withTime(saved, load("seconds", id) ?? 0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  link.download = "sudoku-game.json";
  link.click();
}
