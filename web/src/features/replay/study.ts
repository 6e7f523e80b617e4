/** What every part of a replay's page is given. */

import type { Schemas, Sight, TableView } from "../../platform/api/types";
import { t } from "../../platform/language";
import type { Cursor } from "./cursor";
import type { Review } from "./review";

export interface Study {
  match: string;
  replay: Schemas["Replay"];
  review: Review;
  sight: Sight;
  cursor: Cursor;
  move(changes: Partial<Cursor>): void;
  /** Moves, and brings the table into view. */
  show(changes: Partial<Cursor>): void;
}

/** With the deal that is on show: each seat's last view of it, and the step within its bounds. */
export interface AtDeal extends Study {
  views: TableView[];
  view: TableView;
  step: number;
}

/** As a spectator's, so that everybody is called by name. */
export function sightOf(replay: Schemas["Replay"], view: TableView | null): Sight {
  const unnamed = (seat: number) =>
    replay.from_file ? t("unnamed-player", { seat: seat + 1 }) : "";
  const seats = replay.players.map(({ name, bot }, seat) => ({
    kind: bot ? ("bot" as const) : ("person" as const),
    name: name || unnamed(seat),
    bot,
  }));
  return { ...replay, view, seats, status: "playing", you: { seat: null } };
}
