import { coverOf, loadGame } from "../../games/games";
import { post } from "../../platform/api/http";
import { introduce } from "../../platform/api/me";
import { go } from "../../platform/navigation";

export async function beginTry(game: string): Promise<void> {
  loadGame(coverOf({ game })).catch(() => {}); // It comes while the table is being opened.
  await introduce();
  go(`/t/${(await post("/api/web/daily/{game}", { path: { game } })).id}`);
}
