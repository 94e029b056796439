import { useMemo, useState } from "preact/hooks";

import { addressOf } from "../address.ts";
import type { Calls } from "../engine/engine.ts";
import { useAnswer } from "../engine/hooks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { useVerdict } from "../puzzle/verdict.ts";
import { useWords } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { Progress } from "./progress.tsx";

/** So that a setter can close the dialog, change the puzzle, and come back. The title is that of one `origin`. */
let last = { title: "", author: "", origin: {} };

export function ShareDialog({ puzzle, onClose }: { puzzle: Puzzle; onClose: () => void }) {
  const [words, language] = useWords();
  const { line, origin } = puzzle;
  const [outcome, setOutcome] = useState("");
  const [credits, setCredits] = useState(
    last.origin === origin ? last : { ...last, title: "", origin },
  );
  const verdict = useVerdict(puzzle.draft);
  const solution = verdict.value?.isProper ? verdict.value.solutions[0] : undefined;
  const { latest: pad } = useAnswer(
    useMemo(() => {
      const { title, author } = credits;
      return async (calls: Calls) => ({
        link: await calls.link(
          line,
          title,
          author,
          solution && Uint8Array.from(solution),
          language,
        ),
      });
    }, [line, credits, solution, language]),
  );

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(words.copied);
    } catch {
      setOutcome(words["not-copied"]);
    }
  }
  const field = (label: string, text: string) => (
    <div class="copy">
      <label>
        {label}
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button onClick={() => void copy(text)}>{words.copy}</button>
    </div>
  );
  const credit = (name: "title" | "author") => (
    <label>
      {words[`puzzle-${name}`]}
      <input
        value={credits[name]}
        onInput={(event) => setCredits((last = { ...credits, [name]: event.currentTarget.value }))}
      />
    </label>
  );
  return (
    <Dialog title={words.share} onClose={onClose}>
      {field(words.link, addressOf(line))}
      {field(words["one-line"], line)}
      <h3>SudokuPad</h3>
      <div class="fields">
        {credit("title")}
        {credit("author")}
      </div>
      {pad && !pad.link ? <p>{words["no-pad"]}</p> : field(words["pad-link"], pad?.link ?? "")}
      <p role="status">{outcome}</p>
      <Progress search={verdict} />
    </Dialog>
  );
}
