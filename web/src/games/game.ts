/**
 * All that the client needs to know of a game. Each has a folder here, named by its id, with
 * `cover.ts`, `game.ts`, a generated `descriptor.json`, `dealing.ts`, `lesson.ts`, `previews.json`
 * and `words/`. A family's folder holds the code and words that its games share.
 */

import { type Card, type Suit, suitOf } from "../model/cards";
import { pointsOf, type Scene } from "../model/scene";
import { scoresOn } from "../model/scores";
import type { EndedDeal, Ladder, Move, Options, OptionValue, Sight } from "../platform/api/types";
import { type Args, hasWords, t } from "../platform/language";

export interface Preset {
  id: string;
  players: number;
  options: Options;
}

/** The least and the most of a run of whole numbers. */
export type Span = { least: number; most: number };

export type HouseRule = {
  name: string;
  usual: OptionValue;
} & ({ values: OptionValue[] } | Span);

/** What the rules declare. `python -m scripts.describe_games` writes it. */
export interface Descriptor {
  id: string;
  /** Its place among the games. */
  order: number;
  /** The folder of the words that it shares with its kin. */
  family?: string;
  players: number[];
  /** By the number of players, unless a house rule named "sides" says otherwise. */
  sides: Record<string, number>;
  /** Its sizes, the usual one first. A house rule named "cards" chooses among them. */
  packs: number[];
  houseRules: HouseRule[];
  /** The first is "Play now". */
  presets: [Preset, ...Preset[]];
  /** Of its bots under the usual rules, the strongest last. */
  levels: string[];
  /** The score counts against a side, so the lowest leads. */
  scoresPenalties: boolean;
  /** The kinds of result that a profile counts. */
  feats: string[];
  ratedTargets: Span;
  /** The house rules that only a whole match uses, and the most deals in a tournament's round. */
  matchRules: string[];
  longestRound: number;
  ladders: Record<string, Ladder>;
}

/** TypeScript cannot tell from JSON that a list is never empty. */
export const described = (json: Omit<Descriptor, "presets"> & { presets: Preset[] }): Descriptor =>
  json as Descriptor;

/** A deal's result, as told to one viewer. */
export interface Outcome {
  title: string;
  detail: string;
  cards?: Card[];
  sign?: "eggs" | "sweep" | "spoilt";
  /** A rare feat, which has its own sound. */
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
  figures?: Record<string, Card[]>;
}

/** What every page knows of a game. The rest of its code and words come when they are wanted. */
export interface Cover extends Descriptor {
  /** For the home page. */
  cards: Card[];
}

export interface Game extends Descriptor {
  /** The few cards that a newcomer must learn first, high to low. */
  topTrumps(options: Options): Card[];
  chapters: Chapter[];
  /** A trick's points go into the score as it is taken, and not at the deal's end. */
  scoresAtOnce?: boolean;
  /** The most cards in one action, if that is more than one. Its tricks are then laid in rows. */
  mostCards?: number;
  /** The calls that have a sound of their own. */
  coups?: string[];
  /** The calls, besides a pass, that risk nothing. Their buttons are the plainer ones. */
  cautious: string[];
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

/** Each seat's side, which is its place in the scores. */
export function sidesAt(game: Descriptor, players: number, options: Options): number[] {
  const sides = Number(options.sides ?? game.sides[players] ?? players);
  return Array.from({ length: players }, (_, seat) => seat % sides);
}

/** A game may word any of the table's messages its own way, as `GAME-MESSAGE`. */
export const inGameWords = (game: string, id: string, args?: Args): string =>
  t(hasWords(`${game}-${id}`) ? `${game}-${id}` : id, args);

/** The score on show, with any points that have gone into it during this deal. */
export function scoresNow({ scoresAtOnce }: Game, scene: Scene, state: Sight): number[] {
  const scores = scoresOn(scene, state);
  if (!scoresAtOnce || scene.moment.stage === "result") return scores;
  return scores.map((score, side) => score + pointsOf(scene, side));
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
  const played = sheet.filter((deal) => !deal.void).length;
  return t("round-deal", {
    deal: Math.max(1, played + (view?.result ? 0 : 1)),
    deals: round?.deals ?? 0,
  });
}

export const plainSuit = ({ plain }: Ladder, suit: Suit): Card[] =>
  plain.flat().filter((card) => suitOf(card) === suit);
