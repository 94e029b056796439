// The words of a step, and the key to its picture.

import type { Stage } from "../engine/engine.ts";
import { useWords } from "../words.ts";

/** The stages are: nothing, where to look, the technique, and the whole step. */
export const WHOLE = 3;

/** What the button for a hint says at each stage before the last. */
export const NEXT_STAGE = ["hint", "show-technique", "show-step"] as const;

export function StageText({ stage }: { stage: Stage }) {
  return (
    <>
      {stage.heading && <p class="heading">{stage.heading}</p>}
      {stage.lines.map(({ depth, text }, at) => (
        <p key={at} class={depth > 0 ? "branch" : undefined} style={{ "--depth": depth }}>
          {text}
        </p>
      ))}
    </>
  );
}

export function Legend() {
  const [words] = useWords();
  const signs = [
    ["◯", "pattern"],
    ["☐", "placed"],
    ["✕", "removed"],
    ["—▸", "strong"],
    ["- -▸", "weak"],
  ] as const;
  return (
    <ul class="legend">
      {signs.map(([sign, kind]) => (
        <li key={kind}>
          <span class={kind} aria-hidden="true">
            {sign}
          </span>{" "}
          {words[`page-${kind}`]}
        </li>
      ))}
    </ul>
  );
}
