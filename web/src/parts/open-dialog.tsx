// Pasting, choosing a file, and going back to what is stored.

import { useCallback, useEffect, useState } from "preact/hooks";

import type { Calls } from "../engine/engine.ts";
import { useAnswer } from "../engine/hooks.ts";
import { removeGame } from "../games.ts";
import type { Importing } from "../importing.ts";
import { askToPersist, isPersistent, list, load, remove } from "../storage.ts";
import { useStored } from "../use-stored.ts";
import { clock, useWords } from "../words.ts";
import { Dialog } from "./dialog.tsx";
import { Picture } from "./picture.tsx";
import type { Open } from "./screen.ts";

interface Props {
  importing: Importing;
  onOpen: Open;
  onClose: () => void;
}

export function OpenDialog({ importing, onOpen, onClose }: Props) {
  const [words] = useWords();
  const [text, setText] = useState("");
  const [games, entries] = useStored(() => [list("game"), list("entry")] as const);
  const hasAny = games.length + entries.length > 0;
  useEffect(() => void (hasAny && askToPersist()), [hasAny]);
  // Text that is refused stays, so that it can be mended.
  const closeAfter = (opening: Promise<boolean | void>) =>
    void opening.then((isOpen) => isOpen !== false && onClose());
  return (
    <Dialog title={words.open} onClose={onClose}>
      <label>
        {words["paste-here"]}
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {importing.error && (
        <p role="alert" class="problem">
          {words["not-opened"]} <bdi>{importing.error}</bdi>
        </p>
      )}
      <button
        class="primary"
        disabled={!text.trim()}
        onClick={() => closeAfter(importing.openText(text, words.text))}
      >
        {words["open-text"]}
      </button>
      <label>
        {words["choose-file"]}
        <input
          type="file"
          onChange={(event) => {
            const file = event.currentTarget.files?.[0];
            if (file) closeAfter(importing.openFile(file, file.name));
          }}
        />
      </label>
      <p class="aside">{isPersistent() ? words["kept-for-good"] : words["kept-for-now"]}</p>
      {games.length > 0 && <h3>{words.games}</h3>}
      {games.map(({ id, line, saved, at }) => (
        <Row
          key={id}
          {...{ line, saved, at }}
          seconds={load("seconds", id)}
          onOpen={() => closeAfter(onOpen(line, "play", id))}
          onRemove={() => confirm(words["confirm-delete"]) && removeGame(id)}
        />
      ))}
      {entries.length > 0 && <h3>{words.entries}</h3>}
      {entries.map(({ id, at }) => (
        <Row
          key={id}
          line={id}
          at={at}
          onOpen={() => closeAfter(onOpen(id, "enter"))}
          onRemove={() => confirm(words["confirm-delete"]) && remove("entry", id)}
        />
      ))}
    </Dialog>
  );
}

interface RowProps {
  line: string;
  saved?: string;
  seconds?: number;
  at: number;
  onOpen: () => void;
  onRemove: () => void;
}

function Row({ line, saved, seconds, at, onOpen, onRemove }: RowProps) {
  const [words, language] = useWords();
  const { latest: preview, error } = useAnswer(
    useCallback((calls: Calls) => calls.preview(line, saved, language), [line, saved, language]),
  );
  const date = new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="stored">
      <button disabled={!preview} onClick={onOpen}>
        {preview && <Picture svg={preview.picture} alt="" />}
        <strong>{preview?.title ?? error ?? words.loading}</strong>
        <small>{seconds === undefined ? date : `${date} · ${clock(seconds)}`}</small>
      </button>
      <button onClick={onRemove}>{words.delete}</button>
    </div>
  );
}
