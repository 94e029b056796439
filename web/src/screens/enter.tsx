// Typing a puzzle in, and seeing at once how many solutions it has.

import { useMemo, useState } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { settled, useSearch } from "../engine/hooks.ts";
import { Grid, useSelection } from "../parts/grid.tsx";
import { digitOf, isOnGrid, useKeys } from "../parts/keys.ts";
import { useShapes } from "../parts/new-puzzle.tsx";
import { Pad } from "../parts/pad.tsx";
import { Progress, useIsSlow } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { EMPTY_LINE } from "../puzzle.ts";
import { useWords } from "../words.ts";

export function Enter({ puzzle, sheet, onOpen, onPaste }: ScreenProps & { onPaste: () => void }) {
  const [words, language] = useWords();
  const { board, clues, line, clashes, isEmpty, setClue } = puzzle;
  const [selection, select] = useSelection(board);
  const [cursor] = selection;
  const shapes = useShapes();
  const [shown, setShown] = useState<number>();

  const search = useSearch(
    useMemo(
      () => (isEmpty ? undefined : (calls: Calls) => calls.verdict(line, language)),
      [isEmpty, line, language],
    ),
  );
  // The last verdict stays for a moment, so that typing does not make it blink.
  const verdict = useIsSlow(search.isBusy) ? undefined : search.value;
  const solutions = verdict?.solutions ?? [];
  const number = shown === undefined ? undefined : shown % Math.max(solutions.length, 1);
  const solution = number === undefined ? undefined : settled(search)?.solutions[number];

  useKeys((event) => {
    const isBlank = [".", "0", "-"].includes(event.key) || (event.key === " " && isOnGrid(event));
    const isPlain = !event.ctrlKey && !event.metaKey;
    const digit = digitOf(board, event)?.digit ?? (isBlank && isPlain ? 0 : undefined);
    if (digit !== undefined) {
      setClue(cursor, digit);
      select([Math.min(cursor + 1, clues.length - 1)]);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      const goesBack = event.key === "Backspace" && cursor > 0 && clues[cursor] === 0;
      setClue(cursor - Number(goesBack), 0);
      select([cursor - Number(goesBack)]);
    } else return false;
    return true;
  });

  const contents = clues.map((clue, cell) => ({
    value: clue || (solution?.[cell] ?? 0),
    isClue: clue > 0,
    isWrong: clashes.includes(cell),
    marks: board.cells[cell]?.marks,
  }));
  const tone = !verdict ? "" : verdict.isProper ? "good" : solutions.length > 0 ? "open" : "bad";
  const ownShape = shapes.find((shape) => shape.name === sheet?.name)?.line;
  return (
    <div class="screen">
      <Grid board={board} contents={contents} selection={selection} onSelect={select} />
      <div class="panel">
        <p role="status" class={`verdict ${tone}`}>
          {isEmpty ? words["enter-help"] : (verdict?.text ?? "…")}
        </p>
        <Progress search={search} />
        <Pad board={board} onDigit={(digit) => setClue(cursor, digit)} />
        <div class="buttons">
          <button
            class="primary"
            disabled={solutions.length === 0 && shown === undefined}
            onClick={() => setShown(shown === undefined ? 0 : undefined)}
          >
            {shown === undefined ? words["show-solution"] : words["hide-solution"]}
          </button>
          {number !== undefined && solutions.length > 1 && (
            <button onClick={() => setShown(number + 1)}>
              {words["next-solution"]} ({number + 1}/{solutions.length})
            </button>
          )}
          <button onClick={onPaste}>{words.paste}</button>
          <button disabled={isEmpty} onClick={() => void onOpen(ownShape ?? EMPTY_LINE, "enter")}>
            {words.clear}
          </button>
        </div>
        <Rules sheet={sheet} />
        <section class="card">
          <label>
            {words["empty-grid"]}
            <select
              value={isEmpty ? line : ""}
              onChange={(event) => void onOpen(event.currentTarget.value, "enter")}
            >
              <option value="" hidden>
                {words.choose}
              </option>
              {shapes.map(
                ({ name, line }) =>
                  line && (
                    <option key={line} value={line}>
                      {name}
                    </option>
                  ),
              )}
            </select>
          </label>
          <p class="keys">
            {words["enter-keys"]} {board.symbols.includes("10") && words["letter-keys"]}
          </p>
        </section>
      </div>
    </div>
  );
}
