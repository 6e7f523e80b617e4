/** Wooden people, told apart by what they wear on their heads. */

import { blush, type Carving, CREAM, eyes, GOLD, skull } from "./faces.ts";
import { ball, cone, drum, type Part, pair, several } from "./parts.ts";

const WOOD = "#efc896";

function doll(coat: string, hair: string, ...worn: Part[]): Carving {
  const face = [
    ball("#dfa873", [0, -0.1, 0.94], 0.12),
    ball("#b5402f", [0, -0.42, 0.82], [0.17, 0.06, 0.08]),
  ];
  return {
    coat,
    paws: WOOD,
    head: [
      skull(WOOD, 1),
      ball(hair, [0, 0.2, -0.2], [1.07, 0.92, 0.96]),
      ...face,
      ...blush(),
      ...eyes(0.34, 0.1),
      ...worn,
    ],
  };
}

/** Round the face, from one ear over the top to the other. */
function arch(
  count: number,
  radius: number,
  make: (x: number, y: number, roll: number, at: number) => Part | Part[],
): Part[] {
  return several(count, (at) => {
    const angle = (at / (count - 1) - 0.5) * 2.5;
    return make(Math.sin(angle) * radius, Math.cos(angle) * radius, (angle * 180) / Math.PI, at);
  });
}

const cap = (colour: string, peak: string): Part[] => [
  ball(colour, [0, 0.76, 0.06], [1.06, 0.42, 1.02]),
  ball(peak, [0, 0.54, 0.78], [0.7, 0.1, 0.46]),
];

export const DOLLS = {
  flower: doll(
    "#c2402f",
    "#d9a441",
    ...arch(6, 0.9, (x, y, _, at) => [
      ball(["#fff", "#4b7fd0", "#d9382b"][at % 3] ?? "", [x, y, 0.66], [0.27, 0.27, 0.32]),
      ball(GOLD, [x, y, 0.94], 0.1),
    ]),
  ),
  clover: doll(
    "#3d8a45",
    "#b5552a",
    ...cap("#2f7a3c", "#235c2d"),
    ...several(3, (at) =>
      ball("#a5dc7a", [(at - 1) * 0.17, 0.8 + (at % 2) * 0.2, 1.02], [0.14, 0.14, 0.08]),
    ),
  ),
  pine: doll(
    "#7a5230",
    "#5a3a22",
    ...several(3, (at) =>
      cone(
        at % 2 ? "#2f8048" : "#236b3c",
        [0, 0.9 + at * 0.3, 0.1 + at * 0.01],
        [1.14 - at * 0.3, 0.4, 1.1 - at * 0.3],
      ),
    ),
  ),
  cherry: doll(
    "#2f5fa0",
    "#c22f3c",
    ...pair(ball("#c22f3c", [0.3, -1, 0.6], [0.32, 0.16, 0.14], 28)),
    ...arch(5, 1, (x, y) => ball(CREAM, [x * 0.94, y * 0.9 + 0.06, 0.3], 0.11)),
  ),
  sun: doll(
    "#d9822b",
    GOLD,
    ...arch(7, 1.28, (x, y, roll) => cone(GOLD, [x, y + 0.1, -0.1], [0.24, 0.3, 0.16], roll)),
  ),
  moon: doll(
    "#3a4a8f",
    "#cfd2d4",
    drum(CREAM, [0, 0.6, 0.04], [0.96, 0.13, 0.96]),
    cone("#3a4a8f", [0.16, 1.14, 0], [0.88, 0.54, 0.86], 14),
    ball(GOLD, [0.38, 1.66, 0], 0.2),
  ),
  anchor: doll(
    "#f3f0e6",
    "#5a3a22",
    drum("#1f3a66", [0, 0.66, 0.04], [0.9, 0.16, 0.92]),
    ball("#fff", [0, 0.94, 0], [1.12, 0.22, 1.06]),
    ball(GOLD, [0, 0.68, 0.98], [0.13, 0.13, 0.1]),
  ),
  crown: doll(
    "#7a2f7d",
    "#e6e0d4",
    drum(GOLD, [0, 0.8, 0.06], [0.76, 0.18, 0.78]),
    ...several(5, (at) =>
      cone(
        GOLD,
        [Math.sin(at * 0.7 - 1.4) * 0.64, 1.18, Math.cos(at * 0.7 - 1.4) * 0.64],
        [0.17, 0.24, 0.14],
      ),
    ),
    ball("#c22f3c", [0, 0.8, 0.84], 0.11),
  ),
};

const [STRAW, FUR] = ["#e3bd62", "#8d7660"];
const HAIR = ["#6b4526", "#c9973f", "#3a2a20"];

/** Anybody might wear these: a fur hat, a straw one, a knitted one, and a beret. */
const HATS: ((colour: string) => Part[])[] = [
  () => [
    drum(FUR, [0, 0.84, 0.02], [1.02, 0.34, 1.02]),
    ...pair(ball(FUR, [1, 0.1, 0.1], [0.24, 0.62, 0.5])),
  ],
  (colour) => [
    ball(STRAW, [0, 0.62, 0], [1.5, 0.1, 1.3]),
    drum(STRAW, [0, 0.92, 0], [0.78, 0.3, 0.78]),
    drum(colour, [0, 0.78, 0], [0.81, 0.1, 0.81]),
  ],
  (colour) => [
    ball(colour, [0, 0.72, 0], [0.98, 0.66, 0.98]),
    drum(CREAM, [0, 0.58, 0.02], [1.03, 0.14, 1.03]),
    ball(CREAM, [0, 1.48, 0], 0.25),
  ],
  (colour) => [
    ball(colour, [0.16, 0.8, 0.06], [1.14, 0.36, 1.04], 14),
    drum(colour, [0.28, 1.22, 0], [0.06, 0.12, 0.06], 14),
  ],
];

/** For somebody who has chosen none. Neighbours differ, or a table of guests would all be twins. */
export const plainDoll = (colour: string, place: number): Carving =>
  doll(colour, HAIR[place % HAIR.length] ?? "", ...(HATS[place % HATS.length]?.(colour) ?? []));
