/** The matches that this browser has played offline, each under a key of its own. */

import { post, Refusal } from "../../platform/api/http";
import { introduce } from "../../platform/api/me";
import { randomHex } from "../../platform/api/tables";
import { forget, namesBeginning, recall, remember } from "../../platform/storage";
import type { Kept, Shown } from "./python";

/** A stored format. `kept` is a record, so every later release can read it. */
export interface KeptMatch {
  id: string;
  at: number;
  kept: Kept;
  /** By side, the player's first. */
  scores: number[];
  isWon: boolean;
}

const PREFIX = "offline-match.";

export const keptMatch = (id: string): KeptMatch | null => recall(PREFIX + id) as KeptMatch | null;

export const keptMatches = (): KeptMatch[] =>
  namesBeginning(PREFIX)
    .flatMap((name) => keptMatch(name.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.at - a.at);

export function saveMatch(id: string, { kept, view }: Shown): void {
  const [side, scores] = [view.sides[view.seat ?? 0] ?? 0, [...(view.result ?? view).scores]];
  scores.unshift(...scores.splice(side, 1));
  const isWon = view.result?.match_winner === side;
  const match: KeptMatch = { id, at: Date.now(), kept, scores, isWon };
  if (!remember(PREFIX + id, match)) throw new Refusal("no_room_here");
}

export function saveNewMatch(shown: Shown): string {
  const id = randomHex(6);
  saveMatch(id, shown);
  return id;
}

export const dropMatch = (id: string): void => forget(PREFIX + id);

/** Gives its id in the club, where it is then kept in place of here. */
export async function upload({ id, kept }: KeptMatch): Promise<string> {
  await introduce();
  const own_seat = kept.players.findIndex(({ bot }) => !bot);
  const uploaded = await post("/api/web/records", { query: { own_seat }, body: kept });
  dropMatch(id);
  return uploaded.id;
}
