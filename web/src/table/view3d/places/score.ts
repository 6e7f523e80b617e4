/** The score as the place keeps it. The bar over the table has it too, for reading. */

import type { Texture } from "three";
import { type Brush, chance, painted, rect, repeat } from "../painting";
import type { Place } from "./place";

export type Score = [name: string, points: number][];

const [WIDTH, HEIGHT] = [256, 192];

/** A long list goes in two halves, side by side. */
function lines(brush: Brush, score: Score): void {
  const halves = score.length > 4 ? 2 : 1;
  const [rows, width] = [Math.ceil(score.length / halves), (WIDTH - 16) / halves];
  const step = (HEIGHT - 24) / rows;
  brush.font = `italic 800 ${Math.min(54, step * 0.9)}px Nunito, sans-serif`;
  for (const [at, [name, points]] of score.entries()) {
    const [left, y] = [14 + width * Math.floor(at / rows), 14 + step * ((at % rows) + 0.5)];
    brush.textAlign = "left";
    brush.fillText([...name].slice(0, 10 / halves).join(""), left, y, width * 0.6);
    brush.textAlign = "right";
    brush.fillText(String(points), left + width - 14, y, width * 0.25);
  }
}

function columns(brush: Brush, score: Score): void {
  brush.fillRect(14, 72, WIDTH - 28, 5);
  brush.fillRect(WIDTH / 2 - 2, 16, 5, HEIGHT - 32);
  brush.textAlign = "center";
  for (const [at, [name, points]] of score.entries()) {
    brush.font = "italic 700 52px Alegreya, serif";
    brush.fillText([...name].slice(0, 7).join(""), 66 + at * 124, 42, 104);
    brush.font = "italic 700 92px Nunito, sans-serif";
    brush.fillText(String(points), 64 + at * 124, 134, 104);
  }
}

/** Chalk goes straight onto the table. Where that has no room, it is on a board. */
export function written(score: Score, kind: Place["score"], isHung: boolean): Texture {
  return painted(WIDTH, HEIGHT, (brush) => {
    const ground = kind === "paper" ? "#efe4c8" : isHung ? "#2c3530" : null;
    if (ground) rect(brush, kind === "paper" ? "#cdbf9c" : "#8a5f38", 0, 0, WIDTH, HEIGHT);
    if (ground) rect(brush, ground, 6, 6, WIDTH - 12, HEIGHT - 12);
    if (kind === "paper")
      repeat(7, (at) => rect(brush, "#8fa8c870", 6, 24 + at * 24, WIDTH - 12, 1.5));
    Object.assign(brush, {
      fillStyle: kind === "paper" ? "#2c3560" : "#fffdf4",
      textBaseline: "middle",
    });
    if (score.length === 2) columns(brush, score);
    else lines(brush, score);
    if (!ground)
      repeat(1_100, () => brush.clearRect(chance(0, WIDTH), chance(0, HEIGHT), 2.5, 1.5));
  });
}
