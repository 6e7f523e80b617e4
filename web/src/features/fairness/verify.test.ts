import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { dealing } from "../../games/kozel/dealing";
import { verify } from "./verify";

const secret = Buffer.alloc(32);
const commitment = createHash("sha256").update(secret).digest("hex");
const sign = (key, text) => createHmac("sha256", key).update(text).digest();
const key = sign(secret, "kozyr-shuffle-1|ab|||cd");
const options = { cards: 32, low_rank: "7" };
const seen = { commitment, entropy: "cd" };

function deal(number, dealer) {
  const byHash = (one, other) =>
    sign(key, `${number}|${one}`).compare(sign(key, `${number}|${other}`));
  const pack = dealing.pack(options).sort(byHash);
  const hands = [0, 1, 2, 3].map((seat) => pack.filter((_, at) => (dealer + 1 + at) % 4 === seat));
  return { game: "kozel", options, dealer, hands };
}

function record() {
  const first = deal(1, 2);
  const opener = first.hands.findIndex((hand) => hand.includes("AD"));
  return {
    players: [{}, {}, {}, {}],
    shuffle: { commitment, secret: secret.toString("hex"), entropy: ["ab", "", "", "cd"] },
    deals: [first, deal(2, opener), deal(3, (opener + 1) % 4)],
  };
}

test("the documented example is proved to one whose entropy is in it, and to nobody else", () => {
  expect(record().deals[0].hands[0].join(" ")).toBe("AC 8C 7S 8H QD JS JD 8D");
  expect(verify(record(), seen).kind).toBe("proved");
  expect(verify(record(), {}).kind).toBe("unseen");
  expect(verify(record(), { commitment, entropy: "ef" }).kind).toBe("no-entropy");
  const joinedLate = { ...record(), players: [{}, { from_deal: 2 }, {}, {}] };
  expect(verify(joinedLate, { commitment, entropy: "ef" }).kind).toBe("latecomer");
});

test("a record that calls itself a duplicate proves nothing, even with one's entropy in it", () => {
  const picked = { ...record(), deals: [deal(77, 0)], round: { first_board: 77 } };
  expect(verify(picked, seen).kind).toBe("duplicate");
});

test("another commitment or secret fails", () => {
  expect(verify(record(), { ...seen, commitment: "00" }).kind).toBe("other-commitment");
  const forged = record();
  forged.shuffle.secret = "01".repeat(32);
  expect(verify(forged, seen).kind).toBe("other-secret");
});

test.each([
  ["hands are swapped", 2, (deals) => deals[1].hands.reverse()],
  ["a deal is dropped", 2, (deals) => deals.splice(1, 1)],
  ["the lot is ignored", 1, (deals) => deals.splice(0, 1, deal(1, 0))],
  ["a true pack is dealt out of turn", 3, (deals) => deals.splice(2, 1, deal(3, deals[1].dealer))],
])("when %s, deal %i is named", (_, number, alter) => {
  const altered = record();
  alter(altered.deals);
  expect(verify(altered, seen)).toEqual({ kind: "other-deal", deal: number });
});

test("after four queens in one hand, the same player deals again and the A♦ still opens", () => {
  const voided = { options, dealer: 1, hands: [["QC", "QS", "QH", "QD"], ["AD"], [], []] };
  const played = { options, dealer: 1, hands: [["AD"], [], [], []] };
  expect(dealing.nextDealer([voided], voided)).toBe(1);
  expect(dealing.nextDealer([voided, played], played)).toBe(0);
});

test("a duplicate's board is void if it shows no suit, but only where the suit changes", () => {
  const board = { dealer: 3, hands: [["JD", "7C", "QH", "AS"], [], [], []] };
  const isVoid = (rules) => dealing.isVoid({ ...board, options: { ...options, ...rules } });
  expect(isVoid({ trumps: "shown" })).toBe(true);
  expect([isVoid({}), isVoid({ trumps: "shown", cards: 36 })]).toEqual([false, false]);
});
