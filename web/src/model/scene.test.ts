/** The scene follows a game that the client has never heard of: the toy in tests/toy/. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { holdOf, latestOf } from "./moment";
import { sceneAt } from "./scene";

const file = new URL("../../../tests/toy/views.json", import.meta.url);
const [playedOut, shown] = JSON.parse(readFileSync(file, "utf8"));

const at = (view, step, gathered = true) => ({ deal: 1, view, stage: "play", step, gathered });
const cardsIn = (scene, zone, seat?) =>
  scene.cards
    .filter((each) => each.zone === zone && each.seat === (seat ?? each.seat))
    .map(({ card }) => card)
    .sort();

test.each([
  ["played out", playedOut],
  ["shown", shown],
])(
  "at each step of a deal that is %s, every seat sees the table as the rules have it",
  (_, deal) => {
    for (const view of deal.views)
      for (const [step, { hands, trick }] of deal.steps.entries()) {
        const scene = sceneAt(at(view, step));
        expect(scene.trick.map(({ seat, card }) => [seat, card])).toEqual(trick);
        for (const [seat, hand] of hands.entries()) {
          const seen = seat === view.seat ? [...hand].sort() : hand.map(() => "??");
          expect(cardsIn(scene, "hand", seat)).toEqual(seen);
        }
      }
  },
);

test("the stock and then the turn-up are drawn, until every card is in a pile", () => {
  const [view] = playedOut.views;
  const [first, last] = [sceneAt(at(view, 0)), sceneAt(latestOf(1, view))];
  expect([cardsIn(first, "pack").length, cardsIn(first, "turn_up")]).toEqual([14, [view.turn_up]]);
  expect(last.cards.map(({ zone }) => zone)).toEqual(Array(24).fill("pile"));
  expect(last.tricks.map(({ winner }) => winner)).toEqual(view.trick_winners);
});

test("a won trick lies on the table, and nobody draws, until it is gathered", () => {
  const [view] = playedOut.views;
  const step = view.moves.findIndex(({ won }) => won) + 1;
  const [lying, gathered] = [sceneAt(at(view, step, false)), sceneAt(at(view, step))];
  const size = playedOut.tricks[0].length;
  expect([lying.isWon, lying.turn, lying.trick.length]).toEqual([true, null, size]);
  expect([cardsIn(lying, "pack").length, cardsIn(gathered, "pack").length]).toEqual([
    14,
    14 - size,
  ]);
  expect(holdOf(lying.moment, { motion: 1, trickPause: 1234 })).toBe(1234);
});

test.each([playedOut, shown])("thrown cards are turned over only by the last move", (deal) => {
  const view = deal.views[3];
  const taken = (step) =>
    sceneAt(at(view, step)).tricks.map(({ plays }) => plays.map(({ card }) => card));
  expect(taken(view.moves.length - 1).flat()).toContain("??");
  expect(taken(view.moves.length)).toEqual(deal.tricks);
});
