import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { byRank } from "../model/hand-order";
import { latestOf } from "../model/moment";
import { sceneAt } from "../model/scene";
import { Playback } from "./playback";

const laying = (source, card) => ({ cards: [card], source, target: "trick" });
const LED = { seat: 0, action: "KD", transfers: [laying(0, "KD")], winning: 0 };
const TRUMPED = {
  seat: 1,
  action: "5S",
  transfers: [laying(1, "5S"), { cards: ["KD", "5S"], source: "trick", target: "pile:1" }],
  winning: 1,
  won: { why: "only_trump", points: 0 },
};
const SPOILT = { kind: "spoil", scores: [0, 0], next_dealer: 0, match_winner: null };

function view(moves, more = {}) {
  const dealt = ["KD", "2C", "3C", "4C", "AS"];
  const table = { dealer: 1, sides: [0, 1], packets: [2, 3], turn_up: "9S", trick_winners: [] };
  return { seat: 0, dealt, hand: dealt, moves, result: null, to_act: 0, ...table, ...more };
}

function state(deal, seen, more = {}) {
  const table = { pause_ms: 0, pace: "normal", turn_seconds: null, sheet: [], previous_deal: null };
  const seats = [{ bot: null }, { bot: "easy" }];
  return { deal_number: deal, view: seen, you: { seat: 0 }, seats, ...table, ...more };
}

function watching(first, isAway = false) {
  const tempo = () => ({ motion: 1, trickPause: 1000 });
  const playback = new Playback({ tempo, isAway: () => isAway, saw() {} });
  playback.receive(first);
  return playback;
}

const trickOn = (playback) => sceneAt(playback.moment.value).trick.map(({ card }) => card);
const where = (scene, zone) => scene.cards.filter((card) => card.zone === zone);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("cards that arrive together are laid one by one, held, and then gathered", () => {
  const playback = watching(state(1, view([])));
  playback.receive(state(1, view([LED, TRUMPED])));
  expect(trickOn(playback)).toEqual(["KD"]);
  vi.advanceTimersToNextTimer();
  vi.advanceTimersByTime(999);
  expect(trickOn(playback)).toEqual(["KD", "5S"]);
  vi.advanceTimersByTime(1);
  expect(where(sceneAt(playback.moment.value), "pile").map(({ seat }) => seat)).toEqual([1, 1]);
});

test("a hidden tab keeps up without pauses", () => {
  const playback = watching(state(1, view([])), true);
  playback.receive(state(1, view([LED, TRUMPED])));
  expect(playback.moment.value).toMatchObject({ step: 2, gathered: true });
});

test.each([
  ["alone, the next deal waits for the player", "easy", 1],
  ["in company, the next deal goes on under it", null, 2],
])("a result is shown even if its deal's last state never came: %s", (_, bot, dealOnShow) => {
  const company = { seats: [{ bot: null }, { bot }] };
  const playback = watching(state(1, view([LED]), company));
  playback.receive(state(2, view([]), { ...company, sheet: [{ deal_number: 1, result: SPOILT }] }));
  vi.runAllTimers();
  expect([playback.result.value.result, playback.moment.value.deal]).toEqual([SPOILT, dealOnShow]);
  playback.dismissResult();
  vi.runAllTimers();
  expect([playback.result.value, playback.moment.value.deal]).toEqual([null, 2]);
});

const VOID = { ...SPOILT, kind: "redeal" };
const SHEET = [SPOILT, VOID].map((result, at) => ({ deal_number: at + 1, result }));
const AFTER_A_VOID_DEAL = { sheet: SHEET, previous_deal: SHEET[1] };

test.each([
  ["on show", () => vi.runAllTimers()],
  ["still to come", () => {}],
])("alone, a result that is %s outlasts a void deal, which is told after it", (_, wait) => {
  const playback = watching(state(1, view([])));
  playback.receive(state(1, view([LED, TRUMPED], { result: SPOILT }), { sheet: [SHEET[0]] }));
  wait();
  playback.receive(state(3, view([]), AFTER_A_VOID_DEAL));
  vi.runAllTimers();
  expect([playback.result.value.result, playback.moment.value.deal]).toEqual([SPOILT, 1]);
  playback.dismissResult();
  vi.runAllTimers();
  expect([playback.result.value.result, playback.moment.value.deal]).toEqual([VOID, 3]);
});

test.each([
  ["in company", null, SPOILT],
  ["from the middle of a deal", "easy", null],
])("a page that has missed a whole deal skips to the present: %s", (_, bot, result) => {
  const company = { seats: [{ bot: null }, { bot }] };
  const playback = watching(state(1, view([LED], { result }), company));
  playback.receive(state(3, view([]), { ...company, ...AFTER_A_VOID_DEAL }));
  expect(playback.moment.value).toMatchObject({ deal: 3, stage: "play" });
  expect(playback.result.value.result).toEqual(VOID);
});

test("a void first deal has its lot and its dealing before its result", () => {
  const ended = { deal_number: 1, result: VOID };
  const fresh = { pause_ms: 4000, sheet: [ended], previous_deal: ended };
  const playback = watching(state(1, view([], { result: VOID }), fresh));
  expect([playback.moment.value.stage, playback.result.value]).toEqual(["lots", null]);
  vi.runAllTimers();
  expect([playback.moment.value.stage, playback.result.value]).toEqual(["result", ended]);
});

test("an opponent's robbing takes the turn-up out of sight, and keeps their five cards", () => {
  const transfers = [
    { cards: ["??"], source: 1, target: "discard", face_down: true },
    { cards: ["9S"], source: "turn_up", target: 1 },
  ];
  const scene = sceneAt(latestOf(1, view([{ seat: 1, action: "rob:??", transfers }])));
  const theirs = where(scene, "hand").filter(({ seat }) => seat === 1);
  expect(theirs.map(({ card }) => card)).toEqual(Array(5).fill("??"));
  expect([where(scene, "turn_up").length, where(scene, "discard").length]).toEqual([0, 1]);
});

test("a hand is held trumps first, with red and black suits in turn", () => {
  const ladder = { trumps: ["5H", "JH"], plain: [["KC", "2C"], ["KD"], ["KS"]] };
  expect(byRank(["2C", "KS", "JH", "KD", "KC", "5H"], ladder)).toEqual([
    "5H",
    "JH",
    "KC",
    "2C",
    "KD",
    "KS",
  ]);
});

test("the shuffle and the deal can be skipped, and the play that follows keeps its pace", () => {
  const playback = watching(state(1, view([]), { pause_ms: 4000 }));
  playback.receive(state(1, view([LED, TRUMPED])));
  expect(playback.moment.value.stage).toBe("lots");
  playback.skipDealing();
  playback.skipDealing();
  expect(playback.moment.value).toMatchObject({ stage: "play", step: 1 });
});
