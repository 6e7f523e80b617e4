import { expect, test } from "vitest";
import { actionWith, questionOf } from "./question";

const MAY_ROB = ["AS", "2H", "rob:AS", "rob:2H", "rob:7D"];

test("a card that could be played or given up is given up, until robbing is waived", () => {
  const [asked, waived] = [false, true].map((isWaived) => questionOf(MAY_ROB, "play", isWaived));
  expect([actionWith(asked, "2H"), asked.buttons]).toEqual(["rob:2H", ["pass"]]);
  expect([actionWith(waived, "2H"), waived.buttons]).toEqual(["2H", ["rob"]]);
  expect(actionWith(waived, "7D")).toBeUndefined();
});

test("a question that the rules must have answered cannot be waived", () => {
  expect(questionOf(["decline", "accept:9H"], "answer", true)).toEqual({
    verb: "accept",
    inHand: ["accept:9H"],
    buttons: ["decline"],
    words: "ask-answer",
  });
});
