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

const SAMPLES = 96;

/**
 * Boxes of one size with their centres on a rounded outline, clockwise from the bottom, each as
 * clear of the next as it can be. A `roundness` of 1 is an oval, and less is squarer.
 */
export function ring(count: number, outline: Box, size: Size, roundness: number): Box[] {
  const bend = (value: number) => Math.sign(value) * Math.abs(value) ** roundness;
  const path = Array.from({ length: SAMPLES + 1 }, (_, at) => ({
    x: outline.x - (bend(Math.sin((2 * Math.PI * at) / SAMPLES)) * outline.width) / 2,
    y: outline.y + (bend(Math.cos((2 * Math.PI * at) / SAMPLES)) * outline.height) / 2,
  }));
  let length = 0;
  const legs = path.slice(1).map((to, at) => {
    const from = path[at] ?? to;
    const span = Math.max(
      Math.abs(to.x - from.x) / size.width,
      Math.abs(to.y - from.y) / size.height,
    );
    length += span;
    return { from, to, span, end: length };
  });
  return Array.from({ length: count }, (_, at) => {
    const distance = (length * at) / count;
    const leg = legs.find(({ end }) => end > distance);
    if (!leg) return { ...outline, ...size };
    const share = 1 - (leg.end - distance) / leg.span;
    const { from, to } = leg;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, ...size };
  });
}
