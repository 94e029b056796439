// The cells, as elements that a screen reader can walk, over the engine's drawing of lines and rules.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Board, Stage } from "../engine/engine.ts";
import { useWords, type Words } from "../words.ts";
import { isOnGrid, useKeys } from "./keys.ts";
import { Picture } from "./picture.tsx";

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Content {
  value: number;
  isClue: boolean;
  isWrong?: boolean | undefined;
  isSpare?: boolean | undefined;
  /** Its place among the selected cells, from 1, where that matters. */
  order?: number;
  marks?: number[] | undefined;
  marker?: number | undefined;
}

/** How the cursor was brought to a cell. */
export interface Pointing {
  isByKey?: boolean;
  /** With Shift or by dragging: the cells to add to the selection, which end with that one. */
  path?: number[] | undefined;
}

/** The cells from one to another, as far as they lie on the straight line. */
function between({ cells }: Board, from: number, to: number): number[] {
  const [start, end] = [cells[from]!, cells[to]!];
  const [down, across] = [end.row - start.row, end.column - start.column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  const after = (step: number) =>
    cells.findIndex(
      ({ row, column }) =>
        row === start.row + (step * down) / steps &&
        column === start.column + (step * across) / steps,
    );
  return Array.from({ length: steps + 1 }, (_, step) => after(step)).filter((cell) => cell >= 0);
}

/** The corners do not count, so that a diagonal drag does not catch the cells beside it. */
function isNearMiddle({ offsetX, offsetY }: PointerEvent, { offsetWidth }: HTMLElement): boolean {
  return Math.hypot(offsetX / offsetWidth - 0.5, offsetY / offsetWidth - 0.5) < 0.45;
}

/** What stands in the grid's place until there is a puzzle. */
export function Vacant({ board }: { board: Board }) {
  return (
    <div class="scroller vacant">
      <Frame board={board}>
        <Picture svg={board.backdrop} alt="" />
      </Frame>
    </div>
  );
}

/** The room for a board. One that is too large for the screen scrolls. */
function Frame({ board, children }: { board: Board; children: ComponentChildren }) {
  const style = {
    "--width": board.width / board.side,
    "--height": board.height / board.side,
    "--margin": board.margin / board.side,
    "--across": Math.ceil(Math.sqrt(board.symbols.length)),
    "--scale": board.symbols.some((symbol) => symbol.length > 1) ? 0.78 : 1,
  };
  return (
    <div class={board.isVariant ? "board variant" : "board"} style={style}>
      {children}
    </div>
  );
}

interface Props {
  board: Board;
  contents: Content[];
  cursor: number;
  /** Where several cells can be selected. Otherwise it is the cursor's alone. */
  selected?: number[] | undefined;
  onPoint: (cell: number, how: Pointing) => void;
  /** Such a grid is there for a screen reader. It takes the focus and the arrow keys only when it is asked. */
  isReadOnly?: boolean;
  /** A picture of the same grid, to show in place of the cells. */
  cover?: Stage | undefined;
}

/** Scrolls a grid that is larger than its room, and not the page, until a cell is in sight. */
function bringIntoView(cell: Element | undefined): void {
  const scroller = cell?.closest(".scroller");
  if (!cell || !scroller) return;
  const [own, room] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const way = (start: number, end: number, from: number, length: number) =>
    start < from || end > from + length ? (start + end - length) / 2 - from : 0;
  scroller.scrollBy(
    way(own.left, own.right, room.left, scroller.clientWidth),
    way(own.top, own.bottom, room.top, scroller.clientHeight),
  );
}

export function Grid({ board, contents, cursor, selected, onPoint, isReadOnly, cover }: Props) {
  const [words] = useWords();
  const element = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => {
    const rows: number[][] = [];
    board.cells.forEach((cell, at) => (rows[cell.row] ??= []).push(at));
    return rows;
  }, [board]);

  const cellAt = (at: number) =>
    element.current?.querySelectorAll<HTMLElement>("[role=gridcell]")[at];
  // The focus follows the cursor, unless it is on some other control.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isFree = focused === document.body && !isReadOnly;
    if (isFree || element.current?.contains(focused))
      cellAt(cursor)?.focus({ preventScroll: true });
    bringIntoView(cellAt(cursor));
  }, [board, cursor, isReadOnly]);
  useLayoutEffect(() => bringIntoView(cellAt(cover?.cell ?? -1)), [cover]);

  // A finger that comes down on a cell may only mean to scroll, so it counts when it taps.
  const isByMouse = useRef(false);
  function press(cell: number, event: MouseEvent) {
    onPoint(cell, { path: event.shiftKey || event.ctrlKey || event.metaKey ? [cell] : undefined });
  }

  useKeys((_, event) => {
    const [direction, from] = [DIRECTIONS[event.key], board.cells[cursor]];
    if (!direction || !from || (isReadOnly && !isOnGrid(event))) return false;
    const line = board.cells.flatMap((cell, at) =>
      (direction[0] ? cell.column === from.column : cell.row === from.row) ? [at] : [],
    );
    const next =
      line.at((line.indexOf(cursor) + direction[0] + direction[1]) % line.length) ?? cursor;
    onPoint(next, { isByKey: true, path: event.shiftKey ? [cursor, next] : undefined });
    return true;
  });

  const highlighted = contents[cursor]?.value;
  const houses = board.cells[cursor]?.houses ?? [];
  function cell(at: number) {
    const [place, content] = [board.cells[at], contents[at]];
    if (!place || !content) return null;
    const { value, isClue, isWrong, isSpare, order, marks = [], marker } = content;
    const classes = [
      isClue && "clue",
      isWrong && "wrong",
      isSpare && "spare",
      at === cursor && "cursor",
      value > 0 && value === highlighted && "same",
      place.houses.some((house) => houses.includes(house)) && "peer",
    ];
    return (
      <div
        key={at}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        style={{ "--row": place.row, "--column": place.column }}
        data-marker={marker || undefined}
        data-order={order || undefined}
        tabIndex={at === cursor ? 0 : -1}
        aria-colindex={place.column + 1}
        aria-selected={selected?.includes(at) ?? at === cursor}
        aria-label={describe(place.name, content, board, words)}
        onPointerDown={(event) => {
          isByMouse.current = event.pointerType === "mouse";
          if (isByMouse.current && event.button === 0) press(at, event);
        }}
        onPointerMove={(event) => {
          const isDragging = selected && event.pointerType === "mouse" && event.buttons === 1;
          if (isDragging && at !== cursor && isNearMiddle(event, event.currentTarget)) {
            onPoint(at, { path: between(board, cursor, at) });
          }
        }}
        onClick={(event) => (event.detail === 0 || !isByMouse.current) && press(at, event)}
      >
        {value > 0
          ? board.symbols[value - 1]
          : marks.length > 0 && (
              <span class="marks">
                {board.symbols.map((symbol, below) => (
                  <span key={below} class={below + 1 === highlighted ? "same" : undefined}>
                    {marks.includes(below + 1) && symbol}
                  </span>
                ))}
              </span>
            )}
      </div>
    );
  }

  return (
    <div class="scroller">
      <Frame board={board}>
        <Picture svg={cover?.picture ?? board.backdrop} alt="" />
        <div
          ref={element}
          role="grid"
          class={cover ? "covered" : undefined}
          aria-label={words.grid}
          aria-multiselectable={selected !== undefined}
          aria-readonly={isReadOnly}
        >
          {rows.map((cells, row) => (
            <div key={row} role="row">
              {cells.map(cell)}
            </div>
          ))}
        </div>
      </Frame>
    </div>
  );
}

function describe(name: string, content: Content, { symbols }: Board, words: Words): string {
  const { value, isClue, isWrong, isSpare, marks = [], marker } = content;
  const named = marks.map((mark) => symbols[mark - 1]).join(" ");
  const parts = [
    name,
    symbols[value - 1] ?? words.blank,
    isClue && words.clue,
    isWrong && words.wrong,
    isSpare && words["is-spare"],
    value === 0 && named && `${words.marks} ${named}`,
    marker && `${words.colour} ${marker}`,
  ];
  return parts.filter(Boolean).join(", ");
}
