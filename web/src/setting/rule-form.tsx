// Gives the selected cells a rule.

import { useCallback } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useAnswer } from "../engine/hooks.ts";
import { focusGrid } from "../parts/keys.ts";
import { useWords } from "../words.ts";
import type { Editor } from "./editor.ts";

export function focusRuleForm(): void {
  document.querySelector<HTMLElement>(".rule-form select")?.focus();
}

export function showRuleForm(): void {
  document.querySelector(".rule-form")?.scrollIntoView({ block: "nearest" });
}

export function RuleForm({ editor, size }: { editor: Editor; size: number }) {
  const [words, language] = useWords();
  const { latest: tools = [] } = useAnswer(
    useCallback((calls: Calls) => calls.tools(size, language), [size, language]),
  );
  const { kind, value, cells, changed } = editor.form;
  const tool = tools.find((tool) => tool.kind === kind);
  const groups = [...new Set(tools.map(({ group }) => group))];
  const isPattern = ["relation", "all-pairs", "regex"].includes(kind);
  return (
    <form
      class="card rule-form"
      onSubmit={(event) => {
        event.preventDefault();
        editor.submit();
        focusGrid();
      }}
    >
      <div class="fields">
        <label>
          {words.rule}
          <select
            value={kind}
            onChange={(event) => editor.change({ kind: event.currentTarget.value })}
          >
            {groups.map((group) => (
              <optgroup key={group} label={words[`group-${group}`]}>
                {tools.map(
                  (tool) =>
                    tool.group === group && (
                      <option key={tool.kind} value={tool.kind}>
                        {tool.name}
                      </option>
                    ),
                )}
              </optgroup>
            ))}
          </select>
        </label>
        <label>
          {words.value}
          <input
            value={value}
            inputMode={isPattern ? "text" : "decimal"}
            autocomplete="off"
            onInput={(event) => editor.change({ value: event.currentTarget.value })}
          />
        </label>
      </div>
      <div class="controls pair">
        <button class="primary" disabled={!tool}>
          {changed ? words["change-rule"] : words["add-rule"]}
        </button>
        <button type="button" aria-disabled={!changed && cells.length === 0} onClick={editor.reset}>
          {words.deselect}
        </button>
      </div>
      <p class="aside help" tabIndex={0}>
        {tool ? `${words[`select-${tool.group}`]} ${tool.sentence}` : words.loading}
      </p>
    </form>
  );
}
