// A puzzle's rules, to change, switch off or delete.

import { useCallback } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useAnswer } from "../engine/hooks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { useWords } from "../words.ts";
import type { Analysis } from "./analysis.ts";
import type { Editor } from "./editor.ts";
import { focusRuleForm, showRuleForm } from "./rule-form.tsx";

interface Props {
  puzzle: Puzzle;
  editor: Editor;
  analysis: Analysis;
}

export function RuleList({ puzzle: { board, parts }, editor, analysis }: Props) {
  const [words, language] = useWords();
  const { latest: descriptions } = useAnswer(
    useCallback(
      async (calls: Calls) => {
        const all = await calls.describe(
          board.line,
          parts.map(({ word }) => word),
          language,
        );
        return new Map(all.map((each) => [each.word, each]));
      },
      [board, parts, language],
    ),
  );
  if (parts.length === 0) return null;
  return (
    <section class="card">
      <h2>{words["rule-list"]}</h2>
      <ul class="parts">
        {parts.map(({ word, isOn }, at) => {
          const { text = "…", form } = descriptions?.get(word) ?? {};
          const findings = ["conflict", "spare"] as const;
          const finding = findings.find((name) => analysis[name].value?.parts.includes(word));
          return (
            <li key={at} data-finding={finding}>
              <input
                type="checkbox"
                aria-label={text}
                checked={isOn}
                onChange={() => editor.setOn(at, word, !isOn)}
              />
              <button
                aria-pressed={editor.form.changed === word}
                title={finding && words[`is-${finding}`]}
                disabled={!form}
                onClick={(event) => {
                  editor.change({ ...form, changed: word });
                  if (event.detail === 0) focusRuleForm();
                  else showRuleForm();
                }}
              >
                {text}
              </button>
              <button aria-label={`${words.delete}: ${text}`} onClick={() => editor.remove(at)}>
                ✕
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
