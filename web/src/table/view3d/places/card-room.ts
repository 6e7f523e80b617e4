/** A panelled room with a baize table. */

import { ball, cone, drum, type Part, several } from "../../../ui/figures/parts";
import { type Brush, blend, glow, oval, planks, rect, repeat, shape, speckle } from "../painting";
import { FLOOR, type Place } from "./place";

const BRASS = "#d9a93f";
const SCONCES = [-2.2, -0.72, 0.72, 2.2];

function walls(brush: Brush): void {
  rect(brush, "#5a1f28", -4, FLOOR, 8, 3);
  repeat(50 * 10, (at) => {
    const row = Math.floor(at / 50);
    const [x, y] = [(at % 50) * 0.16 - 4 + (row % 2) * 0.08, 0.3 + row * 0.15];
    shape(brush, "#8a4a3c70", x, y - 0.055, x + 0.032, y, x, y + 0.055, x - 0.032, y);
  });
  rect(brush, "#432412", -4, FLOOR, 8, 1.42);
  rect(brush, blend(brush, 0.17, 0.25, "#2a150a", "#8a5530", "#5a3118"), -4, 0.17, 8, 0.08);
  repeat(16, (at) => {
    rect(brush, "#2a150a", at / 2 - 3.95, -0.9, 0.4, 0.98);
    rect(brush, blend(brush, -0.9, 0.06, "#3a1f0f", "#633a1c"), at / 2 - 3.93, -0.88, 0.36, 0.94);
  });
}

function landscape(brush: Brush, x: number): void {
  rect(brush, "#00000060", x - 0.35, 0.37, 0.72, 0.52);
  rect(brush, BRASS, x - 0.36, 0.4, 0.72, 0.52);
  rect(brush, "#7a5618", x - 0.325, 0.435, 0.65, 0.45);
  rect(brush, blend(brush, 0.45, 0.87, "#e9c98a", "#7f9aa8"), x - 0.31, 0.45, 0.62, 0.42);
  shape(
    brush,
    "#6a7a4a",
    x - 0.31,
    0.45,
    x - 0.31,
    0.62,
    x - 0.05,
    0.55,
    x + 0.31,
    0.66,
    x + 0.31,
    0.45,
  );
  repeat(4, (at) => oval(brush, "#34492e", x - 0.2 + at * at * 0.045, 0.61, 0.035, 0.085));
}

function paintBackdrop(brush: Brush): void {
  walls(brush);
  for (const x of [-1.45, 1.45]) landscape(brush, x);
  for (const x of [-4, 4]) glow(brush, "#120806", "f0", x, 0.3, 2.6);
  for (const x of SCONCES) glow(brush, "#ffc878", "b8", x, 0.74, 0.55);
}

const sconce = (x: number): Part[] => [
  ball(BRASS, [x, 0.54, 0.02], [0.04, 0.08, 0.02]),
  drum(BRASS, [x, 0.63, 0.08], [0.012, 0.08, 0.012]),
  cone("#fff0c8", [x, 0.79, 0.08], [0.11, 0.1, 0.1]),
];

const curtain = (x: number): Part[] =>
  several(7, (at) =>
    drum(
      at % 2 ? "#1f4a38" : "#285a44",
      [x + Math.sign(x) * at * 0.11, 0.3, 0.08],
      [0.07, 1.5, 0.07],
    ),
  );

export const cardRoom: Place = {
  dark: "#120806",
  light: { sky: "#ffe9cf", ground: "#4a3020", key: "#fff0d8", lamp: 2.6, fill: 1.1 },
  paintBackdrop,
  furniture: [...SCONCES.flatMap(sconce), ...curtain(-2.6), ...curtain(2.6)],
  paintFloor: (brush) => planks(brush, "#4f3420", 8),
  paintTable(brush, cloth) {
    rect(brush, cloth, 0, 0, 1, 1);
    speckle(brush, 30_000, 0.003, "#ffffff0e", "#00000016");
  },
  edge: { colour: "#6b3a1c", rim: 1, roundness: 0.6 },
  things: [
    [
      drum("#b9bcc0", [0, 0.04, 0], [0.62, 0.04, 0.62]),
      drum("#b9bcc0", [0, 0.42, 0], [0.46, 0.36, 0.46]),
      drum("#a8480f", [0, 0.95, 0], [0.42, 0.36, 0.42]),
      ball("#b9bcc0", [0.6, 0.62, 0], [0.22, 0.38, 0.05]),
      ball("#f5d84a", [-0.25, 1.34, 0.1], [0.24, 0.24, 0.04]),
    ],
    [
      cone(BRASS, [0, 0.2, 0], [0.6, 0.2, 0.6]),
      drum(BRASS, [0, 0.5, 0], [0.12, 0.3, 0.12]),
      drum(BRASS, [0, 0.8, 0], [0.3, 0.04, 0.3]),
      drum("#fff6e0", [0, 1.2, 0], [0.14, 0.4, 0.14]),
      ball("#ffc23a", [0, 1.78, 0], [0.09, 0.19, 0.09]),
    ],
  ],
  score: "paper",
  /** A clock. */
  sound(speaker) {
    speaker.swish(2400, 0, 0.03, 0.12);
    speaker.swish(1700, 1, 0.03, 0.12);
  },
};
