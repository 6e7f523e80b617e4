export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point, Size {}

/** Where a point of the flat layout appears, once a 3D camera has been moved. */
export type Projection = (point: Point) => Point;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const leftOf = (box: Box): number => box.x - box.width / 2;
export const rightOf = (box: Box): number => box.x + box.width / 2;
export const topOf = (box: Box): number => box.y - box.height / 2;
export const bottomOf = (box: Box): number => box.y + box.height / 2;

export function between(left: number, top: number, right: number, bottom: number): Box {
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

export function overlap(a: Box, b: Box, gap = 0): boolean {
  const across = Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap;
  return across && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;
}

export const anyOverlap = (boxes: Box[], gap = 0): boolean =>
  boxes.some((box, at) => boxes.slice(at + 1).some((other) => overlap(box, other, gap)));

export function keptInside(box: Box, frame: Box): Box {
  const [across, down] = [(frame.width - box.width) / 2, (frame.height - box.height) / 2];
  return {
    ...box,
    x: clamp(box.x, frame.x - across, frame.x + across),
    y: clamp(box.y, frame.y - down, frame.y + down),
  };
}

export const cssBox = (box: Box): Record<string, string> => ({
  left: `${leftOf(box)}px`,
  top: `${topOf(box)}px`,
  width: `${box.width}px`,
  height: `${box.height}px`,
});

export const towards = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
