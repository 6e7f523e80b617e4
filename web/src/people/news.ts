/** The person's own line to the club, open on every page. Being on it is being online. */

import { effect, signal, untracked } from "@preact/signals";
import { Line } from "../api/line";
import { greet, myId } from "../api/me";
import type { Schemas } from "../api/types";

export const news = signal<Schemas["News"] | null>(null);

function openLine(): Line<Schemas["News"]> {
  let attempts = 0;
  return new Line("/api/web/me/line", {
    // The club hangs up on a person who is banned or signed out, and the greeting says which.
    mayConnect: async () => attempts++ === 0 || (await greet()).me !== null,
    opened: () => {},
    heard: (message) => {
      news.value = message;
    },
  });
}

export function followNews(): void {
  effect(() => {
    news.value = null;
    if (!myId.value) return undefined;
    const line = untracked(openLine);
    return () => line.close();
  });
}
