/** Drag to look round, pinch or scroll to come closer, and tap twice to sit straight again. */

import type { Point } from "../layout/geometry";

interface Moves {
  orbit(yaw: number, pitch: number, zoom: number): void;
  reset(): void;
}

const DEGREES_A_PIXEL = 0.18;

export function followGestures(canvas: HTMLCanvasElement, moves: Moves): void {
  const fingers = new Map<number, Point>();
  const span = () => {
    const [one, two] = fingers.values();
    return one && two ? Math.max(1, Math.hypot(one.x - two.x, one.y - two.y)) : 1;
  };
  canvas.onpointerdown = ({ pointerId, clientX: x, clientY: y }) => {
    canvas.setPointerCapture(pointerId);
    fingers.set(pointerId, { x, y });
  };
  canvas.onpointermove = ({ pointerId, clientX: x, clientY: y }) => {
    const [last, before] = [fingers.get(pointerId), span()];
    if (!last) return;
    fingers.set(pointerId, { x, y });
    if (fingers.size > 1) moves.orbit(0, 0, span() / before);
    else moves.orbit((last.x - x) * DEGREES_A_PIXEL, (y - last.y) * DEGREES_A_PIXEL, 1);
  };
  canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => fingers.delete(pointerId);
  canvas.ondblclick = () => moves.reset();
  canvas.addEventListener("wheel", ({ deltaY }) => moves.orbit(0, 0, deltaY > 0 ? 0.94 : 1.06), {
    passive: true,
  });
}
