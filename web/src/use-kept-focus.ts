import { useEffect } from "preact/hooks";

/** In order of preference. */
const FALLBACKS = ["dialog[open] .close", ".screen .primary:enabled", ".screen button:enabled"];

/** When the control that has the focus goes away, gives that to another, and not to the top of the page. */
export function useKeptFocus(): void {
  useEffect(() => {
    let focused: EventTarget | null = null;
    const note = (event: Event) => (focused = event.target);
    const observer = new MutationObserver(() => {
      const isLost = focused instanceof Node && !focused.isConnected;
      if (!isLost || document.activeElement !== document.body) return;
      const found = FALLBACKS.map((selector) => document.querySelector<HTMLElement>(selector));
      found.find(Boolean)?.focus({ preventScroll: true });
    });
    addEventListener("focusin", note);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, []);
}
