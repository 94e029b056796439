// Typing a puzzle in, and seeing at once how many solutions it has.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Board, Calls } from "../engine/engine.ts";
import { useSearch } from "../engine/hooks.ts";
import { Grid, useSelection } from "../parts/grid.tsx";
import { digitOf, isOnGrid, useKeys } from "../parts/keys.ts";
import { useShapes } from "../parts/new-puzzle.tsx";
import { Pad } from "../parts/pad.tsx";
import { Progress } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { useVerdict } from "../puzzle/verdict.ts";
import { useWords } from "../words.ts";

export function Enter({ puzzle, sheet, onOpen, onPaste }: ScreenProps & { onPaste: () => void }) {
  const [words, language] = useWords();
  const { board, clues, line, isEmpty, setClue } = puzzle;
  const [selection, select] = useSelection(board);
  const [cursor] = selection;
  const shapes = useShapes();
  // A solution is shown only for the puzzle that it was asked for.
  const [asked, setAsked] = useState<{ board: Board; shown: number | undefined }>();
  const shown = asked?.board === board ? asked.shown : undefined;
  const setShown = (shown: number | undefined) => setAsked({ board, shown });

  const search = useVerdict(puzzle.draft);
  const verdict = search.value;
  useLayoutEffect(() => void (verdict?.isProper && puzzle.finish()));
  const mayBeMisread = verdict && !verdict.isProper && !board.isPlain;
  const { value: offer } = useSearch(
    useMemo(
      () => (mayBeMisread ? (calls: Calls) => calls.offer(board.line, clues, language) : undefined),
      [mayBeMisread, board, clues, language],
    ),
  );
  const solutions = verdict?.solutions ?? [];
  const number = shown === undefined ? undefined : shown % Math.max(solutions.length, 1);
  const solution = number === undefined ? undefined : search.value?.solutions[number];

  function type(digit: number) {
    setClue(cursor, digit);
    select([Math.min(cursor + 1, clues.length - 1)]);
  }
  function eraseBack() {
    const cell = cursor > 0 && clues[cursor] === 0 ? cursor - 1 : cursor;
    setClue(cell, 0);
    select([cell]);
  }
  useKeys((event) => {
    const { key } = event;
    const typed = digitOf(board, event);
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z") return false;
      puzzle.undo();
    } else if (typed) type(typed.digit);
    else if ([".", "0", "-"].includes(key) || (key === " " && isOnGrid(event))) type(0);
    else if (key === "Backspace") eraseBack();
    else if (key === "Delete") setClue(cursor, 0);
    else return false;
    return true;
  });

  const contents = clues.map((clue, cell) => ({
    value: clue || (solution?.[cell] ?? 0),
    isClue: clue > 0,
    isWrong: verdict?.clashes.includes(cell) ?? false,
    marks: board.cells[cell]?.marks,
  }));
  const tone = !verdict ? "" : verdict.isProper ? "good" : solutions.length > 0 ? "open" : "bad";
  return (
    <div class="screen">
      <Grid board={board} contents={contents} selection={selection} onSelect={select} />
      <div class="panel">
        <p role="status" class={`verdict ${tone}`}>
          {isEmpty ? words["enter-help"] : (verdict?.text ?? "…")}
        </p>
        <Progress search={search} />
        <Pad board={board} onDigit={(digit) => (digit > 0 ? type(digit) : eraseBack())} />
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
          <button aria-disabled={!puzzle.canUndo} onClick={puzzle.undo}>
            {words.undo}
          </button>
          <button aria-disabled={clues.every((clue) => clue === 0)} onClick={puzzle.clear}>
            {words.clear}
          </button>
          {offer && <button onClick={() => void onOpen(offer.line, "enter")}>{offer.label}</button>}
        </div>
        <Rules sheet={sheet} />
        <section class="card">
          <label>
            {words["empty-grid"]}
            <select
              value={isEmpty && shapes.some((shape) => shape.line === line) ? line : ""}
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
