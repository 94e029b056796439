import type { Board } from "../engine/engine.ts";
import { useWords } from "../words.ts";

interface Props {
  board: Board;
  onDigit: (digit: number) => void;
  onErase: () => void;
  /** The name of a key that types 0, if it has one. */
  zero?: string;
  isPencil?: boolean;
}

const MOST_COLUMNS = 10;

export function Pad({ board, onDigit, onErase, zero, isPencil }: Props) {
  const [words] = useWords();
  const keys = board.symbols.length + (zero ? 2 : 1);
  const rows = keys <= 6 ? 1 : Math.max(Math.ceil(keys / MOST_COLUMNS), 2);
  return (
    <div
      class={isPencil ? "pad pencil" : "pad"}
      style={{ "--columns": Math.ceil(keys / rows) }}
      role="group"
      aria-label={words.digits}
    >
      {board.symbols.map((symbol, below) => (
        <button key={below} onClick={() => onDigit(below + 1)}>
          {symbol}
        </button>
      ))}
      {zero && (
        <button class="word" aria-label={zero} onClick={() => onDigit(0)}>
          {keys > 12 && zero.length > 1 ? "·" : zero}
        </button>
      )}
      <button aria-label={words.erase} title={words.erase} onClick={onErase}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6" />
        </svg>
      </button>
    </div>
  );
}
