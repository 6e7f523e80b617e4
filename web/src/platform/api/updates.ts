/** With `?updates=moves`, a table's socket sends how each state differs from the one before. */

import type { Schemas, State } from "./types";

function changed<Fields extends object>(fields: Fields, changes: Schemas["Changes"] = {}): Fields {
  const grown = Object.entries(changes.add ?? {}).map(([name, more]) => [
    name,
    [...(fields[name as keyof Fields] as unknown[]), ...more],
  ]);
  return { ...fields, ...changes.set, ...Object.fromEntries(grown) };
}

export function afterMove(state: State, move: Schemas["MoveMessage"]): State {
  const view = state.view && changed(state.view, move.view);
  return { ...changed(state, move), version: move.version, view };
}
