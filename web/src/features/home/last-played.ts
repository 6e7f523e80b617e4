/** The game and house rules of the last table that this browser sat at. */

import type { Preset } from "../../games/game";
import { GAMES } from "../../games/games";
import type { Options, State } from "../../platform/api/types";
import { recallFields, remember } from "../../platform/storage";

export type Played = { game: string } & Omit<Preset, "id">;

/** A lesson's or a tournament's rules suit no other table, so only their game is kept. */
export function rememberPlayed({ game, options, seats, round, practice }: State): void {
  const isSpecial = round || practice?.prepared;
  remember("last-played", isSpecial ? { game } : { game, options, players: seats.length });
}

export function lastPlayed(): Played | null {
  const { game, options, players } = recallFields("last-played");
  const cover = GAMES.find(({ id }) => id === game);
  if (!cover) return null;
  const hasRules = cover.players.includes(Number(players)) && options instanceof Object;
  const rules = hasRules ? { players: Number(players), options: options as Options } : {};
  return { game: cover.id, ...cover.presets[0], ...rules };
}
