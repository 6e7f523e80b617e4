/** What one person can do about their tie with another. */

import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { justBlocked } from "../chat/chat-log";

export type Acquaintance = Schemas["Acquaintance"];
export type Tie = Acquaintance["tie"];
type Change = Schemas["NewTie"]["change"];

const OFFERS: Record<Tie, Record<string, Change>> = {
  none: { ask: "befriend" },
  asked: { withdraw: "unfriend" },
  asking: { accept: "befriend", decline: "unfriend", block: "block" },
  friend: { part: "unfriend" },
  blocked: { unblock: "unblock" },
};

export async function changeTie(person: string, change: Change): Promise<void> {
  await post("/api/web/people/{person_id}/tie", { path: { person_id: person }, body: { change } });
  justBlocked.value = { ...justBlocked.peek(), [person]: change === "block" };
}

export function tieActions(
  person: string,
  tie: Tie,
  then: () => unknown,
): Record<string, () => unknown> {
  const offers = Object.entries(OFFERS[tie]);
  return Object.fromEntries(
    offers.map(([words, change]) => [
      t(`tie.${words}`),
      () => changeTie(person, change).then(then),
    ]),
  );
}

const NEAREST_FIRST = ["online", "at_table", "away"];

export const friendsIn = (circle: Acquaintance[]): Acquaintance[] =>
  NEAREST_FIRST.flatMap((where) => circle.filter(({ whereabouts }) => whereabouts === where));
