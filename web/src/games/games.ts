import type { Game } from "./game";
import { kozel } from "./kozel/kozel";
import { penkiKirciai } from "./penki-kirciai/penki-kirciai";

export const GAMES: [Game, ...Game[]] = [kozel, penkiKirciai];

export const findGame = (id: string | null | undefined): Game | undefined =>
  GAMES.find((game) => game.id === id);

export const gameOf = (table: { game: string }): Game => findGame(table.game) ?? GAMES[0];
