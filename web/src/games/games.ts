/** The games, found by their folders. A table fetches its own, and any later page all of them. */

import { signal } from "@preact/signals";
import { addWords } from "../platform/language";
import type { Cover, Game } from "./game";

const COVERS = import.meta.glob<Cover>("./*/cover.ts", { import: "cover", eager: true });
const CODE = import.meta.glob<Game>("./*/game.ts", { import: "game" });
const WORDS = import.meta.glob<string>("./*/words/??.ftl", { query: "?raw", import: "default" });

export const GAMES = Object.values(COVERS).sort((a, b) => a.order - b.order) as [Cover, ...Cover[]];

const loaded = signal<Game[]>([]);
const coming = new Map<string, Promise<void>>();

/** Drawing a table by another game's rules would mislead, so an unknown one is an error. */
export function coverOf(table: { game: string }): Cover {
  const cover = GAMES.find(({ id }) => id === table.game);
  if (!cover) throw new Error(`This release has no game "${table.game}".`);
  return cover;
}

const wordsIn = (folder: string): Promise<void> =>
  addWords(async (tag) => ({
    default: { [folder]: (await WORDS[`./${folder}/words/${tag}.ftl`]?.()) ?? "" },
  }));

async function fetchGame({ id, family }: Cover): Promise<void> {
  const [game] = await Promise.all([
    CODE[`./${id}/game.ts`]?.(),
    wordsIn(id),
    family && wordsIn(family),
  ]);
  if (game) loaded.value = [...loaded.peek(), game];
}

/** If a file is lost, public/recovery.js reloads the page. */
export function loadGame(cover: Cover): Promise<void> {
  const promise = coming.get(cover.id) ?? fetchGame(cover);
  coming.set(cover.id, promise);
  return promise;
}

export const loadGames = (): Promise<unknown> => Promise.all(GAMES.map(loadGame));

/** Among those that have been loaded. */
export const findGame = (id: string | null | undefined): Game | undefined =>
  loaded.value.find((game) => game.id === id);

export function gameOf(table: { game: string }): Game {
  const game = findGame(table.game);
  if (!game) throw new Error(`The game "${coverOf(table).id}" has not been loaded.`);
  return game;
}
