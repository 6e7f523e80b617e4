/** Turns a card's flat pose into where it stands in the room. */

import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import { CARD_SHAPE } from "../../model/cards";
import type { Layout } from "../layout/layout";
import type { PosedCard } from "../layout/poses";
import type { Viewpoint } from "./viewpoint";

export interface Transform {
  position: Vector3;
  quaternion: Quaternion;
  width: number;
}

const { degToRad } = MathUtils;
const TURNED_OVER = new Quaternion().setFromEuler(new Euler(0, Math.PI, 0));
/** Played cards lean up to within so many degrees of the picture's plane. More would distort them. */
const ASKEW = { few: 11, crowd: 3 };
/** Of a figure's height: the width of its cards, and how far over its waist it holds them. */
const FAN = { width: 0.2, over: 0.17 };

/** `raised` is the angle between the card and the cloth. */
function facing(raised: number, yaw: number, turn: number): Quaternion {
  return new Quaternion().setFromEuler(
    new Euler(degToRad(raised - 90), yaw, degToRad(-turn), "YXZ"),
  );
}

function inOwnHand(card: PosedCard, viewpoint: Viewpoint): Transform {
  const units = 0.42;
  const quaternion = viewpoint.camera.quaternion.clone().multiply(facing(90, 0, card.turn));
  return { position: viewpoint.held(card, units), quaternion, width: card.width * units };
}

const squareTo = (viewpoint: Viewpoint, turn: number): Quaternion =>
  facing(90 - viewpoint.tilt, 0, turn);

/** In a figure's paws, a little towards the middle of the table. */
function inOtherHand(card: PosedCard, layout: Layout, viewpoint: Viewpoint): Transform {
  const stand = layout.stands?.[card.place];
  if (!stand) return inOpenHand(card, viewpoint);
  const [turn, width] = [card.turn * 1.7, Math.max(12, stand.height * FAN.width)];
  const inward = (layout.cloth.x - stand.x) / layout.cloth.width;
  const point = {
    x: stand.x + stand.height * inward * 0.25 + width * Math.sin(degToRad(turn)),
    y: stand.y - stand.height * FAN.over + width * (1 - Math.cos(degToRad(turn))),
  };
  const units = viewpoint.unitsAt(viewpoint.spot(stand)) * 0.96;
  const position = viewpoint.before(point, units);
  return { position, quaternion: squareTo(viewpoint, turn), width: width * units };
}

/** Square to the eye, since its small index must be read. */
function inOpenHand(card: PosedCard, viewpoint: Viewpoint): Transform {
  const position = viewpoint.spot(card, card.width);
  return legible(
    { position, quaternion: squareTo(viewpoint, card.turn), width: 0 },
    card,
    viewpoint,
  );
}

/** Sized so that its index, in the far corner, is seen at least as large as in 2D either way. */
function legible(transform: Transform, card: PosedCard, viewpoint: Viewpoint): Transform {
  const { position, quaternion } = transform;
  let width = card.width * viewpoint.unitsAt(position);
  const seen = (x: number, y: number) =>
    viewpoint.pointOf(
      new Vector3(x, y, 0).multiplyScalar(width).applyQuaternion(quaternion).add(position),
    );
  // Twice, since growing moves the corner further off.
  for (let round = 0; round < 2; round++) {
    const corner = seen(-0.5, CARD_SHAPE / 2);
    const sides = [seen(-0.2, CARD_SHAPE / 2), seen(-0.5, CARD_SHAPE / 2 - 0.3)];
    width *=
      (0.302 * card.width) /
      Math.min(...sides.map(({ x, y }) => Math.hypot(x - corner.x, y - corner.y)));
  }
  return { position, quaternion, width };
}

function onCloth(card: PosedCard, layout: Layout, viewpoint: Viewpoint): Transform {
  const askew = ASKEW[layout.slots.length > 4 ? "crowd" : "few"];
  const isShown = card.zone === "trick" || card.zone === "turn_up" || card.isStock;
  const under = viewpoint.spot(card);
  const raised = isShown ? Math.max(0, 90 - viewpoint.tilt - askew) : 0;
  const height = card.width * CARD_SHAPE * viewpoint.unitsAt(under);
  const position = viewpoint.spot(card, 1 + (height * Math.sin(degToRad(raised))) / 2);
  const lying = {
    position,
    quaternion: facing(raised, 0, card.turn),
    width: card.width * viewpoint.unitsAt(position),
  };
  return isShown ? legible(lying, card, viewpoint) : lying;
}

function inItsZone(card: PosedCard, layout: Layout, viewpoint: Viewpoint): Transform {
  if (card.zone === "own") return inOwnHand(card, viewpoint);
  if (card.zone === "open") return inOpenHand(card, viewpoint);
  return card.zone === "hand"
    ? inOtherHand(card, layout, viewpoint)
    : onCloth(card, layout, viewpoint);
}

export function transformOf(
  card: PosedCard,
  isFaceUp: boolean,
  layout: Layout,
  viewpoint: Viewpoint,
): Transform {
  const transform = inItsZone(card, layout, viewpoint);
  if (!isFaceUp) transform.quaternion.multiply(TURNED_OVER);
  return transform;
}
