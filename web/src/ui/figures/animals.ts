/** The bots' animals, in the order of their names, and those that people choose. */

import {
  beak,
  blush,
  type Carving,
  CREAM,
  eyes,
  GOLD,
  INK,
  longEars,
  muzzle,
  PINK,
  pointedEars,
  roundEars,
  skull,
  whiskers,
} from "./faces.ts";
import { ball, cone, drum, type Part, pair, several } from "./parts.ts";

/** The fur is the head's first colour. */
const animal = (coat: string, head: Part[], back?: Part[]): Carving => ({
  coat,
  head,
  back,
  paws: head[0]?.colour ?? CREAM,
});

const cheeks = (colour: string): Part[] =>
  pair(ball(colour, [0.5, -0.36, 0.42], [0.56, 0.4, 0.44], -18));
const ruff = (colour: string): Part[] =>
  pair(cone(colour, [1.04, -0.36, 0.1], [0.3, 0.34, 0.26], 112));
const teeth = (): Part => drum("#fff", [0, -0.62, 0.9], [0.11, 0.12, 0.05]);
const tail = (colour: string, tip: string): Part[] => [
  ball(colour, [1.3, 0.7, -0.7], [0.48, 1.05, 0.45], 18),
  ball(tip, [1.6, 1.6, -0.7], [0.3, 0.42, 0.3], 18),
];
const antlers = (): Part[] =>
  pair(
    ball("#e9d3a4", [0.98, 1, 0], [0.66, 0.2, 0.12], -24),
    ...several(3, (at) =>
      cone("#e9d3a4", [0.72 + at * 0.36, 1.22 + at * 0.13, 0], [0.13, 0.3, 0.1], at * 12 - 6),
    ),
  );

export const BOTS = {
  fox: animal(
    "#2f6f8f",
    [
      skull("#df7428"),
      ...pointedEars("#df7428", INK, 0.52),
      ...ruff(CREAM),
      ...cheeks(CREAM),
      ...muzzle(CREAM, 0.3, 0.6),
      ...eyes(),
    ],
    tail("#df7428", CREAM),
  ),
  owl: animal("#8a2f3c", [
    skull("#94683f", 1.14),
    ...pair(
      cone("#7a5230", [0.74, 0.94, 0], [0.3, 0.34, 0.22], 32),
      ball(CREAM, [0.43, 0.06, 0.66], [0.5, 0.54, 0.3]),
      ball(GOLD, [0.43, 0.08, 0.88], [0.27, 0.27, 0.12]),
    ),
    ...eyes(0.43, 0.08, 0.95),
    beak("#d9822b", 0.15, 0.26),
  ]),
  elk: animal("#3d7a45", [
    skull("#80573a", 0.92),
    ...antlers(),
    ...pair(
      ball("#80573a", [1, 0.42, 0], [0.36, 0.17, 0.12], -14),
      ball(INK, [0.2, -0.4, 1.26], 0.07),
    ),
    ball("#a67a54", [0, -0.44, 0.66], [0.56, 0.46, 0.64]),
    ...eyes(0.36, 0.26, 0.82),
  ]),
  hare: animal("#b8392f", [
    skull("#b9aa96"),
    ...longEars("#b9aa96", 8),
    ...muzzle(CREAM, 0.42, 0.32, PINK),
    teeth(),
    ...eyes(),
    ...whiskers(),
  ]),
  lynx: animal("#5b4a9a", [
    skull("#d3a262"),
    ...pointedEars("#d3a262", CREAM, 0.4),
    ...pair(
      cone(INK, [0.8, 1.52, 0], [0.07, 0.22, 0.07], 14),
      ball("#7a5230", [0.26, 0.58, 0.73], 0.07),
      ball("#7a5230", [0.72, -0.06, 0.68], 0.07),
    ),
    ...ruff(CREAM),
    ...muzzle(CREAM, 0.42, 0.32, "#8f4a3c"),
    ...eyes(),
  ]),
  wolf: animal(
    "#b5762a",
    [
      skull("#7f8790"),
      ...pointedEars("#6c747d", "#cfd2d4"),
      ...ruff("#cfd2d4"),
      ...cheeks("#cfd2d4"),
      ...muzzle("#e6e6e2", 0.34, 0.66),
      ...eyes(),
    ],
    tail("#7f8790", "#e6e6e2"),
  ),
  bear: animal("#c2402f", [
    skull("#7a4a2b", 1.12),
    ...roundEars("#7a4a2b", "#c99a68"),
    ...muzzle("#d9b282", 0.46, 0.44),
    ...eyes(),
  ]),
  crow: animal("#c9982c", [
    skull("#3b4150", 0.98),
    ...several(3, (at) =>
      cone("#3b4150", [at * 0.2 - 0.2, 1.04, 0], [0.14, 0.26, 0.14], at * 26 - 26),
    ),
    ...pair(ball("#fff", [0.38, 0.2, 0.78], [0.22, 0.24, 0.14])),
    ...eyes(0.37, 0.2),
    beak("#a9adb5", 0.28, 0.52),
  ]),
  seal: animal("#23608f", [
    skull("#a3b1ba", 1.08),
    ...pair(ball("#e2e6e6", [0.19, -0.32, 0.8], [0.28, 0.23, 0.24])),
    ball(INK, [0, -0.12, 0.98], [0.15, 0.1, 0.1]),
    ...eyes(0.42, 0.2, 0.84),
    ...whiskers(),
  ]),
  swan: animal("#4f8fb5", [
    skull("#fbf8f0", 0.9),
    cone("#fbf8f0", [0, 1.02, -0.2], [0.2, 0.3, 0.2], 14),
    ball(INK, [0, -0.02, 0.84], [0.24, 0.2, 0.16]),
    ...eyes(0.42, 0.22, 0.76),
    beak("#ea7a2a", 0.27, 0.46),
  ]),
};

export const PETS = {
  cat: animal("#2f7d72", [
    skull("#e3a455", 1.1),
    ...pointedEars("#e3a455", PINK, 0.36),
    ...several(3, (at) =>
      ball("#a8622a", [at * 0.22 - 0.22, 0.62, 0.7], [0.05, 0.2, 0.08], at * 10 - 10, -35),
    ),
    ...muzzle(CREAM, 0.38, 0.3, PINK),
    ...eyes(),
    ...whiskers(),
  ]),
  dog: animal("#2f5fa0", [
    skull("#ecd2a4"),
    ...pair(ball("#8a5630", [0.98, 0.02, 0.12], [0.3, 0.68, 0.3], -14)),
    ball("#8a5630", [0.4, 0.18, 0.68], [0.3, 0.34, 0.2]),
    ...muzzle(CREAM, 0.42, 0.5),
    ball(PINK, [0, -0.66, 0.9], [0.13, 0.17, 0.08]),
    ...eyes(),
  ]),
  bird: animal("#d9b53a", [
    skull("#4b8fd0"),
    cone("#2c5f9a", [0, 1.1, 0], [0.24, 0.32, 0.2], 18),
    ...cheeks(CREAM),
    ...eyes(),
    beak(GOLD, 0.2, 0.3),
  ]),
  fish: animal("#1f7a8f", [
    skull("#f08a3a"),
    ...several(3, (at) =>
      cone("#d9482b", [at * 0.26 - 0.26, 1.06, 0], [0.22, 0.36, 0.1], at * 24 - 24),
    ),
    ...pair(
      cone("#d9482b", [1.14, -0.2, 0], [0.36, 0.3, 0.1], -80),
      ball("#fff", [0.46, 0.2, 0.72], [0.28, 0.28, 0.2]),
    ),
    ball("#d9482b", [0, -0.4, 0.86], [0.27, 0.2, 0.14]),
    ball(INK, [0, -0.4, 0.96], [0.13, 0.08, 0.06]),
    ...eyes(0.46, 0.2),
  ]),
  rabbit: animal("#c9577d", [
    skull("#fbf5ea"),
    ...longEars("#fbf5ea", 20),
    ...muzzle("#fff", 0.36, 0.3, PINK),
    teeth(),
    ...blush(),
    ...eyes(),
  ]),
  squirrel: animal(
    "#4f7f35",
    [
      skull("#b95a2a"),
      ...pointedEars("#b95a2a", "#7a3418", 0.42),
      ...cheeks("#f0d6ae"),
      ...muzzle("#f0d6ae", 0.28, 0.36),
      teeth(),
      ...eyes(),
    ],
    tail("#b95a2a", "#d9854a"),
  ),
  turtle: animal(
    "#c9a24a",
    [skull("#86b05a"), ball(INK, [0, -0.36, 0.84], [0.3, 0.035, 0.08]), ...blush(), ...eyes()],
    [ball("#5a6a2c", [0, 0.7, -0.6], [1.6, 1.5, 0.9])],
  ),
  snail: animal(
    "#7d9a4a",
    [
      skull("#e8c98f", 0.94),
      ...pair(
        drum("#e8c98f", [0.42, 1.08, 0], [0.07, 0.34, 0.07], 16),
        ball("#c98f4f", [0.53, 1.44, 0], 0.17),
      ),
      ball(INK, [0, -0.32, 0.86], [0.18, 0.04, 0.08]),
      ...blush(),
      ...eyes(),
    ],
    [
      ball("#a8622a", [0.7, 1, -0.9], [1.3, 1.3, 0.7]),
      ball("#d99a55", [1, 1.1, -0.5], [0.7, 0.7, 0.5]),
    ],
  ),
  panda: {
    ...animal("#3f8f55", [
      skull("#fbf8f0", 1.1),
      ...roundEars("#33302f", "#33302f"),
      ...pair(ball("#4a4544", [0.42, 0.1, 0.74], [0.26, 0.33, 0.17], -24)),
      ...muzzle("#fff", 0.36, 0.34),
      ...eyes(0.4, 0.14),
    ]),
    paws: "#33302f",
  },
};

/** For the losers of a match that is scored in penalties. */
export const HORNS = pair(
  cone("#f0dcae", [0.4, 1.34, 0.44], [0.24, 0.6, 0.24], 14),
  cone("#f0dcae", [0.68, 1.92, 0.44], [0.11, 0.3, 0.11], 48),
);

export const GOAT = animal("#f3ecdc", [
  skull("#f3ecdc", 0.9),
  ...HORNS.map((horn) => ({ ...horn, colour: "#a8763c" })),
  ...pair(ball("#e0d2b8", [1.06, 0.2, 0], [0.44, 0.18, 0.12], 18)),
  ...muzzle("#fff", 0.42, 0.56, PINK),
  cone("#d9c9a8", [0, -0.98, 0.72], [0.22, 0.44, 0.18], 180),
  ...eyes(0.38, 0.22, 0.8),
]);
