/** The score as the place keeps it. The bar over the table has it too, for reading. */

import type { Texture } from "three";
import { type Brush, chance, painted, rect, repeat } from "../painting";
import type { Place } from "./place";

export type Score = [name: string, points: number][];

const [WIDTH, HEIGHT, MOST_LINES] = [256, 192, 5];

function lines(brush: Brush, score: Score): void {
  const step = (HEIGHT - 24) / score.length;
  brush.font = `italic 800 ${Math.min(54, step)}px Nunito, sans-serif`;
  for (const [at, [name, points]] of score.entries()) {
    brush.textAlign = "left";
    brush.fillText([...name].slice(0, 9).join(""), 16, 14 + step * (at + 0.5), 160);
    brush.textAlign = "right";
    brush.fillText(String(points), WIDTH - 16, 14 + step * (at + 0.5), 56);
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
    else lines(brush, score.slice(0, MOST_LINES));
    if (!ground)
      repeat(1_100, () => brush.clearRect(chance(0, WIDTH), chance(0, HEIGHT), 2.5, 1.5));
  });
}
