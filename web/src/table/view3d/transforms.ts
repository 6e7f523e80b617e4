/** Turns a card's flat pose into where it stands in the room. */

import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import { CARD_SHAPE } from "../../model/cards";
import type { Layout } from "../layout/layout";
import type { PosedCard } from "../layout/poses";
import { partOf } from "../layout/seats";
import type { Viewpoint } from "./viewpoint";

export interface Transform {
  position: Vector3;
  quaternion: Quaternion;
  width: number;
}

const { degToRad } = MathUtils;
const THICKNESS = 0.3;
const TURNED_OVER = new Quaternion().setFromEuler(new Euler(0, Math.PI, 0));
/** Played cards are propped up until they are seen at least this squarely, to be read with ease. */
const SQUARELY = 68;

/** `raised` is the angle between the card and the cloth. */
function facing(raised: number, yaw: number, turn: number): Quaternion {
  return new Quaternion().setFromEuler(
    new Euler(degToRad(raised - 90), yaw, degToRad(-turn), "YXZ"),
  );
}

function inOwnHand(card: PosedCard, viewpoint: Viewpoint): Transform {
  const units = 0.42 - (card.layer - 200) * 0.0006;
  const quaternion = viewpoint.camera.quaternion.clone().multiply(facing(90, 0, card.turn));
  return { position: viewpoint.held(card, units), quaternion, width: card.width * units };
}

function inOtherHand(card: PosedCard, layout: Layout, viewpoint: Viewpoint): Transform {
  const place = layout.places[card.place];
  const grip = viewpoint.spot(place ? partOf(place, "cards") : card, card.width * 1.6);
  const width = card.width * 1.08 * viewpoint.unitsAt(grip);
  // Turned only part of the way to the middle, so that no hand is seen edge on.
  const [raised, yaw] = [
    Math.min(65, 105 - viewpoint.pitch),
    (-0.4 * grip.x) / (grip.length() || 1),
  ];
  const quaternion = facing(raised, yaw, card.turn * 1.2);
  const fromThumb = new Vector3(0, width * 0.8, (card.layer - 100) * THICKNESS).applyQuaternion(
    quaternion,
  );
  const thumb = new Vector3(0, -width * 0.8, 0).applyQuaternion(facing(raised, yaw, 0));
  return { position: grip.add(thumb).add(fromThumb), quaternion, width };
}

/** Square to the eye, since its small index must be read. */
function inOpenHand(card: PosedCard, viewpoint: Viewpoint): Transform {
  const position = viewpoint.spot(card, card.width * 1.6 + (card.layer - 100) * THICKNESS);
  const quaternion = facing(90 - viewpoint.pitch, 0, card.turn);
  return { position, quaternion, width: card.width * viewpoint.unitsAt(position) };
}

function onCloth(card: PosedCard, viewpoint: Viewpoint): Transform {
  const isShown = card.zone === "trick" || card.zone === "turn_up" || card.isStock;
  const raised = isShown ? Math.max(0, SQUARELY - viewpoint.pitch) : 0;
  const lift = isShown ? 3 + (card.width * CARD_SHAPE * Math.sin(degToRad(raised))) / 2 : 1;
  const beneath =
    card.zone === "trick" ? card.layer - 150 : (card.layer % 58) * (card.zone === "pile" ? 4 : 1);
  const position = viewpoint.spot(card, lift + beneath * THICKNESS);
  const width = card.width * viewpoint.unitsAt(position) ** 0.7;
  return { position, quaternion: facing(raised, 0, card.turn), width };
}

function inItsZone(card: PosedCard, layout: Layout, viewpoint: Viewpoint): Transform {
  if (card.zone === "own") return inOwnHand(card, viewpoint);
  if (card.zone === "open") return inOpenHand(card, viewpoint);
  return card.zone === "hand" ? inOtherHand(card, layout, viewpoint) : onCloth(card, viewpoint);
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
