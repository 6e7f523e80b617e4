import { expect, test } from "vitest";
import { GAMES } from "../../games/games";
import { lineOf, pupilsCards } from "../../model/lesson";
import { isOnTheLine, lessonIn } from "./lessons";
import { Teacher } from "./teacher";

const kozel = lessonIn("kozel");
const REDEAL = { kind: "redeal", scores: [0, 2] };

/** The Kozel lesson's table, after these actions of a deal. */
function state(deal, actions) {
  const dealt = pupilsCards(kozel.exercises[deal - 1]);
  const view = { seat: 0, dealt, actions, moves: actions.map((action) => ({ action })) };
  return { deal_number: deal, status: "playing", view, sheet: [{}, { result: REDEAL }] };
}

const onLine = (deal, played) => state(deal, lineOf(kozel.exercises[deal - 1]).slice(0, played));

test("every game has a lesson", () => {
  expect(GAMES.filter(({ id }) => !lessonIn(id))).toEqual([]);
});

test("a page that opens in mid-deal goes back to the pupil's last card, and no further", () => {
  const opening = new Teacher(kozel).openingAfter(0, onLine(1, 15));
  expect(opening.view.moves[opening.step - 1].action).toBe("QS");
});

test("an exercise that begins at its last trick is not played through from the deal", () => {
  const teacher = new Teacher(kozel);
  expect(teacher.stepAt(teacher.openingAfter(3, onLine(4, 35))).id).toBe("level");
});

test("the four queens are shown once, though the server has dealt again", () => {
  const teacher = new Teacher(kozel);
  const { deal, view } = teacher.openingAfter(1, onLine(3, 2));
  expect([deal, view.dealt.slice(0, 4), view.result]).toEqual([
    2,
    ["QC", "QS", "QH", "QD"],
    REDEAL,
  ]);
  expect(teacher.openingAfter(2, onLine(3, 2)).deal).toBe(3);
});

test("there is no teacher where the cards or the play are not the lesson's", () => {
  const offered = state(3, ["pass", "offer:??"]);
  expect(isOnTheLine(kozel, offered)).toBe(true);
  expect(isOnTheLine(kozel, state(3, ["pass", "offer:??", "decline"]))).toBe(false);
  expect(isOnTheLine(kozel, { ...state(3, []), deal_number: 1 })).toBe(false);
});
