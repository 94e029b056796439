// The puzzle that all screens are about, and the ways in which it changes.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { type Calls, type Listed, quick, type Revision } from "../engine/engine.ts";
import { useAnswer } from "../engine/hooks.ts";
import {
  type Draft,
  EMPTY_DRAFT,
  EMPTY_LINE,
  isEmpty,
  plainLine,
  readDraft,
  withStoredParts,
} from "./draft.ts";
import { MovingEntry } from "./entries.ts";

export interface Puzzle extends Draft {
  draft: Draft;
  /** The draft that was opened. It stays the same through all changes. */
  origin: Draft;
  /** In the one-line notation. Unless that is plain, it follows a change after a moment. */
  line: string;
  isLineBehind: boolean;
  isEmpty: boolean;
  setClue: (cell: number, digit: number) => void;
  /** Gives it other parts, of which `latest` is new. It fails, in that language, if they do not fit. */
  revise: (parts: Listed[], latest: number | undefined, language: string) => Promise<void>;
  /** Takes the clues and the marks away, and keeps the shape and the rules. */
  clear: () => void;
  canUndo: boolean;
  undo: () => void;
  /** Says that the draft is a proper puzzle, which is to stay stored. */
  finish: () => void;
  load: (line: string) => Promise<void>;
}

function opened(draft: Draft) {
  const entry = new MovingEntry();
  return { draft, origin: draft, earlier: [] as Draft[], entry };
}

function useLine(draft: Draft): { line: string; isLineBehind: boolean } {
  const { board, clues } = draft;
  const isAsDrawn = board.cells.every((cell, at) => cell.clue === clues[at]);
  const known = board.isPlain ? plainLine(clues) : isAsDrawn ? board.line : undefined;
  const { value, latest } = useAnswer(
    useMemo(() => {
      const write = async (calls: Calls) => ({
        board,
        line: await calls.lineOf(board.line, clues),
      });
      return known === undefined ? write : undefined;
    }, [known, board, clues]),
  );
  const line = known ?? (latest?.board === board ? latest.line : board.line);
  return { line, isLineBehind: known === undefined && !value };
}

export function usePuzzle(): Puzzle {
  const [{ draft, origin, earlier, entry }, setState] = useState(() =>
    opened(withStoredParts(EMPTY_DRAFT, EMPTY_LINE)),
  );
  const { line, isLineBehind } = useLine(draft);
  useLayoutEffect(() => {
    if (!isLineBehind) entry.moveTo(draft, line);
  }, [entry, draft, line, isLineBehind]);

  /** Makes a change that can be undone, unless another puzzle has been opened meanwhile. */
  function change(news: (draft: Draft) => Partial<Draft> | undefined) {
    setState((state) => {
      const next = state.origin === origin && news(state.draft);
      if (!next) return state;
      return {
        ...state,
        draft: { ...state.draft, ...next },
        earlier: [...state.earlier, state.draft],
      };
    });
  }
  const hasMarks = draft.board.cells[0]?.marks !== undefined;
  function revised(revision: Omit<Revision, "origin">, language = "") {
    return quick.call((calls) =>
      calls.revise({ origin: origin.board.line, ...revision }, language),
    );
  }
  const loads = useRef(0);
  return {
    ...draft,
    draft,
    origin,
    line,
    isLineBehind,
    isEmpty: isEmpty(draft),
    setClue: (cell, digit) =>
      change(({ clues }) =>
        clues[cell] === digit ? undefined : { clues: clues.with(cell, digit) },
      ),
    async revise(parts, latest, language) {
      const news = await revised({ parts, latest, hasMarks }, language);
      change(() => news);
    },
    clear() {
      entry.keep();
      const clues = draft.clues.map(() => 0);
      if (hasMarks) {
        void revised({ parts: draft.parts, hasMarks: false }).then((news) =>
          change(() => ({ ...news, clues })),
        );
      } else if (draft.clues.some(Boolean)) change(() => ({ clues }));
    },
    canUndo: earlier.length > 0,
    undo: () =>
      setState((state) => ({
        ...state,
        draft: state.earlier.at(-1) ?? state.draft,
        earlier: state.earlier.slice(0, -1),
      })),
    finish: () => void (isLineBehind || entry.finish(draft, line)),
    async load(line) {
      const turn = ++loads.current;
      const draft = await readDraft(line);
      if (turn === loads.current) setState(opened(draft));
    },
  };
}
