/** A log farmhouse at night, under one lamp. */

import { ball, block, cone, drum, type Part, several } from "../../../ui/figures/parts";
import {
  type Brush,
  blend,
  chance,
  glow,
  oval,
  planks,
  rect,
  repeat,
  shape,
  speckle,
} from "../painting";
import { FLOOR, type Place } from "./place";

const [LINEN, RED] = ["#f1e4c6", "#b5352b"];

function logs(brush: Brush): void {
  repeat(15, (at) =>
    rect(
      brush,
      blend(
        brush,
        FLOOR + at * 0.2,
        FLOOR + at * 0.2 + 0.2,
        "#2e190b",
        "#7a4c24",
        "#9a6634",
        "#85552a",
        "#3a210f",
      ),
      -4,
      FLOOR + at * 0.2,
      8,
      0.2,
    ),
  );
  repeat(420, () =>
    oval(brush, "#2e190b38", chance(-4, 4), chance(FLOOR, 1.8), chance(0.05, 0.4), 0.003),
  );
  repeat(34, () =>
    oval(
      brush,
      "#3a210f90",
      chance(-4, 4),
      FLOOR + 0.1 + 0.2 * Math.floor(chance(0, 15)),
      0.03,
      0.018,
    ),
  );
}

function windowAt(brush: Brush, x: number, hasMoon: boolean): void {
  rect(brush, "#e6d6b2", x - 0.35, 0.13, 0.7, 0.8);
  rect(brush, blend(brush, 0.18, 0.88, "#3d5f94", "#14214a"), x - 0.3, 0.18, 0.6, 0.7);
  repeat(18, () => oval(brush, "#fff", x + chance(-0.28, 0.28), chance(0.45, 0.86), 0.005));
  if (hasMoon) glow(brush, "#dfe8ff", "70", x + 0.11, 0.68, 0.18);
  if (hasMoon) oval(brush, "#fdf6d8", x + 0.11, 0.68, 0.055);
  repeat(6, (at) =>
    shape(
      brush,
      "#101c30",
      x - 0.3 + at * 0.09,
      0.18,
      x - 0.225 + at * 0.09,
      chance(0.32, 0.48),
      x - 0.15 + at * 0.09,
      0.18,
    ),
  );
  rect(brush, "#e6d6b2", x - 0.012, 0.18, 0.024, 0.7);
  rect(brush, "#e6d6b2", x - 0.3, 0.55, 0.6, 0.024);
  for (const side of [-1, 1]) {
    shape(
      brush,
      LINEN,
      x + side * 0.4,
      0.94,
      x + side * 0.12,
      0.94,
      x + side * 0.3,
      0.45,
      x + side * 0.25,
      0.12,
      x + side * 0.4,
      0.12,
    );
    rect(brush, RED, x + side * 0.35 - 0.055, 0.43, 0.11, 0.03);
    rect(brush, RED, x + side * 0.328 - 0.073, 0.16, 0.146, 0.025);
  }
  repeat(10, (at) => oval(brush, RED, x - 0.36 + at * 0.08, 0.93, 0.042, 0.05));
}

function paintBackdrop(brush: Brush): void {
  logs(brush);
  rect(brush, blend(brush, FLOOR, 0.3, "#140a04d0", "#140a0400"), -4, FLOOR, 8, 1.5);
  for (const x of [-4, 4]) glow(brush, "#140a04", "f0", x, 0.3, 3);
  glow(brush, "#ffcf80", "80", 0.3, 0.8, 1.3);
  glow(brush, "#fff0c0", "f0", 0.42, 0.72, 0.26);
  windowAt(brush, -0.82, true);
  windowAt(brush, 2.5, false);
}

const crock = (colour: string, x: number, y: number, z: number, size: number): Part[] => [
  ball(colour, [x, y + size, z], size),
  drum(colour, [x, y + size * 2, z], [size * 0.6, size * 0.35, size * 0.6]),
  drum(LINEN, [x, y + size * 1.1, z], [size * 1.01, size * 0.1, size * 1.01]),
];

const plate = (x: number): Part[] => [
  ball("#f3f0e6", [x, 0.75, 0.03], [0.11, 0.11, 0.015]),
  ball("#2f5fa0", [x, 0.75, 0.042], [0.07, 0.07, 0.008]),
  ball("#f3f0e6", [x, 0.75, 0.048], [0.05, 0.05, 0.006]),
];

const SHELF = [
  block("#5a3518", [1.06, 0.62, 0.08], [0.44, 0.018, 0.09]),
  ...plate(0.78),
  ...crock("#b5622f", 1.03, 0.64, 0.09, 0.075),
  ...crock("#5f7a4a", 1.2, 0.64, 0.09, 0.055),
  ...plate(1.38),
];

const STOVE = [
  block("#efe6d4", [-2.15, -0.35, 0.25], [0.6, 0.85, 0.3]),
  block("#efe6d4", [-2.15, 1.15, 0.15], [0.36, 0.65, 0.2]),
  block("#d9ccb2", [-2.15, 0.5, 0.27], [0.65, 0.03, 0.34]),
  ball("#1c1008", [-2.15, 0, 0.55], [0.32, 0.32, 0.012]),
  block("#d9ccb2", [-2.15, -0.2, 0.56], [0.45, 0.2, 0.04]),
  ...several(5, (at) =>
    cone(
      at % 2 ? "#ffd24a" : "#ff7a1e",
      [-2.31 + at * 0.08, 0.07, 0.57],
      [0.06, 0.08 + (at % 3) * 0.03, 0.01],
    ),
  ),
  ...crock("#3a2c22", -1.68, 0.53, 0.4, 0.08),
];

const ONIONS = several(7, (at) =>
  ball(at % 2 ? "#d99a4a" : "#c27f36", [1.75 + (at % 2) * 0.07, 0.86 - at * 0.065, 0.05], 0.052),
);

const LAMP = [
  drum("#2a1c14", [0.4, 1.45, 0.1], [0.006, 0.55, 0.006]),
  cone("#2f6f5a", [0.4, 0.88, 0.1], [0.17, 0.07, 0.1]),
  ball("#fff", [0.4, 0.8, 0.12], 0.04),
];

export const kitchen: Place = {
  dark: "#140a04",
  light: { sky: "#ffe2b8", ground: "#4a2c16", key: "#ffe8c4", lamp: 2.3, fill: 0.95 },
  paintBackdrop,
  furniture: [...SHELF, ...STOVE, ...ONIONS, ...LAMP],
  paintFloor: (brush) => planks(brush, "#5f3d20", 5),
  paintTable(brush, cloth) {
    rect(brush, "#c9c0a8", 0, 0, 1, 1);
    repeat(8, (at) => {
      rect(brush, `${cloth}70`, at / 8, 0, 1 / 16, 1);
      rect(brush, `${cloth}70`, 0, at / 8, 1, 1 / 16);
    });
    speckle(brush, 14_000, 0.003, "#ffffff20", "#00000020");
  },
  edge: { colour: "#a8926a", rim: 0, roundness: 0.3 },
  things: [
    [
      ball("#c2402f", [0, 0.62, 0], [0.72, 0.62, 0.72]),
      cone("#c2402f", [-0.82, 0.86, 0], [0.2, 0.42, 0.2], -48),
      ball("#c2402f", [0.8, 0.72, 0], [0.26, 0.36, 0.08]),
      ball("#fff", [0, 1.3, 0], 0.14),
      ...several(7, (at) =>
        ball(
          "#fff",
          [Math.sin(at * 0.9) * 0.65, 0.6 + (at % 2) * 0.25, Math.cos(at * 0.9) * 0.65],
          0.1,
        ),
      ),
    ],
    [
      drum("#c99a5f", [0, 0.05, 0], [1, 0.05, 0.8]),
      ball("#5f3418", [-0.15, 0.36, 0], [0.7, 0.42, 0.5]),
      ball("#b98a55", [0.62, 0.2, 0.3], [0.34, 0.08, 0.3], -20),
    ],
    [
      drum("#f3f0e6", [0, 0.04, 0], [0.75, 0.04, 0.75]),
      drum("#c2402f", [0, 0.36, 0], [0.45, 0.3, 0.45]),
      drum("#6b3210", [0, 0.66, 0], [0.38, 0.015, 0.38]),
      ball("#c2402f", [0.55, 0.38, 0], [0.18, 0.2, 0.05]),
    ],
  ],
  score: "paper",
  /** The stove. */
  sound(speaker) {
    speaker.swish(160, 0, 2.4, 0.1);
    for (let crack = 0; crack < 7; crack++)
      speaker.swish(1500 + Math.random() * 3000, Math.random() * 2, 0.02, Math.random() * 0.12);
  },
};
