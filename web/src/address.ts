// The address holds the puzzle: `#p=` and the one-line notation, in which a plus is a plus.

const START = "#p=";

export function puzzleIn(address: string): string | undefined {
  const at = address.indexOf(START);
  if (at < 0) return undefined;
  const text = address.slice(at + START.length);
  try {
    return decodeURIComponent(text);
  } catch {
    // The reader says what is wrong with it.
    return text;
  }
}

export function addressOf(line: string | undefined): string {
  const page = location.href.replace(/#.*/, "");
  if (line === undefined) return page;
  const encoded = encodeURIComponent(line).replace(/%2B|%3A|%3D/g, decodeURIComponent);
  // A chat or a mail would take a last dot for the end of the sentence.
  return page + START + encoded.replace(/\.$/, "%2E");
}
