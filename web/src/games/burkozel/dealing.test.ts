import { expect, test } from "vitest";
import { dealing } from "./dealing";

/** Of three, after a deal in which seat 0 led. */
function nextDealer(actions) {
  const last = { dealer: 2, hands: [[], [], []], actions: actions.split(" ") };
  return dealing.nextDealer([last], last, last);
}

test.each([
  ["the leader, if nobody beats", "7S throw:6D throw:7D", 0],
  ["the last to beat", "7S 8S throw:7D", 1],
  ["the winner of the last trick", "7S 8S throw:7D 6C throw:8D 7C", 0],
  ["a seizer, once all have answered afresh", "7S 8S seize:6C+7C+8C+9C throw:?? throw:??", 2],
  ["whoever shows bura", "7S 8S throw:7D 6C bura", 2],
])("the next deal is led by %s", (_, actions, leader) => {
  expect((nextDealer(actions) + 1) % 3).toBe(leader);
});
