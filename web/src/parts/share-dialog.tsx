import { useState } from "preact/hooks";

import { addressOf } from "../address.ts";
import { useWords } from "../words.ts";
import { Dialog } from "./dialog.tsx";

export function ShareDialog({ line, onClose }: { line: string; onClose: () => void }) {
  const [words] = useWords();
  const [outcome, setOutcome] = useState("");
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
  return (
    <Dialog title={words.share} onClose={onClose}>
      {field(words.link, addressOf(line))}
      {field(words["one-line"], line)}
      <p role="status">{outcome}</p>
    </Dialog>
  );
}
