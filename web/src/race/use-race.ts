// The race that is under way, or else the last one.

import { useEffect, useState } from "preact/hooks";

import { Engine, messageOf } from "../engine/engine.ts";
import type { Entry } from "./schedule.ts";
import { type List, NoList, race } from "./tournament.ts";

export interface Settings {
  list: List;
  workers: number;
}

interface Race {
  settings: Settings;
  status: "working" | "stopped" | "race-over" | "no-list" | "race-failed";
  entries: Entry[];
  error?: string;
}

/** It outlasts the screen. Leaving that stops a race, since other work would spoil its times. */
let lastRace: Race | undefined;

export function useRace() {
  const [current, setCurrent] = useState(lastRace);
  lastRace = current?.status === "working" ? { ...current, status: "stopped" } : current;
  const running = current?.status === "working" ? current.settings : undefined;
  useEffect(() => {
    if (!running) return;
    const engines = Array.from({ length: running.workers }, () => new Engine());
    let isWanted = true;
    const note = (news: Partial<Race>) =>
      isWanted && setCurrent((now) => now && { ...now, ...news });
    async function follow({ list }: Settings) {
      for await (const entries of race(list, engines)) note({ entries });
      note({ status: "race-over" });
    }
    follow(running).catch((error: unknown) =>
      error instanceof NoList
        ? note({ status: "no-list", error: messageOf(error.cause) })
        : note({ status: "race-failed", error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
      engines.forEach((engine) => engine.close());
    };
  }, [running]);
  return {
    current,
    isRunning: running !== undefined,
    start: (settings: Settings) =>
      setCurrent({ settings: { ...settings }, status: "working", entries: [] }),
    stop: () => setCurrent(lastRace),
  };
}
