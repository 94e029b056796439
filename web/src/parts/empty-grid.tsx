import type { Puzzle } from "../puzzle/puzzle.ts";
import { useWords } from "../words.ts";
import { useShapes } from "./new-puzzle.tsx";

export function EmptyGrid({
  puzzle,
  onChoose,
}: {
  puzzle: Puzzle;
  onChoose: (line: string) => void;
}) {
  const [words] = useWords();
  const shapes = useShapes();
  const isListed = shapes.some((shape) => shape.line === puzzle.line);
  return (
    <label>
      {words["empty-grid"]}
      <select
        value={isListed ? puzzle.line : ""}
        onChange={(event) => onChoose(event.currentTarget.value)}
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
  );
}
