import { expect, test } from "vitest";
import { anyOverlap, bottomOf, leftOf, rightOf, topOf } from "./geometry";
import { CARD_SCALES, FINGER, layOut } from "./layout";
import { pitchOf } from "./poses";

// What is left of each screen for the stage.
const STAGES =
  "360x480 360x592 390x700 412x820 574x360 600x300 778x350 768x976 688x720 1030x600 1584x1000";
const KOZEL = { seats: 4, handSize: 8, hasStock: false };
const PENKI = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((seats) => ({ seats, handSize: 5, hasStock: true }));

const LAID_OUT = STAGES.split(" ").flatMap((stage) => {
  const [width, height] = stage.split("x").map(Number);
  const tables = [KOZEL, ...PENKI].flatMap((table) =>
    [{ cardScale: 1 }, { cardScale: CARD_SCALES.large }, { cardScale: 1, hasOpenHands: true }].map(
      (look) => ({ ...table, ...look }),
    ),
  );
  return tables.map((table) => {
    const space = { width, height, textScale: 1, ...table };
    const layout = layOut(space);
    const { places, slots, stock, piles, prompt, hand } = layout;
    const onCloth = [
      ...places.slice(1),
      ...slots,
      ...(space.hasStock ? [stock] : []),
      ...(piles ?? []),
    ];
    return { space, layout, onCloth, foot: [places[0], prompt, hand] };
  });
});

const spacesWhere = (isWrong) => LAID_OUT.filter(isWrong).map(({ space }) => JSON.stringify(space));

test("nothing on the cloth overlaps anything else, at any size of table or screen", () => {
  expect(
    spacesWhere(({ onCloth, foot }) => foot.some((box) => anyOverlap([box, ...onCloth], -0.01))),
  ).toEqual([]);
});

test("everything is on the screen", () => {
  const margin = (box, { width, height }) =>
    Math.min(leftOf(box), topOf(box), width - rightOf(box), height - bottomOf(box));
  expect(
    spacesWhere(({ space, onCloth, foot }) =>
      [...onCloth, ...foot].some((box) => margin(box, space) < -0.01),
    ),
  ).toEqual([]);
});

test("every card of a full hand shows a finger's width", () => {
  expect(spacesWhere(({ space, layout }) => pitchOf(layout, space.handSize) < FINGER)).toEqual([]);
});

test("played cards stay large enough to read", () => {
  expect(
    spacesWhere(
      ({ space, layout }) =>
        space.cardScale === 1 && layout.slots[0].width < (space.hasStock ? 30 : 50),
    ),
  ).toEqual([]);
});

test("no plate shrinks as the text grows, and none comes to overlap a card", () => {
  expect(
    spacesWhere(({ space, layout }) => {
      const { places, slots } = layOut({ ...space, textScale: 2 });
      const hasShrunk = places.some(({ scale }, at) => scale < layout.places[at].scale);
      return hasShrunk || anyOverlap([...places.slice(1), ...slots], -0.01);
    }),
  ).toEqual([]);
});

const IN_ROWS = STAGES.split(" ").flatMap((stage) =>
  [2, 3, 4].flatMap((seats) =>
    [{}, { textScale: 2 }, { cardScale: CARD_SCALES.large }, { hasOpenHands: true }].map((look) => {
      const [width, height] = stage.split("x").map(Number);
      const table = { seats, handSize: 4, hasStock: true, mostCards: 4 };
      return { width, height, cardScale: 1, textScale: 1, ...table, ...look };
    }),
  ),
);

test("four sets of four and the stock lie clear of everything, and can be read", () => {
  const isWrong = (space) => {
    const { places, rows, stock, piles, prompt, hand } = layOut(space);
    const onCloth = [...places.slice(1), rows, stock, ...(piles ?? [])];
    const isCrowded = [places[0], prompt, hand].some((box) => anyOverlap([box, ...onCloth], -0.01));
    return isCrowded || rows.cardWidth < (space.height < 500 ? 34 : 40);
  };
  expect(
    IN_ROWS.filter(isWrong).map((space) =>
      [space, layOut(space).rows.cardWidth].map((each) => JSON.stringify(each)).join(),
    ),
  ).toEqual([]);
});

test("the players sit clockwise from the viewer's left", () => {
  const [, left, across, right] = LAID_OUT[0].layout.places;
  expect([left.x < across.x, across.x < right.x, across.y < left.y]).toEqual([true, true, true]);
});
