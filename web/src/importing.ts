// Opens what is pasted, dropped, chosen as a file, or in the address.

import { useState } from "preact/hooks";

import { puzzleIn } from "./address.ts";
import { Engine, messageOf, type Opened, type Reading, Stopped } from "./engine/engine.ts";
import { addGame } from "./games.ts";
import { plainDraft, plainLine } from "./puzzle/draft.ts";
import type { Puzzle } from "./puzzle/puzzle.ts";
import { load, store } from "./storage.ts";
import { useWords } from "./words.ts";

/** The whole of a file is held in memory. The message `too-large` names this limit. */
const MOST_BYTES = 64e6;

/** A large file takes seconds, and nothing else should wait for that. */
const reader = new Engine();

interface State {
  /** The last input, and which of its entries is chosen. */
  list?: Opened;
  chosen: number;
  /** The line of the grid that it was pasted into, if that has an unusual shape to give. */
  grid?: string | undefined;
  doubt?: Reading["doubt"];
  error?: string;
}

export interface Importing extends State {
  /** These two return whether there is anything to choose from. If not, there is an `error`. */
  openText: (text: string, name: string) => Promise<boolean>;
  openFile: (file: Blob, name: string) => Promise<boolean>;
  choose: (entry: number) => void;
  dismiss: () => void;
}

/** `onGame` is told of each saved game that has been opened. */
export function useImporting(puzzle: Puzzle, onGame: (id: string) => void): Importing {
  const [words, language] = useWords();
  const [state, setState] = useState<State>({ chosen: 0 });
  function fail(error: unknown) {
    if (!(error instanceof Stopped)) setState({ chosen: 0, error: messageOf(error) });
    return false;
  }

  async function show(list: Opened, chosen: number, grid: string | undefined) {
    const entry = list.entries[chosen];
    if (!entry) return;
    if ("error" in entry) return setState({ list, chosen, grid, error: entry.error });
    const { line, doubt }: Reading =
      grid && !list.game
        ? await reader.call((calls) => calls.reading(entry.line, grid, language))
        : entry;
    await puzzle.load(line);
    setState({ list, chosen, grid, doubt });
    if (list.game) onGame(addGame(line, list.game.saved, list.game.seconds));
    else if (list.entries.length === 1)
      store("entry", line, { ...load("entry", line), at: Date.now() });
  }

  async function read(input: Blob | string, name: string, grid: string | undefined) {
    reader.stopIfBusy();
    const list = await entriesOf(input, name);
    await show(list, 0, grid);
    return list.entries.some((entry) => "line" in entry);
  }

  async function entriesOf(input: Blob | string, name: string): Promise<Opened> {
    const plain = typeof input === "string" && plainDraft(input.trim());
    if (plain) return { entries: [{ line: plainLine(plain.clues) }], isCut: false, warnings: [] };
    const file = new Blob([input]);
    if (file.size > MOST_BYTES) throw new Error(`${name}: ${words["too-large"]}`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return reader.call((calls) => calls.open(bytes, name, language));
  }

  const grid = puzzle.board.isPlain ? undefined : puzzle.line;
  return {
    ...state,
    openFile: (file, name) => read(file, name, grid).catch(fail),
    openText: (text, name) => {
      const linked = puzzleIn(text.trim());
      return read(linked ?? text, name, linked ? undefined : grid).catch(fail);
    },
    choose: (entry) => void (state.list && show(state.list, entry, state.grid).catch(fail)),
    dismiss: () => setState({ chosen: 0 }),
  };
}
