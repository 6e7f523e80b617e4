/** How long a match takes, from the deals that bots needed (benchmarks/match_lengths.py). */

import measured from "./lengths.json";

const SECONDS_A_CARD = 1.4;
/** Dealing, watching each trick, and reading the result. */
const SECONDS_A_DEAL = 15;

export function minutes(players: number, target: number): number {
  const { cardsPerDeal, deals } = measured[String(players) as keyof typeof measured];
  const stakes = Math.ceil(target / (players - 1));
  const known = Math.min(stakes, deals.length);
  const needed = ((deals[known - 1] ?? 1) * stakes) / known;
  return Math.max(1, Math.round((needed * (cardsPerDeal * SECONDS_A_CARD + SECONDS_A_DEAL)) / 60));
}

/** The whole number of stakes that comes nearest to the time wanted. */
export function target(players: number, wanted: number): number {
  const targets = Array.from({ length: 60 }, (_, at) => (at + 1) * (players - 1));
  const miss = (each: number) => Math.abs(minutes(players, each) - wanted);
  return targets.reduce((best, each) => (miss(each) < miss(best) ? each : best));
}
