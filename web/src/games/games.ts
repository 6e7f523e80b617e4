/** The games, found by their folders. */

import type { Game } from "./game";

const found = import.meta.glob<Game>("./*/game.ts", { import: "game", eager: true });

export const GAMES = Object.values(found).sort((a, b) => a.order - b.order) as [Game, ...Game[]];

export const findGame = (id: string | null | undefined): Game | undefined =>
  GAMES.find((game) => game.id === id);

/** Drawing a table by another game's rules would mislead, so an unknown one is an error. */
export function gameOf(table: { game: string }): Game {
  const game = findGame(table.game);
  if (!game) throw new Error(`This release has no game "${table.game}".`);
  return game;
}
