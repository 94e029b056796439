import type { Sheet } from "../engine/engine.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Screen } from "../storage.ts";

/** Shows a puzzle on a screen, and a stored game of it if one is named. */
export type Open = (line: string, screen: Screen, game?: string) => Promise<void>;

/** What each screen of a puzzle is given. */
export interface ScreenProps {
  puzzle: Puzzle;
  sheet: Sheet | undefined;
  onOpen: Open;
}
