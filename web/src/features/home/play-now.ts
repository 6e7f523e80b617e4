import type { Descriptor } from "../../games/game";
import { coverOf, loadGame } from "../../games/games";
import { introduce } from "../../platform/api/me";
import { openTable } from "../../platform/api/tables";
import { go } from "../../platform/navigation";
import { callsForTheCopy } from "../../platform/offline-copy";
import type { Played } from "./last-played";

async function playAtTheClub({ game, players, options }: Played, level: string): Promise<void> {
  loadGame(coverOf({ game })).catch(() => {}); // It comes while the table is being opened.
  await introduce();
  const others = Array.from({ length: players - 1 }, () => `bot:${level}`);
  go(`/t/${await openTable({ game, options, others, turn_seconds: null, practice: true })}`);
}

export async function playWithBots(table: Played, level = "normal"): Promise<void> {
  await playAtTheClub(table, level).catch(async (error) => {
    if (level === "expert" || !callsForTheCopy(error)) throw error;
    await (await import("../offline/start")).playOffline(table, level);
  });
}

export const playNow = ({ id, presets }: Descriptor): Promise<void> =>
  playWithBots({ game: id, ...presets[0] });
