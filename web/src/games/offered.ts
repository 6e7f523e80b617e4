/** The games that this club's pages offer. A link to a table of another still works. */

import { computed } from "@preact/signals";
import { hello } from "../platform/api/me";
import { recall } from "../platform/storage";
import type { Cover, Game } from "./game";
import { GAMES, gameOf } from "./games";

export const offered = computed(() => {
  const ids = hello.value?.games ?? recall("club-games");
  const named = GAMES.filter(({ id }) => Array.isArray(ids) && ids.includes(id));
  return (named.length > 0 ? named : GAMES) as [Cover, ...Cover[]];
});

export const offeredIds = (): string[] => offered.value.map(({ id }) => id);

export const firstGame = (): Game => gameOf({ game: offered.value[0].id });
