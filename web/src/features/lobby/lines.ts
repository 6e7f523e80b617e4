/** The lobby's tables, kept current by its socket. */

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { get } from "../../platform/api/http";
import { ReconnectingSocket } from "../../platform/api/reconnecting-socket";
import type { Schemas } from "../../platform/api/types";
import type { Line } from "./filters";

type Changes = Schemas["LobbyMessage"];

/** In a steady order, so that no row moves under a finger. */
function afterChanges(known: Line[], { lines, gone }: Changes): Line[] {
  const byId = new Map([...known, ...lines].map((line) => [line.id, line]));
  for (const id of gone) byId.delete(id);
  return [...byId.values()];
}

export function useLobbyLines(): { lines: Line[] | null; refusal: string | null } {
  const lines = useSignal<Line[] | null>(null);
  const socket = useMemo(() => {
    let known: Line[] = [];
    return new ReconnectingSocket<Changes | { type: "pong" }>("/api/web/lobby", {
      // A refused socket gives no reason, and a call does: a new release, or a new entry code.
      mayConnect: () => get("/api/web/hello").then(() => true),
      opened() {
        known = [];
      },
      heard(message) {
        if (message.type === "lobby") lines.value = known = afterChanges(known, message);
      },
    });
  }, [lines]);
  useEffect(() => () => socket.close(), [socket]);
  return {
    lines: lines.value,
    refusal: socket.lost.value ? socket.limit.value || "offline" : null,
  };
}
