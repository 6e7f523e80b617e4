/** All that the client needs to know of a game. Its words are in locales/LANGUAGE/GAME.ftl. */

import type { Card } from "../model/cards";
import type { Scene } from "../model/scene";
import type { EndedDeal, Move, Options, OptionValue, Sight } from "../platform/api/types";
import { t } from "../platform/language";

export interface Preset {
  id: string;
  players: number;
  options: Options;
}

/** Its first value is the usual one. */
export type HouseRule = { name: string } & (
  | { values: OptionValue[] }
  | { least: number; most: number }
);

/** A deal's result, as told to one viewer. */
export interface Outcome {
  title: string;
  detail: string;
  cards?: Card[];
  sign?: "eggs" | "sweep" | "spoilt";
  /** A catch or a jink, which has its own sound. */
  coup?: boolean;
}

export interface Reseating {
  label: string;
  /** The old seat of each new one. */
  order: number[];
}

/** A section of the rules page, with rows of cards to show it. A "*" marks the card to look at. */
export interface Chapter {
  id: string;
  figures?: Record<string, string>;
}

export interface Game {
  id: string;
  cover: Card[];
  players: number[];
  /** The first is "Play now". */
  presets: [Preset, ...Preset[]];
  houseRules: HouseRule[];
  /** The score counts against a side, so the lowest leads. */
  scoresPenalties: boolean;
  /** The few cards that a newcomer must learn first, high to low. */
  topTrumps: Card[];
  chapters: Chapter[];
  /** The kinds of result that a profile counts. */
  feats: string[];
  /** The house rules that only a whole match uses, and the most deals in a tournament's round. */
  matchRules: string[];
  longestRound: number;
  sideOf(seat: number): number;
  /** For a game whose length depends on its table: minutes for a target, and the reverse. */
  length?: {
    minutes(players: number, target: number): number;
    target(players: number, minutes: number): number;
  };
  /** What the players are saying aloud, by seat. */
  speech(scene: Scene): Map<number, string>;
  /** What a player says with a call; nothing if it is made in silence. */
  says(call: Move): string | null;
  /** Two short lines for the bar. */
  score(scene: Scene, state: Sight): [string, string];
  outcome(deal: EndedDeal, state: Sight): Outcome;
  reseatings(state: Sight): Reseating[];
}

export function spokenCalls(game: Game, { calls }: Scene): Map<number, string> {
  const said = calls.map((call) => [call.seat, game.says(call)] as const);
  return new Map(said.filter((each): each is [number, string] => each[1] !== null));
}

/** 0 in a tournament's round of so many deals, which has none. */
export const targetOf = ({ round, options }: Sight): number =>
  round?.deals ? 0 : Number(options.target);

/** Void deals do not count. */
export function roundGoal({ round, sheet, view }: Sight): string {
  const played = sheet.filter(({ result }) => result.kind !== "redeal").length;
  return t("round-deal", {
    deal: Math.max(1, played + (view?.result ? 0 : 1)),
    deals: round?.deals ?? 0,
  });
}
