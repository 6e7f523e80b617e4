/** The puzzles whose answers this browser has shown. The club must hear of those shown offline. */

import { post } from "../../platform/api/http";
import { recall, remember } from "../../platform/storage";

function listed(name: string): string[] {
  const kept = recall(name);
  return Array.isArray(kept) ? kept : [];
}

const add = (name: string, puzzle: string): boolean =>
  remember(name, [...listed(name).filter((each) => each !== puzzle), puzzle]);

/** The latest last. */
export const answeredHere = (game: string): string[] => listed(`puzzles.${game}`);

export function noteAnswered(game: string, puzzle: string, isOffline: boolean): void {
  add(`puzzles.${game}`, puzzle);
  if (isOffline) add(`puzzles-untold.${game}`, puzzle);
}

export const hasUntold = (game: string): boolean => listed(`puzzles-untold.${game}`).length > 0;

export async function tellTheClub(game: string): Promise<void> {
  const puzzles = listed(`puzzles-untold.${game}`);
  await post("/api/web/puzzles/{game}/seen", { path: { game }, body: { puzzles } });
  remember(
    `puzzles-untold.${game}`,
    listed(`puzzles-untold.${game}`).filter((each) => !puzzles.includes(each)),
  );
}
