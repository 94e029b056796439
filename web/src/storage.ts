// What the page keeps in the browser. Each game and each entered puzzle has a key of its own, and a
// game's time has another, so tabs never write over one another's work.

/** The number is the format's version. A later format takes other keys, and must migrate these. */
const PREFIX = "sudoku:1:";

export type Screen = "enter" | "learn" | "play" | "race";

/** Where a tab is. `game` is the id of a game that was chosen among several. */
export interface Place {
  line: string;
  screen: Screen;
  game?: string | undefined;
}

export interface Stored {
  /** `saved` is the terminal's saved file, and `line` its puzzle. `at` is when it last changed. */
  game: { line: string; saved: string; at: number };
  seconds: number;
  /** Its id is the puzzle. `off` has the words of any rules that its setter has switched off. */
  entry: { at: number; off?: string[] | undefined };
  last: Place;
  language: string;
}

/** What the browser has refused to keep. It lasts until the tab is closed. */
const refused = new Map<string, string>();
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", notify);

/** Calls `listener` after each change, in this tab or another. Returns how to end that. */
export function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function hasRefused(): boolean {
  return refused.size > 0;
}

let hasAsked = false;
let isGranted = false;

/** Some browsers put the question to the user, so it is for when there is something to keep. */
export async function askToPersist(): Promise<void> {
  // A page that is not served securely cannot ask.
  if (hasAsked || !isSecureContext) return;
  hasAsked = true;
  isGranted = await navigator.storage.persist().catch(() => false);
  notify();
}

/** Whether the browser has promised not to delete what is stored. */
export function isPersistent(): boolean {
  return isGranted;
}

/** A browser can forbid storage altogether. */
function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export function load<K extends keyof Stored>(kind: K, id = ""): Stored[K] | undefined {
  const key = `${PREFIX}${kind}:${id}`;
  try {
    const text = refused.get(key) ?? localStorage.getItem(key);
    return (JSON.parse(text ?? "null") as Stored[K] | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store<K extends keyof Stored>(kind: K, id: string, value: Stored[K]): void {
  const [key, text] = [`${PREFIX}${kind}:${id}`, JSON.stringify(value)];
  refused.set(key, text);
  attempt((storage) => {
    storage.setItem(key, text);
    refused.delete(key);
  });
  if (kind === "game" || kind === "entry") void askToPersist();
  notify();
}

export function remove(kind: keyof Stored, id: string): void {
  const key = `${PREFIX}${kind}:${id}`;
  refused.delete(key);
  attempt((storage) => storage.removeItem(key));
  notify();
}

/** All of a kind, the latest first. */
export function list<K extends "game" | "entry">(kind: K): (Stored[K] & { id: string })[] {
  const start = `${PREFIX}${kind}:`;
  const keys = new Set([...(attempt(Object.keys) ?? []), ...refused.keys()]);
  const ids = [...keys]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
  const found = ids.flatMap((id) => {
    const value = load(kind, id);
    return value ? [{ ...value, id }] : [];
  });
  return found.sort((a, b) => b.at - a.at);
}
