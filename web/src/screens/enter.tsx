// Typing a puzzle in, and seeing at once how many solutions it has.

import { useLayoutEffect, useMemo } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useSearch } from "../engine/hooks.ts";
import { EmptyGrid } from "../parts/empty-grid.tsx";
import { Grid } from "../parts/grid.tsx";
import { digitOf, focusGrid, useKeys } from "../parts/keys.ts";
import { Layout } from "../parts/layout.tsx";
import { Pad } from "../parts/pad.tsx";
import { Progress } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { useVerdict } from "../puzzle/verdict.ts";
import { useOriginState } from "../use-origin-state.ts";
import { useWords } from "../words.ts";

/** `typed` are the cells that have been typed since the cursor was last placed. Erasing goes back over them. */
const START = { cursor: 0, typed: [] as number[] };

export function Enter({ puzzle, sheet, onOpen, onPaste }: ScreenProps & { onPaste: () => void }) {
  const [words, language] = useWords();
  const { board, clues, origin, isEmpty, setClue } = puzzle;
  const [{ cursor, typed }, setTyping] = useOriginState(origin, START);
  const [shown, setShown] = useOriginState<number | undefined>(origin, undefined);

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
  const solution = number === undefined ? undefined : solutions[number];

  function type(digit: number) {
    setClue(cursor, digit);
    const next = Math.min(cursor + 1, clues.length - 1);
    setTyping({ cursor: next, typed: typed.at(-1) === cursor ? typed : [...typed, cursor] });
  }
  function erase() {
    const cell = typed.at(-1) ?? cursor;
    setClue(cell, 0);
    setTyping({ cursor: cell, typed: typed.slice(0, -1) });
  }
  function undo() {
    puzzle.undo();
    setTyping({ cursor, typed: [] });
  }
  function clear() {
    puzzle.clear();
    setTyping(START);
    setShown(undefined);
    focusGrid();
  }
  useKeys((key, event) => {
    const digit = digitOf(board, event)?.digit;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z") return false;
      undo();
    } else if (digit) type(digit);
    else if ([".", ",", "0", "-", " "].includes(key)) type(0);
    else if (key === "backspace") erase();
    else if (key === "delete") setClue(cursor, 0);
    else return false;
    return true;
  });

  const contents = clues.map((clue, cell) => ({
    value: clue || (solution?.[cell] ?? 0),
    isClue: clue > 0,
    isWrong: verdict?.clashes.includes(cell),
    marks: board.cells[cell]?.marks,
  }));
  const canStep = number !== undefined && solutions.length > 1;
  return (
    <Layout
      grid={
        <Grid
          {...{ board, contents, cursor }}
          onPoint={(cell) => setTyping({ cursor: cell, typed: [] })}
        />
      }
      tone={verdict && (verdict.isProper ? "good" : solutions.length > 0 ? "open" : "bad")}
      message={
        <>
          {offer && <button onClick={() => void onOpen(offer.line, "enter")}>{offer.label}</button>}
          <p role="status" class="verdict">
            {isEmpty ? words["enter-help"] : verdict?.text}
          </p>
          <Progress search={search} />
        </>
      }
    >
      <Pad board={board} onDigit={type} onErase={erase} hasBlank />
      <div class="controls">
        <button
          class="primary"
          disabled={solutions.length === 0 && shown === undefined}
          onClick={() => setShown(shown === undefined ? 0 : undefined)}
        >
          {shown === undefined ? words["show-solution"] : words["hide-solution"]}
        </button>
        <button aria-disabled={!canStep} onClick={() => canStep && setShown(number + 1)}>
          {words["next-solution"]}
          {canStep && ` (${number + 1}/${solutions.length})`}
        </button>
        <button onClick={onPaste}>{words.paste}</button>
        <button aria-disabled={!puzzle.canUndo} onClick={undo}>
          {words.undo}
        </button>
        <button onClick={clear}>{words.clear}</button>
      </div>
      <section class="card">
        <EmptyGrid puzzle={puzzle} onChoose={(line) => void onOpen(line, "enter")} />
        <p class="keys">
          {words["enter-keys"]} {board.symbols.includes("10") && words["letter-keys"]}
        </p>
      </section>
      <Rules sheet={sheet} />
    </Layout>
  );
}
