/** The layout for 3D. The figures and the room get whatever the trick can spare. */

import { type Box, between, bottomOf, clamp, leftOf, type Point, rightOf, topOf } from "./geometry";
import { type Layout, layOut, type Space, type Stand } from "./layout";
import type { Place } from "./seats";

const MOST_HEADROOM = 0.22;
const STEPS = 8;
/** From here on the trick is so large in 2D that it can give up a little. */
const LARGE_SCREEN = 560;
/** A figure's width, as a share of its height. */
const GIRTH = 0.6;
/** Figures differ by no more, or the far ones would seem to be the near ones. */
const TALLER = 1.35;

export const tallestFigure = ({ width, height }: Box): number =>
  clamp(Math.min(width * 0.31, height * 0.26), 60, 200);

/** The part of a plate that has the name: see plates.css. */
function labelOf(place: Place): Box {
  const [left, top, right, bottom] = place.shape === "tall" ? [0, 35, 0, 8] : [16, 1, 36, 10];
  const { scale } = place;
  return between(
    leftOf(place) + left * scale,
    topOf(place) + top * scale,
    rightOf(place) - right * scale,
    bottomOf(place) - bottom * scale,
  );
}

/** As tall as it can be with its head in view and under no name. */
function standAt(waist: Point, labels: Box[], stage: Box): Stand {
  const most = Math.min(tallestFigure(stage), waist.y * 1.04);
  const above = labels.filter((label) => bottomOf(label) < waist.y - 12);
  const clear = above.map((label) =>
    Math.max(waist.y - bottomOf(label), (2 * Math.abs(label.x - waist.x) - label.width) / GIRTH),
  );
  const height = Math.min(most, ...clear);
  return { x: clamp(waist.x, height * 0.42, stage.width - height * 0.42), y: waist.y, height };
}

/** Behind its name, or on a wide plate beside it, where there is more room. */
function standOf(place: Place, labels: Box[], stage: Box): Stand {
  const label = labelOf(place);
  const behind = standAt({ x: label.x, y: topOf(label) + 2 }, labels, stage);
  if (place.shape === "tall") return behind;
  const others = labels.filter(({ x, y }) => x !== label.x || y !== label.y);
  const beside = standAt(
    { x: rightOf(place) - 15 * place.scale, y: bottomOf(place) + 6 },
    others,
    stage,
  );
  const height = Math.min(beside.height, 1.25 * place.height);
  return height > behind.height ? { ...beside, height } : behind;
}

function withStands(layout: Layout): Layout {
  const others = layout.places.slice(1);
  const stands = others.map((place) => standOf(place, others.map(labelOf), layout.stage));
  const most = TALLER * Math.min(...stands.map(({ height }) => height));
  return {
    ...layout,
    stands: [null, ...stands.map((stand) => ({ ...stand, height: Math.min(most, stand.height) }))],
  };
}

const trickWidth = ({ rows, slots }: Layout): number => rows?.cardWidth ?? slots[0]?.width ?? 0;

function isAsLegible(layout: Layout, flat: Layout): boolean {
  const share = Math.min(flat.stage.width, flat.stage.height) < LARGE_SCREEN ? 1 : 0.78;
  const plate = ({ places }: Layout) => places[1]?.scale ?? 1;
  return trickWidth(layout) >= share * trickWidth(flat) && plate(layout) >= plate(flat);
}

/** Open hands take the figures' room. From above there is no room to see behind the table. */
export function seatedLayout(space: Space, isFromAbove: boolean): Layout {
  const flat = layOut(space);
  if (space.hasOpenHands) return flat;
  for (let step = isFromAbove ? 0 : STEPS; step > 0; step--)
    for (const sitsHigh of space.seats === 4 && space.height > space.width
      ? [true, false]
      : [false]) {
      const layout = layOut(space, {
        headroom: (space.height * MOST_HEADROOM * step) / STEPS,
        sitsHigh,
      });
      if (isAsLegible(layout, flat)) return withStands(layout);
    }
  return withStands(flat);
}
