import type { Descriptor } from "../../games/game";
import { coverOf, loadGame } from "../../games/games";
import { introduce } from "../../platform/api/me";
import { openTable } from "../../platform/api/tables";
import { go } from "../../platform/navigation";
import type { Played } from "./last-played";

export async function playWithBots({ game, players, options }: Played): Promise<void> {
  loadGame(coverOf({ game })).catch(() => {}); // It comes while the table is being opened.
  await introduce();
  const others = Array.from({ length: players - 1 }, () => "bot:normal");
  go(`/t/${await openTable({ game, options, others, turn_seconds: null, practice: true })}`);
}

export const playNow = ({ id, presets }: Descriptor): Promise<void> =>
  playWithBots({ game: id, ...presets[0] });
