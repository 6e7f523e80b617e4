import { expect, test } from "vitest";
import { cardsIn } from "./cards";
import { isWasteful, toggled, usesOf } from "./selection";

// The legal actions with 7H 8C 9C TS in hand, and then with four clubs.
const LEADS = cardsIn("7H 8C 9C TS 8C+9C");
const ANSWERS = cardsIn(
  "7H+TS throw:7H+8C throw:7H+9C throw:7H+TS throw:8C+9C throw:8C+TS throw:9C+TS",
);
const SEIZE = "seize:7C+8C+9C+KC";
const MAY_SEIZE = ["KC", ...cardsIn("7C 8C 9C KC").map((card) => `throw:${card}`), SEIZE, "bura"];

test("the picked cards fit their actions in any order, and a play comes first", () => {
  expect(usesOf([...ANSWERS].reverse(), ["TS", "7H"]).fitting).toEqual(["7H+TS", "throw:7H+TS"]);
  expect(usesOf(ANSWERS, ["9C", "8C"]).fitting).toEqual(["throw:8C+9C"]);
});

test("cards that fit nothing are too few, too many, or of no use together", () => {
  const missing = (actions, cards) => usesOf(actions, cardsIn(cards)).missing;
  expect([missing(ANSWERS, "TS"), missing(ANSWERS, "TS 7H 8C")]).toEqual([1, -1]);
  expect(usesOf(LEADS, ["7H", "8C"])).toMatchObject({ fitting: [], missing: 0, wanted: 0 });
  expect(missing(cardsIn("AC AD AH AS AC+AD+AH+AS"), "AC AD")).toBe(2);
});

test("a call with the whole hand, or with no card, needs no picking and changes no count", () => {
  expect(usesOf(MAY_SEIZE, [])).toMatchObject({ outright: [SEIZE, "bura"], wanted: 1 });
  expect(usesOf(MAY_SEIZE, ["7C", "8C"]).missing).toBe(-1);
});

test("cards need no picking only where there is no choice of them", () => {
  expect(usesOf(["7H+TS", "throw:7H+TS"], []).fitting).toHaveLength(2);
  expect(usesOf(cardsIn("8C 9C 8C+9C"), []).fitting).toEqual([]);
});

test("a card toggles, and takes another's place where only one will do", () => {
  expect(toggled(ANSWERS, ["TS"], "7H")).toEqual(["TS", "7H"]);
  expect(toggled(ANSWERS, ["TS", "7H"], "TS")).toEqual(["7H"]);
  expect(toggled(cardsIn("throw:7H throw:TS"), ["TS"], "7H")).toEqual(["7H"]);
  expect(toggled(MAY_SEIZE, ["7C"], "8C")).toEqual(["7C", "8C"]);
});

test("only giving up cards that could be played is wasteful", () => {
  const wasteful = (actions) => actions.filter((action) => isWasteful(actions, action));
  expect([wasteful(ANSWERS), wasteful(MAY_SEIZE)]).toEqual([["throw:7H+TS"], ["throw:KC"]]);
});
