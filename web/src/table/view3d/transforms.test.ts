import { Vector3 } from "three";
import { expect, test } from "vitest";
import { CARD_SHAPE } from "../../model/cards";
import { layOut } from "../layout/layout";
import { seatedLayout } from "../layout/seated";
import { topOfTable } from "./places/table-top";
import { Quality } from "./quality";
import { transformOf } from "./transforms";
import { Viewpoint } from "./viewpoint";

/** What the bar leaves of 360 by 640, held either way. */
const STAGES = [
  { width: 360, height: 592 },
  { width: 574, height: 360 },
];
const TABLES = [
  { seats: 4, handSize: 9, hasStock: false },
  { seats: 4, handSize: 8, hasStock: false },
  ...[2, 3, 4].map((seats) => ({ seats, handSize: 4, hasStock: true, mostCards: 4 })),
  ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((seats) => ({ seats, handSize: 5, hasStock: true })),
];
const CASES = STAGES.flatMap((stage) =>
  TABLES.flatMap((table) =>
    (["seat", "low", "above"] as const).map((camera) => ({
      camera,
      ...stage,
      ...table,
      hasOpenHands: false,
      cardScale: 1,
      textScale: 1,
    })),
  ),
);

/** Where cards of the trick may lie, at their smallest. */
function trickOn({ slots, rows }) {
  if (!rows) return slots;
  const corners = [-0.4, 0.4].flatMap((x) => [-0.35, 0.35].map((y) => [x, y]));
  return corners.map(([x, y]) => ({
    x: rows.x + x * rows.width,
    y: rows.y + y * rows.height,
    width: rows.cardWidth,
  }));
}

test.each(CASES)(
  "$seats seats, $handSize cards, $width wide, from $camera",
  ({ camera, ...space }) => {
    const layout = seatedLayout(space, camera === "above");
    const [viewpoint, [{ width: flat }]] = [new Viewpoint(layout, camera), trickOn(layOut(space))];
    for (const slot of trickOn(layout)) {
      const card = { ...slot, zone: "trick", turn: 0, layer: 150 };
      const { position, quaternion, width } = transformOf(card, true, layout, viewpoint);
      const seen = (x, y) => {
        const spot = new Vector3(x - 0.5, CARD_SHAPE / 2 - y, 0)
          .multiplyScalar(width)
          .applyQuaternion(quaternion)
          .add(position)
          .project(viewpoint.camera);
        return new Vector3((spot.x * space.width) / 2, (spot.y * space.height) / 2);
      };
      // The index, and then the whole card, which must not grow over its neighbours.
      expect(seen(0, 0).distanceTo(seen(0.3, 0))).toBeGreaterThanOrEqual(0.3 * flat);
      expect(seen(0, 0).distanceTo(seen(0, 0.4))).toBeGreaterThanOrEqual(0.4 * flat);
      expect(seen(0.5, 0).distanceTo(seen(0.5, CARD_SHAPE))).toBeLessThan(
        1.2 * CARD_SHAPE * slot.width,
      );
    }
    const top = topOfTable(layout, viewpoint, 0.3);
    for (const { x, y } of layout.slots)
      expect(Math.abs(x - layout.cloth.x)).toBeLessThan(top.halfWidthAt(y + 12) + 12);
    expect(Math.min(...layout.stands.slice(1).map(({ height }) => height))).toBeGreaterThan(28);
  },
);

test("a device steps down only if most of its frames are slow, and no further than the last step", () => {
  const quality = new Quality();
  const draw = (frames, wait) => Array.from({ length: frames }, (_, at) => quality.note(wait(at)));
  expect(draw(64, (at) => (at % 4 ? 16 : 400))).not.toContain(true);
  expect(quality.now.density).toBe(2);
  expect(draw(160, () => 80).filter(Boolean)).toHaveLength(3);
  expect(quality.now).toEqual({ density: 1, figuresMove: false });
});
