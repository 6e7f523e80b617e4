/** A plank table among blocks of flats, on a summer evening. */

import { ball, block, cone, drum, type Part, several } from "../../../ui/figures/parts";
import {
  type Brush,
  blend,
  chance,
  glow,
  grain,
  oval,
  planks,
  rect,
  repeat,
  speckle,
} from "../painting";
import { FLOOR, type Place } from "./place";

function flats(brush: Brush, wall: string, left: number, columns: number, storeys: number): void {
  const [width, height] = [columns * 0.17 + 0.08, storeys * 0.16 + 0.06];
  rect(brush, wall, left, -0.4, width, height + 0.4);
  rect(brush, "#4a3a55", left - 0.02, height, width + 0.04, 0.03);
  repeat(columns * storeys, (at) => {
    const [x, y] = [left + 0.08 + (at % columns) * 0.17, 0.05 + Math.floor(at / columns) * 0.16];
    rect(brush, chance() < 0.4 ? "#ffd98a" : "#4d4468", x, y, 0.09, 0.09);
    rect(brush, wall, x + 0.04, y, 0.008, 0.09);
  });
}

function foliage(
  brush: Brush,
  x: number,
  y: number,
  across: number,
  up: number,
  ...greens: string[]
): void {
  for (const [layer, green] of greens.entries())
    repeat(46, () => {
      const [angle, out] = [chance(0, 7), Math.sqrt(chance()) * (1 - layer * 0.16)];
      oval(
        brush,
        green,
        x + Math.cos(angle) * across * out - layer * 0.012,
        y + Math.sin(angle) * up * out + layer * 0.02,
        chance(0.03, 0.065) / (1 + layer * 0.35),
      );
    });
}

function bulbs(brush: Brush): void {
  const wire = (x: number) => 0.8 + 0.17 * (1 - Math.abs(Math.sin((x * Math.PI) / 1.5)));
  repeat(1600, (at) => oval(brush, "#2a2030", at / 200 - 4, wire(at / 200 - 4), 0.005));
  repeat(32, (at) => {
    const x = at / 4 - 3.875;
    glow(brush, "#ffe2a0", "b0", x, wire(x) - 0.03, 0.1);
    oval(brush, "#fff6d8", x, wire(x) - 0.028, 0.019, 0.025);
  });
}

function paintBackdrop(brush: Brush): void {
  rect(brush, blend(brush, 0.1, 1.5, "#ffd08a", "#f59a72", "#a66f9a", "#4a5596"), -4, FLOOR, 8, 3);
  glow(brush, "#fff0b8", "f0", -0.5, 0.42, 0.62);
  oval(brush, "#fff7d6", -0.5, 0.42, 0.09);
  repeat(26, () =>
    oval(brush, "#ffd9c040", chance(-4, 4), chance(0.55, 1.4), chance(0.15, 0.5), 0.02),
  );
  flats(brush, "#b08496", -0.2, 5, 3);
  flats(brush, "#8f6c88", -2.6, 10, 5);
  flats(brush, "#a3788a", 0.98, 7, 4);
  flats(brush, "#86668a", 2.7, 7, 6);
  for (const x of [-3.1, -2.75, 0.78, 2.4])
    foliage(brush, x, 0.42, 0.1, 0.42, "#2f4a3c", "#456340");
  rect(brush, "#1f3529", -4, FLOOR, 8, 1.25);
  repeat(20, (at) =>
    foliage(
      brush,
      at * 0.42 - 4,
      chance(-0.1, 0.04),
      0.3,
      0.2,
      "#284531",
      "#3d6038",
      at % 3 ? "#5f7f40" : "#b58ac8",
    ),
  );
  bulbs(brush);
}

const picket = (x: number, at: number): Part[] => [
  block(at % 3 ? "#7fa8a0" : "#739a96", [x, -0.68, 0.1], [0.055, 0.52, 0.012]),
  cone(at % 3 ? "#7fa8a0" : "#739a96", [x, -0.12, 0.1], [0.06, 0.045, 0.014]),
];

const birch = (x: number): Part[] => [
  drum("#efe8dc", [x, 0.4, 0.25], [0.075, 1.6, 0.075]),
  ...several(14, (at) =>
    block(
      "#3a322e",
      [x + (at % 2 ? 0.025 : -0.02), at * 0.19 - 1 + (at % 3) * 0.03, 0.3],
      [0.036, 0.009, 0.03],
    ),
  ),
  ...several(7, (at) =>
    ball(
      at % 2 ? "#5f8a3c" : "#4a7536",
      [x + (at - 3) * 0.13, 1.16 + (at % 3) * 0.1, 0.3],
      [0.17, 0.15, 0.14],
    ),
  ),
];

const sunflower = (x: number, y: number): Part[] => [
  drum("#4a7536", [x, (y + FLOOR) / 2, 0.2], [0.012, (y - FLOOR) / 2, 0.012]),
  ball("#4a7536", [x + 0.07, y - 0.22, 0.2], [0.08, 0.035, 0.01], -25),
  ...several(6, (at) => ball("#ffc928", [x, y, 0.22], [0.022, 0.105, 0.008], at * 30)),
  ball("#4a2c16", [x, y, 0.23], [0.05, 0.05, 0.02]),
];

const apple = (colour: string, x: number, z: number): Part[] => [
  ball(colour, [x, 0.42, z], [0.46, 0.42, 0.46]),
  drum("#4a2c16", [x, 0.88, z], [0.03, 0.1, 0.03], 12),
];

export const courtyard: Place = {
  dark: "#1f3529",
  light: { sky: "#ffe0d0", ground: "#5a5a48", key: "#ffdcb0", lamp: 1.1, fill: 1.55 },
  paintBackdrop,
  furniture: [
    ...several(56, (at) => picket(at * 0.15 - 4.1, at)),
    ...[-0.35, -0.95].map((y) => block("#567872", [0, y, 0.07], [4.2, 0.03, 0.015])),
    ...birch(-1.2),
    ...birch(2.05),
    ...sunflower(1.16, 0.36),
    ...sunflower(1.42, 0.2),
    ...sunflower(-1.8, 0.24),
  ],
  paintFloor(brush) {
    rect(brush, "#3f5c30", 0, 0, 1, 1);
    speckle(brush, 9000, 0.012, "#2f4a26", "#55753a", "#486832");
    speckle(brush, 26, 0.012, "#f3e9c0");
  },
  paintTable(brush, cloth) {
    planks(brush, "#a88f70", 0);
    grain(brush, 260, () => `${cloth}26`, 0.024);
    grain(brush, 300, () => "#d9bd9438", 0.004);
    repeat(4, (at) => {
      rect(brush, at % 2 ? "#00000018" : "#ffffff08", 0, at / 4, 1, 0.25);
      rect(brush, "#21150c", 0, at / 4, 1, 0.008);
      rect(brush, "#ffe6bf50", 0, at / 4 + 0.008, 1, 0.005);
      for (const y of [0.07, 0.19]) oval(brush, "#3a2c22", 0.3, at / 4 + y, 0.005);
    });
  },
  edge: { colour: "#6b5138", rim: 0, roundness: 0.05 },
  things: [
    [...apple("#c8392b", -0.45, 0.2), ...apple("#b9c24a", 0.5, -0.2)],
    [
      drum("#f1ece0", [0, 0.6, 0], [0.56, 0.6, 0.56]),
      drum("#27457f", [0, 1.2, 0], [0.59, 0.04, 0.59]),
      drum("#5a2f14", [0, 1.22, 0], [0.5, 0.03, 0.5]),
      ball("#f1ece0", [0.68, 0.66, 0], [0.24, 0.34, 0.07]),
      ball("#c8392b", [0, 0.6, 0.52], [0.17, 0.17, 0.06]),
    ],
    [
      block("#d9d0b8", [0, 0.02, 0], [0.95, 0.02, 0.8]),
      ...several(34, (at) =>
        ball(
          "#2a2422",
          [Math.cos(at * 2.4) * at * 0.02, 0.26 - at * 0.006, Math.sin(at * 2.4) * at * 0.018],
          [0.11, 0.05, 0.06],
          at * 40,
        ),
      ),
    ],
  ],
  score: "chalk",
  /** Crickets. */
  sound(speaker) {
    for (const start of [Math.random() * 0.6, 1 + Math.random() * 0.6])
      for (let chirp = 0; chirp < 4; chirp++) speaker.note(39, start + chirp * 0.06, 0.05, 0.012);
  },
};
