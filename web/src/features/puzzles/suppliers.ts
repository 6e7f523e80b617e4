/** Where puzzles and their verdicts come from: the club, or this browser's own copy of it. */

import { get, post } from "../../platform/api/http";
import { introduce, myName } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { saveNewMatch } from "../offline/kept-matches";
import { python } from "../offline/python";
import { answeredHere, hasUntold, noteAnswered, tellTheClub } from "./answered";

export type Offer = Schemas["Offered"] & Partial<Schemas["NextPuzzle"]>;
export type Judged = Pick<Schemas["Judged"], "verdict"> & Partial<Schemas["Judged"]>;

export interface Supplier {
  next(game: string, theme: string | null): Promise<Offer>;
  judge(game: string, puzzle: string, action: string): Promise<Judged>;
  /** Gives the address of the table. */
  playOn(game: string, puzzle: string): Promise<string>;
}

export const THE_CLUB: Supplier = {
  async next(game, theme) {
    if (hasUntold(game)) await introduce().then(() => tellTheClub(game));
    return get("/api/web/puzzles/{game}", { path: { game }, query: { theme } });
  },
  async judge(game, puzzle, action) {
    await introduce();
    if (hasUntold(game)) await tellTheClub(game);
    const body = { puzzle, action };
    const judged = await post("/api/web/puzzles/{game}/answer", { path: { game }, body });
    if (judged.verdict.theme !== "own") noteAnswered(game, puzzle, false);
    return judged;
  },
  async playOn(game, puzzle) {
    const input = { path: { game }, body: { puzzle } };
    return `/t/${(await post("/api/web/puzzles/{game}/play-on", input)).id}`;
  },
};

export const THE_COPY: Supplier = {
  next: (game, theme) =>
    python("next_puzzle", {
      game,
      theme: theme === "own" ? null : theme,
      answered: answeredHere(game),
    }),
  async judge(game, puzzle, action) {
    const verdict = await python("judge", { game, puzzle, action });
    noteAnswered(game, puzzle, true);
    return { verdict };
  },
  async playOn(game, puzzle) {
    return `/offline/${saveNewMatch(await python("play_on", { game, puzzle, name: myName.peek() }))}`;
  },
};
