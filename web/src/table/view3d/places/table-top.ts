/** The table's outline on the screen, drawn to fit the players, and the spots on it that stay free. */

import {
  type Box,
  between,
  bottomOf,
  leftOf,
  overlap,
  type Point,
  rightOf,
  topOf,
} from "../../layout/geometry";
import type { Layout, Stand } from "../../layout/layout";
import type { Viewpoint } from "../viewpoint";

export interface Top {
  far: number;
  near: number;
  halfWidthAt(y: number): number;
}

/** How much of the true narrowing with distance is kept. A crowd down each side leaves little. */
const TAPERS = [1, 0.6, 0.3, 0];
const CORNERS = [0.15, 0.3, 0.5, 0.7];
/** Of its height, from a figure's middle to the table's edge. */
const ELBOW = 0.2;

function ends(
  { stands = [], slots, table, stage }: Layout,
  viewpoint: Viewpoint,
): [number, number] {
  const waists = stands.flatMap((stand) => (stand ? stand.y - 2 : []));
  const far = Math.min(
    ...(waists.length > 0 ? waists : [topOf(table)]),
    ...slots.map(({ y }) => y),
  );
  return [far, viewpoint.pitch > 60 ? bottomOf(table) : stage.height * 1.6];
}

/** How far out the table reaches there: to the figure's elbow, and under the cards before it. */
function edgeBy({ x, y, height }: Stand, { cloth, slots }: Layout): { y: number; out: number } {
  const abreast = slots.filter((slot) => Math.abs(slot.y - y) < slot.height / 2);
  const cards = abreast.map((slot) => Math.abs(slot.x - cloth.x) + slot.width / 2 + 4);
  return { y, out: Math.max(Math.abs(x - cloth.x) - height * ELBOW, ...cards) };
}

/** Of those that leave every figure outside, the one that comes closest to them all. */
export function topOfTable(layout: Layout, viewpoint: Viewpoint, roundness: number): Top {
  const { cloth, table, stands = [] } = layout;
  const [far, near] = ends(layout, viewpoint);
  const unitsAt = (y: number) => viewpoint.unitsAt(viewpoint.spot({ x: cloth.x, y }));
  const beside = stands.flatMap((stand) =>
    stand && stand.y > far + 8 ? edgeBy(stand, layout) : [],
  );
  const fitted = TAPERS.flatMap((taper) =>
    [roundness, ...CORNERS.filter((corner) => corner > roundness)].map((corner) => {
      const deep = corner * Math.min(cloth.width, cloth.height) * 0.4;
      const shareAt = (y: number) => {
        const into = Math.max(0, 1 - Math.min(y - far, near - y) / deep);
        return (
          (1 + taper * (unitsAt(far) / unitsAt(y) - 1)) *
          (1 - corner * (1 - Math.sqrt(Math.max(0, 1 - into ** 2))))
        );
      };
      const widest = (table.width * 0.52) / shareAt(cloth.y);
      const half = Math.min(widest, ...beside.map(({ y, out }) => out / shareAt(y)));
      const gaps = beside.reduce((sum, { y, out }) => sum + out - half * shareAt(y), 0);
      return {
        misfit: gaps + 20 * corner - 40 * taper,
        halfWidthAt: (y: number) => half * shareAt(y),
      };
    }),
  );
  const { halfWidthAt } = fitted.reduce((best, each) => (each.misfit < best.misfit ? each : best));
  return { far, near, halfWidthAt };
}

/** Down the right side and up the left. The points are closer at the ends, where it curves. */
export function outlineOf({ far, near, halfWidthAt }: Top, middle: number): Point[] {
  const heights = Array.from(
    { length: 49 },
    (_, at) => far + ((near - far) * (1 - Math.cos((at * Math.PI) / 48))) / 2,
  );
  const side = (sign: number) => heights.map((y) => ({ x: middle + sign * halfWidthAt(y), y }));
  return [...side(1), ...side(-1).reverse()];
}

/** What lies within the trick's cards. */
export function ringOf({ slots }: Layout): Box {
  const [across, down] = [slots.map(({ x }) => x), slots.map(({ y }) => y)];
  return between(Math.min(...across), Math.min(...down), Math.max(...across), Math.max(...down));
}

/**
 * The box of this size nearest to `wish` that is on the table, and where no card or button comes.
 * The table narrows with distance, so what lies flat is measured `rise` above its middle.
 */
export function freeSpot(layout: Layout, top: Top, wish: Box, taken: Box[], rise = 0): Box | null {
  const { cloth, stage, slots, rows, stock, piles, places, prompt, hand } = layout;
  const busy = [
    ...slots,
    ...(rows ? [rows] : []),
    stock,
    ...(piles ?? []),
    ...places,
    prompt,
    hand,
    ...taken,
  ];
  const isFree = (box: Box) =>
    Math.abs(box.x - cloth.x) + box.width / 2 + 8 < top.halfWidthAt(box.y - rise) &&
    leftOf(box) > 2 &&
    rightOf(box) < stage.width - 2 &&
    !busy.some((other) => overlap(box, other, 2));
  const away = ({ x, y }: Point) => Math.hypot(x - wish.x, y - wish.y);
  let best: Box | null = null;
  for (let y = top.far + wish.height / 2; y < topOf(hand); y += 8)
    for (let x = 0; x < stage.width; x += 8)
      if ((!best || away({ x, y }) < away(best)) && isFree({ ...wish, x, y }))
        best = { ...wish, x, y };
  return best;
}
