/** The person's own socket, open on every page. Having it open is being online. */

import { effect, signal, untracked } from "@preact/signals";
import { greet, myId } from "../../platform/api/me";
import { ReconnectingSocket } from "../../platform/api/reconnecting-socket";
import type { Schemas } from "../../platform/api/types";

export const news = signal<Schemas["News"] | null>(null);

function connect(): ReconnectingSocket<Schemas["News"]> {
  let attempts = 0;
  return new ReconnectingSocket("/api/web/me/line", {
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
    const socket = untracked(connect);
    return () => socket.close();
  });
}
