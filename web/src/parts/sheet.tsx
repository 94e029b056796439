// A puzzle's rules on the screen, and the whole puzzle on paper.

import type { Sheet } from "../engine/engine.ts";
import { useWords } from "../words.ts";
import { Picture } from "./picture.tsx";

export function Rules({ sheet }: { sheet: Sheet | undefined }) {
  const [words] = useWords();
  if (!sheet?.rules.length) return null;
  return (
    <section class="card">
      <h2>{words.rules}</h2>
      <ul>
        {sheet.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <details>
        <summary>{words["rule-places"]}</summary>
        <ul>
          {sheet.places.map((place, at) => (
            <li key={at}>{place}</li>
          ))}
        </ul>
      </details>
    </section>
  );
}

export function PrintedSheet({ sheet }: { sheet: Sheet }) {
  const [words] = useWords();
  return (
    <article class="sheet">
      <h2>
        {words.title} <small>{sheet.name}</small>
      </h2>
      <Picture svg={sheet.picture} alt={sheet.name} />
      {[sheet.usualRules, ...sheet.rules].map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </article>
  );
}
