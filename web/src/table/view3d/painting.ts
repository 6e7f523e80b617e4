/** Every surface is painted on the spot, so a place has no pictures to download. */

import { CanvasTexture, MathUtils, RepeatWrapping, SRGBColorSpace, type Texture } from "three";

export type Brush = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;

/** The same picture each time, however much of it is left to `chance`. */
export function painted(width: number, height: number, paint: (brush: Brush) => void): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  MathUtils.seededRandom(width);
  if (brush) paint(brush);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** Painted from 0 to 1 each way. */
export function tiled(paint: (brush: Brush) => void): Texture {
  const texture = painted(512, 512, (brush) => {
    brush.scale(512, 512);
    paint(brush);
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

export const chance = (least = 0, most = 1): number =>
  least + MathUtils.seededRandom() * (most - least);

export function repeat(count: number, paint: (at: number) => void): void {
  for (let at = 0; at < count; at++) paint(at);
}

export function rect(
  brush: Brush,
  paint: Paint,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  brush.fillStyle = paint;
  brush.fillRect(x, y, width, height);
}

export function oval(
  brush: Brush,
  paint: Paint,
  x: number,
  y: number,
  across: number,
  down = across,
): void {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  brush.fill();
}

/** Its corners are given as x, y, x, y. */
export function shape(brush: Brush, paint: Paint, ...corners: number[]): void {
  brush.fillStyle = paint;
  brush.fill(new Path2D(`M${corners.join(" ")}Z`));
}

/** From one height to another. */
export function blend(
  brush: Brush,
  from: number,
  to: number,
  ...colours: string[]
): CanvasGradient {
  const gradient = brush.createLinearGradient(0, from, 0, to);
  for (const [at, colour] of colours.entries())
    gradient.addColorStop(at / (colours.length - 1), colour);
  return gradient;
}

/** `colour` has six digits, and `strength` is two more. */
export function glow(
  brush: Brush,
  colour: string,
  strength: string,
  x: number,
  y: number,
  radius: number,
): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour + strength);
  gradient.addColorStop(1, `${colour}00`);
  oval(brush, gradient, x, y, radius);
}

/** Streaks along a tile, which join up with the next. */
export function grain(brush: Brush, count: number, paint: () => string, thickest = 0.004): void {
  repeat(count, () => {
    const [x, y, length, thickness, colour] = [
      chance(),
      chance(),
      chance(0.05, 0.4),
      chance(0.3, 1) * thickest,
      paint(),
    ];
    for (const wrap of [-1, 0, 1]) oval(brush, colour, x + wrap, y, length, thickness / 2);
  });
}

export function planks(brush: Brush, wood: string, count: number): void {
  rect(brush, wood, 0, 0, 1, 1);
  grain(brush, 420, () =>
    chance() < 0.7 ? `rgba(30,12,0,${chance(0, 0.22)})` : `rgba(255,220,170,${chance(0, 0.16)})`,
  );
  repeat(count, (at) => {
    rect(brush, `rgba(0,0,0,${chance(0, 0.18)})`, 0, at / count, 1, 1 / count);
    rect(brush, "#1d1108cc", 0, at / count, 1, 0.008);
  });
}

export function speckle(brush: Brush, count: number, size: number, ...colours: string[]): void {
  repeat(count, (at) =>
    rect(brush, colours[at % colours.length] ?? "", chance(), chance(), size, size),
  );
}
