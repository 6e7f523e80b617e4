/** What the figures' heads share. A head is a ball of radius 1. */

import { ball, cone, type Part, pair } from "./parts.ts";

export interface Carving {
  head: Part[];
  coat: string;
  paws: string;
  /** A tail or a shell, measured from the waist. */
  back?: Part[];
}

export const INK = "#24160f";
export const CREAM = "#f8edd6";
export const PINK = "#e59a8f";
export const GOLD = "#eeb63a";

export const skull = (colour: string, width = 1.04): Part =>
  ball(colour, [0, 0, 0], [width, 0.96, 0.96]);

export const eyes = (x = 0.38, y = 0.14, z = 0.86): Part[] =>
  pair(
    ball(INK, [x, y, z], [0.12, 0.15, 0.1]),
    ball("#fff", [x - 0.02, y + 0.06, z + 0.085], 0.04),
  );

export const muzzle = (colour: string, width: number, length: number, nose = INK): Part[] => [
  ball(colour, [0, -0.3, 0.68], [width, 0.32, length]),
  ball(nose, [0, -0.17, 0.66 + length], [0.16, 0.12, 0.12]),
];

export const pointedEars = (colour: string, inside: string, height = 0.46): Part[] =>
  pair(
    cone(colour, [0.62, 0.62 + height, 0], [0.42, height, 0.26], 20),
    cone(inside, [0.61, 0.58 + height, 0.13], [0.24, height * 0.66, 0.16], 20),
  );

export const roundEars = (colour: string, inside: string): Part[] =>
  pair(
    ball(colour, [0.74, 0.76, 0], [0.36, 0.36, 0.22]),
    ball(inside, [0.76, 0.78, 0.12], [0.2, 0.2, 0.14]),
  );

export const longEars = (colour: string, roll: number): Part[] =>
  pair(
    ball(colour, [0.36 + roll / 70, 1.25, 0], [0.25, 0.72, 0.16], roll),
    ball(PINK, [0.37 + roll / 70, 1.3, 0.09], [0.12, 0.5, 0.1], roll),
  );

export const beak = (colour: string, width: number, length: number): Part =>
  cone(
    colour,
    [0, -0.1 - length * 0.45, 0.85 + length * 0.6],
    [width, length, width * 0.8],
    180,
    -55,
  );

export const whiskers = (): Part[] =>
  pair(
    ...[-8, 12].map((roll) =>
      ball(INK, [0.66, -0.3 - roll / 130, 0.86], [0.26, 0.016, 0.016], roll),
    ),
  );

export const blush = (): Part[] => pair(ball(PINK, [0.56, -0.24, 0.72], [0.2, 0.15, 0.1]));
