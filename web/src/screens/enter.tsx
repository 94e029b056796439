// Typing a puzzle in or setting one, and seeing at once how many solutions it has.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useSearch } from "../engine/hooks.ts";
import { EmptyGrid } from "../parts/empty-grid.tsx";
import { Grid, type Pointing } from "../parts/grid.tsx";
import { digitOf, focusGrid, isOnGrid, useKeys } from "../parts/keys.ts";
import { Layout } from "../parts/layout.tsx";
import { Pad } from "../parts/pad.tsx";
import { Progress } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { useVerdict } from "../puzzle/verdict.ts";
import { useAnalysis } from "../setting/analysis.ts";
import { useEditor } from "../setting/editor.ts";
import { Findings } from "../setting/findings.tsx";
import { focusRuleForm, RuleForm } from "../setting/rule-form.tsx";
import { RuleList } from "../setting/rule-list.tsx";
import { useOriginState } from "../use-origin-state.ts";
import { useWords } from "../words.ts";

/** `typed` are the cells that have been typed since the cursor was last placed. Erasing goes back over them. */
const START = { cursor: 0, typed: [] as number[] };

/** So that a look at another screen does not end it. */
let wasSetting = false;

interface Props extends ScreenProps {
  onDialog: (dialog: "open" | "share") => void;
}

export function Enter({ puzzle, sheet, onOpen, onDialog }: Props) {
  const [words, language] = useWords();
  const { board, clues, origin, isEmpty, setClue } = puzzle;
  const [{ cursor, typed }, setTyping] = useOriginState(origin, START);
  const [shown, setShown] = useOriginState<number | undefined>(origin, undefined);
  // It is a mode of its own, since true candidates would give away a puzzle that is only being copied in.
  const [isSetting, setIsSetting] = useState(wasSetting);
  const editor = useEditor(puzzle);

  const search = useVerdict(puzzle.draft);
  const verdict = search.value;
  const analysis = useAnalysis(puzzle.draft, isSetting ? verdict : undefined);
  useLayoutEffect(() => void (verdict?.isProper && puzzle.finish()));
  const mayBeMisread = verdict && !verdict.isProper && !board.isPlain && !isSetting;
  const { value: offer } = useSearch(
    useMemo(
      () => (mayBeMisread ? (calls: Calls) => calls.offer(board.line, clues, language) : undefined),
      [mayBeMisread, board, clues, language],
    ),
  );
  const solutions = verdict?.solutions ?? [];
  const number = shown === undefined ? undefined : shown % Math.max(solutions.length, 1);
  const solution = number === undefined ? undefined : solutions[number];

  function point(cell: number, how: Pointing) {
    setTyping({ cursor: cell, typed: [] });
    if (isSetting) editor.point(cell, how);
  }
  const isNumbering = isSetting && editor.takesDigits;
  function type(digit: number) {
    if (isNumbering) return editor.type(String(digit));
    setClue(cursor, digit);
    if (isSetting) return editor.reset();
    const next = Math.min(cursor + 1, clues.length - 1);
    setTyping({ cursor: next, typed: typed.at(-1) === cursor ? typed : [...typed, cursor] });
  }
  function erase() {
    if (isSetting) return isNumbering ? editor.erase() : type(0);
    const cell = typed.at(-1) ?? cursor;
    setClue(cell, 0);
    setTyping({ cursor: cell, typed: typed.slice(0, -1) });
  }
  function undo() {
    puzzle.undo();
    setTyping({ cursor, typed: [] });
    editor.reset();
  }
  function clear() {
    puzzle.clear();
    setTyping(START);
    setShown(undefined);
    editor.reset();
    focusGrid();
  }
  useKeys((key, event) => {
    const digit = digitOf(board, event)?.digit;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" || event.shiftKey) return false;
      undo();
    } else if (isNumbering && /^\d$/.test(key)) editor.type(key);
    else if (digit) type(digit);
    else if (isSetting && key === " ") editor.toggle(cursor);
    else if (isSetting && key === "escape") editor.reset();
    else if (isSetting && key === "enter" && isOnGrid(event)) {
      if (editor.form.value) editor.submit();
      else queueMicrotask(focusRuleForm);
    } else if (!isNumbering && [".", ",", "0", "-", " "].includes(key)) type(0);
    else if (key === "backspace") erase();
    else if (key === "delete") setClue(cursor, 0);
    else return false;
    return true;
  });

  const selected = isSetting ? editor.form.cells : undefined;
  const wrong = analysis.conflict.value?.cells ?? verdict?.clashes;
  const contents = clues.map((clue, cell) => ({
    value: clue || (solution?.[cell] ?? 0),
    isClue: clue > 0,
    isWrong: wrong?.includes(cell),
    isSpare: analysis.spare.value?.cells.includes(cell),
    marks: analysis.candidates.value?.cells[cell] ?? board.cells[cell]?.marks,
    order: (selected?.indexOf(cell) ?? -1) + 1,
  }));
  const canStep = number !== undefined && solutions.length > 1;
  const help = isSetting ? words["setting-help"] : words["enter-help"];
  const problem = isSetting && editor.form.error;
  return (
    <Layout
      grid={<Grid {...{ board, contents, cursor, selected }} onPoint={point} />}
      tone={verdict && (verdict.isProper ? "good" : solutions.length > 0 ? "open" : "bad")}
      topic={problem || puzzle.draft}
      message={
        <>
          {offer && <button onClick={() => void onOpen(offer.line, "enter")}>{offer.label}</button>}
          {problem && (
            <p role="alert" class="problem">
              {words["not-added"]} {problem}
            </p>
          )}
          {isNumbering && editor.form.value && (
            <p>
              {words.number} {editor.form.value}
            </p>
          )}
          <p role="status" class="verdict">
            {isEmpty ? help : (analysis.count.value ?? verdict?.text)}
          </p>
          <Progress search={search} />
          <Findings analysis={analysis} />
        </>
      }
    >
      <Pad board={board} onDigit={type} onErase={erase} zero={isNumbering ? "0" : words.blank} />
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
        <button onClick={() => onDialog("open")}>{words.paste}</button>
        <button aria-disabled={!puzzle.canUndo} onClick={undo}>
          {words.undo}
        </button>
        <button onClick={clear}>{words.clear}</button>
        <button aria-pressed={isSetting} onClick={() => setIsSetting((wasSetting = !isSetting))}>
          {words["set-rules"]}
        </button>
      </div>
      {isSetting && (
        <>
          <RuleForm editor={editor} size={board.symbols.length} />
          <div class="controls pair">
            <button aria-disabled={!verdict?.isProper} onClick={analysis.findSpare}>
              {words["find-spare"]}
            </button>
            <button onClick={() => onDialog("share")}>{words["pad-link"]}</button>
          </div>
          <RuleList {...{ puzzle, editor, analysis }} />
        </>
      )}
      <section class="card">
        <EmptyGrid puzzle={puzzle} onChoose={(line) => void onOpen(line, "enter")} />
        <p class="keys">
          {isSetting ? words["setting-keys"] : words["enter-keys"]}{" "}
          {board.symbols.includes("10") && words["letter-keys"]}
        </p>
      </section>
      <Rules sheet={sheet} />
    </Layout>
  );
}
