/** Dealing a match again from its revealed secret. Over plain HTTP there is no WebCrypto to use. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Card } from "../../model/cards";
import type { Dealing, Position } from "../../model/dealing";
import type { Schemas } from "../../platform/api/types";

type MatchRecord = Pick<Schemas["Record"], "shuffle" | "deals" | "round"> & {
  players: { from_deal?: number }[];
};

/** What this browser noted before it joined. */
export interface Seen {
  commitment?: unknown;
  entropy?: unknown;
}

export type Verdict =
  | { kind: "proved" | "unseen" | "latecomer" | "duplicate" | "no-deals" }
  | { kind: "other-secret" | "other-commitment" | "no-entropy" }
  | { kind: "other-deal"; deal: number };

const DEALINGS = import.meta.glob<Dealing>("../../games/*/dealing.ts", {
  import: "dealing",
  eager: true,
});

const sign = (key: Uint8Array, text: string): Uint8Array => hmac(sha256, key, utf8ToBytes(text));

function inSignedOrder<Thing>(key: Uint8Array, prefix: string | number, things: Thing[]): Thing[] {
  const signed = things.map((thing) => ({
    thing,
    hash: bytesToHex(sign(key, `${prefix}|${thing}`)),
  }));
  return signed.sort((one, other) => (one.hash < other.hash ? -1 : 1)).map(({ thing }) => thing);
}

/** Takes the hands off the top of the pack. */
function dealOut(pack: Card[], packets: number[], seats: number, dealer: number): Card[][] {
  const hands = Array.from({ length: seats }, (): Card[] => []);
  for (const packet of packets)
    for (let step = 1; step <= seats; step++)
      hands[(dealer + step) % seats]?.push(...pack.splice(0, packet));
  return hands;
}

/** The number of the first deal that does not follow from the key, or 0. */
function firstFalseDeal(
  key: Uint8Array,
  seats: number,
  deals: Position[],
  { game, options }: Position,
  firstBoard?: number | null,
): number {
  const dealing = DEALINGS[`../../games/${game}/dealing.ts`];
  if (!dealing) return 1;
  const [firstDealer] = inSignedOrder(key, "dealer", [...Array(seats).keys()]);
  const dealt = (number: number, dealer: number): [Card[][], Card[]] => {
    const pack = inSignedOrder(key, number, dealing.pack(options));
    const hands = dealOut(pack, dealing.packets(options), seats, dealer);
    const isVoid = firstBoard && dealing.isVoid?.({ options, dealer, hands });
    return isVoid ? dealt(number + 1000, dealer) : [hands, pack];
  };
  const isFalse = (deal: Position, done: number): boolean => {
    const [last, number] = [deals[done - 1], (firstBoard ?? 1) + done];
    const inTurn = last ? dealing.nextDealer(deals.slice(0, done), last, deal) : firstDealer;
    if (deal.dealer !== (firstBoard ? (number - 1) % seats : inTurn)) return true;
    const [hands, rest] = dealt(number, deal.dealer);
    const due = [hands, dealing.undealt?.(rest) ?? {}];
    return (
      JSON.stringify(due) !==
      JSON.stringify([deal.hands, { turn_up: deal.turn_up, stock: deal.stock }])
    );
  };
  return deals.findIndex(isFalse) + 1;
}

function commitmentTo(secret: string): string | null {
  return /^[0-9a-f]{64}$/.test(secret) ? bytesToHex(sha256(hexToBytes(secret))) : null;
}

export function verify({ shuffle, deals, players, round }: MatchRecord, seen: Seen): Verdict {
  if (commitmentTo(shuffle.secret) !== shuffle.commitment) return { kind: "other-secret" };
  if (seen.commitment && seen.commitment !== shuffle.commitment)
    return { kind: "other-commitment" };
  if (!deals[0]) return { kind: "no-deals" };
  const key = sign(hexToBytes(shuffle.secret), `kozyr-shuffle-1|${shuffle.entropy.join("|")}`);
  const deal = firstFalseDeal(key, players.length, deals, deals[0], round?.first_board);
  if (deal) return { kind: "other-deal", deal };
  if (round?.first_board) return { kind: "duplicate" };
  if (!seen.commitment || !seen.entropy) return { kind: "unseen" };
  if (shuffle.entropy.some((each) => each === seen.entropy)) return { kind: "proved" };
  return { kind: players.some(({ from_deal }) => from_deal) ? "latecomer" : "no-entropy" };
}
