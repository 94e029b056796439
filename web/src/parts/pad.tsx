import type { Board } from "../engine/engine.ts";
import { useWords } from "../words.ts";

interface Props {
  board: Board;
  /** It gets 0 for erasing. */
  onDigit: (digit: number) => void;
  isPencil?: boolean;
}

export function Pad({ board, onDigit, isPencil }: Props) {
  const [words] = useWords();
  return (
    <div class={isPencil ? "pad pencil" : "pad"} role="group" aria-label={words.digits}>
      {board.symbols.map((symbol, below) => (
        <button key={below} onClick={() => onDigit(below + 1)}>
          {symbol}
        </button>
      ))}
      <button aria-label={words.erase} title={words.erase} onClick={() => onDigit(0)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6" />
        </svg>
      </button>
    </div>
  );
}
