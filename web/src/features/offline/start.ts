import { myName } from "../../platform/api/me";
import { go } from "../../platform/navigation";
import type { Played } from "../home/last-played";
import { saveNewMatch } from "./kept-matches";
import { python } from "./python";

export async function playOffline(
  { game, options, players }: Played,
  level: string,
): Promise<void> {
  const shown = await python("begin", { game, options, players, level, name: myName.peek() });
  go(`/offline/${saveNewMatch(shown)}`);
}
