import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** These need more room for their messages. */
  name?: "learn" | "play";
  grid: ComponentChildren;
  /** All that comes and goes. Its box has a fixed size, so that no control ever moves. */
  message: ComponentChildren;
  tone?: "good" | "open" | "bad" | undefined;
  /** The message is scrolled to its start whenever this changes. */
  topic?: unknown;
  children: ComponentChildren;
}

/** A grid and a message, which stay in sight, and the controls. */
export function Layout({ name, grid, message, tone, topic, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [topic]);
  return (
    <div class={`screen ${name ?? ""}`}>
      <div class="view">
        {grid}
        <div ref={box} class={`message ${tone ?? ""}`} tabIndex={0}>
          {message}
        </div>
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}
