// The cells, as elements that a screen reader can walk, over the engine's drawing of lines and rules.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Board } from "../engine/engine.ts";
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
  isWrong: boolean;
  marks?: number[] | undefined;
  marker?: number | undefined;
}

/** The selected cells. The first has the cursor. */
export type Selection = [number, ...number[]];

/** A selection that starts afresh on another board. */
export function useSelection(board: Board): [Selection, (selection: Selection) => void] {
  const [state, setState] = useState({ board, selection: [0] as Selection });
  return [
    state.board === board ? state.selection : [0],
    (selection) => setState({ board, selection }),
  ];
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
  selection: Selection;
  onSelect: (selection: Selection) => void;
  isMultiple?: boolean;
  /** Such a grid is there for a screen reader. It takes the focus and the arrow keys only when it is asked. */
  isReadOnly?: boolean;
  /** A picture of the same grid, to show in place of the cells. */
  cover?: string | undefined;
}

export function Grid(props: Props) {
  const { board, contents, selection, onSelect, isMultiple, isReadOnly, cover } = props;
  const [words] = useWords();
  const [cursor] = selection;
  const element = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => {
    const rows: number[][] = [];
    board.cells.forEach((cell, at) => (rows[cell.row] ??= []).push(at));
    return rows;
  }, [board]);

  const cursorCell = () => element.current?.querySelector<HTMLElement>("[tabindex='0']");
  // The focus follows the cursor, unless it is on some other control.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (element.current?.contains(focused)) cursorCell()?.focus();
    else if (focused === document.body && !isReadOnly) cursorCell()?.focus({ preventScroll: true });
  }, [board, cursor, isReadOnly]);

  function select(cell: number, adds: boolean) {
    onSelect([cell, ...(adds && isMultiple ? selection.filter((other) => other !== cell) : [])]);
  }

  useKeys((event) => {
    const [direction, from] = [DIRECTIONS[event.key], board.cells[cursor]];
    if (!direction || !from || (isReadOnly && !isOnGrid(event))) return false;
    cursorCell()?.focus();
    const line = board.cells.flatMap((cell, at) =>
      (direction[0] ? cell.column === from.column : cell.row === from.row) ? [at] : [],
    );
    const next = line.at((line.indexOf(cursor) + direction[0] + direction[1]) % line.length);
    select(next ?? cursor, event.shiftKey);
    return true;
  });

  const highlighted = contents[cursor]?.value;
  const houses = board.cells[cursor]?.houses ?? [];
  function cell(at: number) {
    const [place, content] = [board.cells[at], contents[at]];
    if (!place || !content) return null;
    const { value, isClue, isWrong, marks = [], marker } = content;
    const classes = [
      isClue && "clue",
      isWrong && "wrong",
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
        tabIndex={at === cursor ? 0 : -1}
        aria-colindex={place.column + 1}
        aria-selected={selection.includes(at)}
        aria-label={describe(place.name, content, board, words)}
        onPointerDown={(event) => select(at, event.shiftKey || event.ctrlKey || event.metaKey)}
        onPointerEnter={(event) => {
          if (event.pointerType === "mouse" && event.buttons === 1) select(at, true);
        }}
        onClick={(event) => event.detail === 0 && select(at, false)}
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
        <Picture svg={cover ?? board.backdrop} alt="" />
        <div
          ref={element}
          role="grid"
          class={cover ? "covered" : undefined}
          aria-label={words.grid}
          aria-multiselectable={isMultiple}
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
  const { value, isClue, isWrong, marks = [], marker } = content;
  const named = marks.map((mark) => symbols[mark - 1]).join(" ");
  const parts = [
    name,
    symbols[value - 1] ?? words.blank,
    isClue && words.clue,
    isWrong && words.wrong,
    value === 0 && named && `${words.marks} ${named}`,
    marker && `${words.colour} ${marker}`,
  ];
  return parts.filter(Boolean).join(", ");
}
