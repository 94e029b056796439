// The game.

import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { type Calls, messageOf, type Move } from "../engine/engine.ts";
import { useAnswer, useSearch } from "../engine/hooks.ts";
import { downloadGame, gameOf, makeMove } from "../games.ts";
import { AdviceButtons, AdviceText, useAdvice } from "../parts/advice.tsx";
import { Grid, Vacant } from "../parts/grid.tsx";
import { digitOf, useKeys } from "../parts/keys.ts";
import { Layout } from "../parts/layout.tsx";
import { NewPuzzle } from "../parts/new-puzzle.tsx";
import { Pad } from "../parts/pad.tsx";
import { Progress } from "../parts/progress.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { Rules } from "../parts/sheet.tsx";
import { Timer } from "../parts/timer.tsx";
import { load } from "../storage.ts";
import { useStored } from "../use-stored.ts";
import { useWords } from "../words.ts";

interface Props extends ScreenProps {
  game: string | undefined;
  onGame: (id: string) => void;
}

/** Without a `game` of the puzzle, it takes the latest one or a new one. The tab then keeps to that. */
export function Play({ game, onGame, ...props }: Props) {
  const [words] = useWords();
  const { board, line, isEmpty } = props.puzzle;
  const stored = useStored(() => (game === undefined ? undefined : load("game", game)));
  const isChosen = stored?.line === line;
  // A game that is deleted while it is on show does not come back by itself.
  const hasPlayed = useRef(false);
  const isNeeded = !(hasPlayed.current ||= isChosen) && !isEmpty;
  const found = useAnswer(
    useMemo(() => (isNeeded ? () => gameOf(line) : undefined), [isNeeded, line]),
  );
  useLayoutEffect(() => void (found.value && onGame(found.value)), [found.value, onGame]);
  if (game && isChosen) return <Game {...props} key={game} id={game} saved={stored.saved} />;
  return (
    <Layout
      grid={<Vacant board={board} />}
      message={<p class="verdict">{found.isBusy ? words.loading : words["play-help"]}</p>}
    >
      {!found.isBusy && <NewPuzzle onMade={(line) => props.onOpen(line, "play")} />}
    </Layout>
  );
}

function Game({ puzzle, sheet, onOpen, id, saved }: ScreenProps & { id: string; saved: string }) {
  const [words, language] = useWords();
  const { board, clues, line } = puzzle;
  // The last of them has the cursor.
  const [cells, select] = useState([0]);
  const [isPencil, setIsPencil] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { latest: position, error } = useAnswer(
    useCallback((calls: Calls) => calls.position(saved, language), [saved, language]),
  );
  const level = useSearch(
    useCallback((calls: Calls) => calls.level(line, language), [line, language]),
  );
  useEffect(() => setFailure(undefined), [saved]);

  const report = (work: Promise<void>) => void work.catch((error) => setFailure(messageOf(error)));
  const move = (move: Move) => report(makeMove(id, move));
  const advice = useAdvice(id, saved, move);
  const erase = () => move({ kind: "erase", cells });
  function type(digit: number, isMark = isPencil) {
    move({ kind: isMark || cells.length > 1 ? "mark" : "enter", cells, digit });
  }

  const hasLetters = board.keys.some((key) => /\p{L}/u.test(key));
  const commands: Record<string, (() => void) | undefined> = {
    p: () => setIsPencil(!isPencil),
    a: () => move({ kind: "automaticMarks" }),
    c: () => move({ kind: "colour", cells }),
    u: () => move({ kind: "undo" }),
    r: () => move({ kind: "redo" }),
    h: advice.hint,
  };
  useKeys((key, event) => {
    const typed = digitOf(board, event);
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      move({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
    } else if (typed) type(typed.digit, isPencil || typed.isShifted);
    else if (["backspace", "delete", "0", "."].includes(key)) erase();
    else if (key === "escape") advice.close();
    else if (key === " ") setIsPencil(!isPencil);
    else if (commands[key] && !hasLetters) commands[key]();
    else return false;
    return true;
  });

  const contents = clues.map((clue, cell) => ({
    value: position?.values[cell] ?? clue,
    isClue: clue > 0,
    isWrong: [position?.clashes, advice.mistakes].some((wrong) => wrong?.includes(cell)),
    marks: position?.marks[cell],
    marker: position?.markers[cell],
  }));
  const problem = failure ?? error ?? position?.clash;
  return (
    <Layout
      name="play"
      grid={
        <Grid
          {...{ board, contents }}
          cursor={cells.at(-1) ?? 0}
          selected={cells}
          onPoint={(cell, { path }) => {
            select(path ? [...cells.filter((other) => !path.includes(other)), ...path] : [cell]);
            advice.uncover();
          }}
          cover={advice.cover}
        />
      }
      tone={position?.isSolved ? "good" : undefined}
      topic={advice.shown}
      message={
        <>
          <div class="verdict spread">
            <span>
              <span role="status">{position?.title}</span> <small>{level.value}</small>
            </span>
            <Timer id={id} isRunning={position?.isSolved === false} />
          </div>
          <AdviceText advice={advice} />
          <p role="status" class="problem">
            {problem}
          </p>
          {!advice.search.isBusy && <Progress search={level} />}
        </>
      }
    >
      <AdviceButtons advice={advice} />
      <Pad board={board} onDigit={(digit) => type(digit)} onErase={erase} isPencil={isPencil} />
      <div class="controls">
        <button aria-pressed={isPencil} onClick={commands.p}>
          {words.pencil}
        </button>
        <button aria-pressed={position?.automaticMarks ?? false} onClick={commands.a}>
          {words["automatic-marks"]}
        </button>
        <button onClick={commands.c}>{words.colour}</button>
        <button aria-disabled={!position?.canUndo} onClick={commands.u}>
          {words.undo}
        </button>
        <button aria-disabled={!position?.canRedo} onClick={commands.r}>
          {words.redo}
        </button>
        <button onClick={() => move({ kind: "restart" })}>{words.restart}</button>
      </div>
      <Rules sheet={sheet} />
      <button onClick={() => report(downloadGame(id))}>{words.download}</button>
      <NewPuzzle onMade={(line) => onOpen(line, "play")} />
      <p class="keys">
        {words["play-keys"]} {!hasLetters && words["play-letters"]}{" "}
        {board.symbols.includes("10") && words["letter-keys"]}
      </p>
    </Layout>
  );
}
