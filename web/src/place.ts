// Where a tab is. Each screen that it visits has an entry in the browser's history.

import { addressOf, puzzleIn } from "./address.ts";
import { EMPTY_LINE } from "./puzzle/draft.ts";
import { load, type Place, store } from "./storage.ts";

/** The address comes first. Otherwise a tab goes on where it was, and a new one where the last was. */
export function firstPlace(): Place & { isKnown: boolean } {
  const linked = puzzleIn(location.hash);
  const fits = (place?: Place) => place?.line && (linked ?? place.line) === place.line;
  const known = [history.state as Place | undefined, load("last")].find(fits);
  return { line: linked ?? EMPTY_LINE, screen: "enter", ...known, isKnown: Boolean(known) };
}

export function notePlace(place: Place): void {
  history.replaceState(place, "", addressOf(place.line === EMPTY_LINE ? undefined : place.line));
  store("last", "", place);
}

/** Keeps the place that was last noted, for Back to return to. */
export function leavePlace(): void {
  history.pushState(history.state, "");
}
