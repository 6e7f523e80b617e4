/** Draws a card's face as SVG, 240 by 336. */

import { type Card, rankOf, type Suit, suitOf } from "../../model/cards";
import { INDEX_STROKES, STAR, SUIT_SHAPES } from "./signs";

export interface Ink {
  line: string;
  /** Paler than `line` for a hollow suit, which tells it apart without colour. */
  fill: string;
}

export interface Face {
  card: Card;
  index: string;
  ink: Ink;
  large: boolean;
  trump: boolean;
  /** A court's figure, as an `svg` element with a view box. */
  figure?: string;
}

/** The heights of the pips in the two side columns, and in the middle one. */
const PIPS: Record<string, [number[], number[]]> = {
  "2": [[], [-96, 96]],
  "3": [[], [-96, 0, 96]],
  "4": [[-96, 96], []],
  "5": [[-96, 96], [0]],
  "6": [[-96, 0, 96], []],
  "7": [[-104, 0, 104], [-52]],
  "8": [
    [-104, 0, 104],
    [-52, 52],
  ],
  "9": [[-117, -39, 39, 117], [0]],
  T: [
    [-117, -39, 39, 117],
    [-78, 78],
  ],
};

export const svgCard = (drawing: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="336" viewBox="0 0 240 336">${drawing}</svg>`;

export const blankCard = (paper: string, edge: string, edgeWidth: number): string =>
  `<rect x="${edgeWidth / 2}" y="${edgeWidth / 2}" width="${240 - edgeWidth}" height="${336 - edgeWidth}" rx="${19 - edgeWidth / 2}" fill="${paper}" stroke="${edge}" stroke-width="${edgeWidth}"/>`;

const bothWaysUp = (half: string): string =>
  `${half}<g transform="rotate(180 120 168)">${half}</g>`;

const centred = (x: number, y: number, size: number, turn = 0): string =>
  `transform="translate(${x} ${y}) rotate(${turn}) scale(${size / 100}) translate(-50 -50)"`;

export function pip(suit: Suit, ink: Ink, x: number, y: number, size: number, turn = 0): string {
  const outline =
    ink.fill === ink.line ? "" : ` stroke="${ink.line}" stroke-width="9" stroke-linejoin="round"`;
  return `<path ${centred(x, y, size, turn)} fill="${ink.fill}"${outline} d="${SUIT_SHAPES[suit]}"/>`;
}

function corner({ card, index, ink }: Face, scale: number): string {
  const middle = 12 + 34 * scale;
  const letter = `<path transform="translate(${middle} ${14 + 8 * scale}) scale(${scale}) translate(-28 0)" d="${INDEX_STROKES[index]}" fill="none" stroke="${ink.line}" stroke-width="14" stroke-linecap="round" stroke-linejoin="round"/>`;
  return letter + pip(suitOf(card), ink, middle, 14 + 140 * scale, 72 * scale);
}

const placed = (figure: string, box: string): string => figure.replace("<svg ", `<svg ${box} `);

function pips({ card, ink }: Face): string {
  const suit = suitOf(card);
  const [sides, middle] = PIPS[rankOf(card)] ?? [[], []];
  const size = sides.length === 0 ? 66 : sides.length === 4 ? 44 : 48;
  const at = (x: number) => (y: number) => pip(suit, ink, x, 168 + y, size, y > 0 ? 180 : 0);
  return [...sides.map(at(94)), ...sides.map(at(146)), ...middle.map(at(120))].join("");
}

function court(figure: string, paper: string, trump: boolean): string {
  const notch = trump ? 214 : 156; // A trump's star needs room under the index.
  const frame = `M72 22H202q8 0 8 8V180H176q-8 0-8 8V314H38q-8 0-8-8V${notch}H64q8 0 8-8z`;
  const cover = `<path d="M20 12H72V${notch - 8}q0 8-8 8H20zM220 324H168V188q0-8 8-8H220z" fill="${paper}"/>`;
  const outline = `<path d="${frame}" fill="none" stroke="#27457f" stroke-width="1.5"/>`;
  return placed(figure, 'x="30" y="22" width="180" height="292"') + cover + outline;
}

function classicFace(face: Face, paper: string): string {
  const ace = rankOf(face.card) === "A" ? pip(suitOf(face.card), face.ink, 120, 168, 112) : "";
  const middle = face.figure ? court(face.figure, paper, face.trump) : ace || pips(face);
  return middle + bothWaysUp(corner(face, 0.76));
}

function largeFace(face: Face): string {
  if (!face.figure) return corner(face, 1.25) + pip(suitOf(face.card), face.ink, 164, 256, 124);
  const whole = placed(face.figure, 'x="-22" width="176" height="280"');
  return `<svg x="102" y="158" width="128" height="168">${whole}</svg>${corner(face, 1.25)}`;
}

export function drawFace(face: Face): string {
  const paper = face.trump ? "#fff4d2" : "#fffefb";
  const blank = face.trump ? blankCard(paper, "#c8920e", 7) : blankCard(paper, "#8f8a80", 3);
  const star = `<path ${centred(face.large ? 52 : 38, face.large ? 286 : 184, face.large ? 62 : 50)} d="${STAR}" fill="#f6b91e" stroke="#6d4a00" stroke-width="7" stroke-linejoin="round"/>`;
  return svgCard(
    blank + (face.large ? largeFace(face) : classicFace(face, paper)) + (face.trump ? star : ""),
  );
}
