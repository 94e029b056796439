// Opens what is pasted, dropped, chosen as a file, or in the address.

import { useState } from "preact/hooks";

import { puzzleIn } from "./address.ts";
import { Engine, messageOf, type Opened, Stopped } from "./engine/engine.ts";
import { addGame } from "./games.ts";
import { plainDraft, plainLine } from "./puzzle/draft.ts";
import type { Puzzle } from "./puzzle/puzzle.ts";
import { store } from "./storage.ts";
import { useWords } from "./words.ts";

/** The whole of a file is held in memory. The message `too-large` names this limit. */
const MOST_BYTES = 64e6;

/** A large file takes seconds, and nothing else should wait for that. */
const reader = new Engine();

export interface Importing {
  /** The last input, and which of its entries is chosen. */
  list?: Opened;
  chosen: number;
  error?: string;
  /** These two return whether there is anything to choose from. If not, there is an `error`. */
  openText: (text: string, name: string) => Promise<boolean>;
  openFile: (file: Blob, name: string) => Promise<boolean>;
  choose: (entry: number) => void;
  dismiss: () => void;
}

/** `onOpen` is told of each puzzle that has been opened, with the id of its game if it is a saved one. */
export function useImporting(puzzle: Puzzle, onOpen: (game?: string) => void): Importing {
  const [words] = useWords();
  const [state, setState] = useState<Pick<Importing, "list" | "chosen" | "error">>({ chosen: 0 });
  function fail(error: unknown) {
    if (!(error instanceof Stopped)) setState({ chosen: 0, error: messageOf(error) });
    return false;
  }

  async function show(list: Opened, chosen: number) {
    const entry = list.entries[chosen];
    if (!entry) return;
    if ("error" in entry) return setState({ list, chosen, error: entry.error });
    await puzzle.load(entry.line);
    setState({ list, chosen });
    if (list.entries.length === 1 && !list.game) store("entry", entry.line, { at: Date.now() });
    onOpen(list.game && addGame(entry.line, list.game.saved, list.game.seconds));
  }

  async function read(file: Blob, name: string, shape: string | undefined) {
    if (file.size > MOST_BYTES) throw new Error(`${name}: ${words["too-large"]}`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    reader.stopIfBusy();
    const list = await reader.call((calls) => calls.open(bytes, name, shape));
    await show(list, 0);
    return list.entries.some((entry) => "line" in entry);
  }

  // Cells alone cannot say that there are diagonals, but an empty grid that was chosen can.
  const shape = puzzle.isEmpty ? puzzle.line : undefined;
  async function readText(text: string, name: string) {
    const linked = puzzleIn(text.trim());
    const plain = linked || puzzle.board.isPlain ? plainDraft(linked ?? text.trim()) : undefined;
    if (!plain) return read(new Blob([linked ?? text]), name, linked ? undefined : shape);
    reader.stopIfBusy();
    await show({ entries: [{ line: plainLine(plain.clues) }], isCut: false, warnings: [] }, 0);
    return true;
  }
  return {
    ...state,
    openFile: (file, name) => read(file, name, shape).catch(fail),
    openText: (text, name) => readText(text, name).catch(fail),
    choose: (entry) => void (state.list && show(state.list, entry).catch(fail)),
    dismiss: () => setState({ chosen: 0 }),
  };
}
