/** The table in 3D. Only this folder imports three.js, and it is fetched only when chosen. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { scoresNow } from "../../games/game";
import { gameOf } from "../../games/games";
import { type Card, UNSEEN } from "../../model/cards";
import { colourOf, figureOf } from "../../model/figures";
import { seatsOf, shortNameOf, sideName, sidesFromMine } from "../../model/names";
import { CLOTHS, motion } from "../../platform/settings/device";
import { settings } from "../../platform/settings/settings";
import { sounding } from "../../platform/sounds";
import { pictureOf } from "../../ui/cards/art";
import type { Cues } from "../company";
import type { DrawingProps } from "../Drawing";
import type { Layout } from "../layout/layout";
import { type PosedCard, placeOf } from "../layout/poses";
import type { OnShow } from "../props";
import type { Guest } from "./figures/company";
import { PLACES, SOUND_EVERY } from "./places/places";
import { type Show, TableRenderer } from "./renderer";

export { cuesAt } from "../company";
export { seatedLayout } from "../layout/seated";

function companyAt({ state, scene }: OnShow, cues: Cues): Show["company"] {
  const { moment, watched, gestures, goats, feat } = cues;
  const guests = state.seats.map(
    (sitter, seat): Guest => ({
      place: placeOf(scene, seat),
      figure: settings.value.showAvatars ? figureOf(sitter, seat) : "",
      colour: colourOf(sitter),
      gesture: gestures[seat] ?? null,
      hasHorns: goats.includes(seat),
    }),
  );
  return {
    moment,
    guests,
    watched: watched === null ? null : placeOf(scene, watched),
    feat: feat?.kind ?? null,
  };
}

function scoreAt({ state, scene }: OnShow): Show["score"] {
  const [scores, sides] = [scoresNow(gameOf(state), scene, state), sidesFromMine(state)];
  return sides.map((side) => {
    const [first = 0, partner] = seatsOf(state, side);
    const isNamed = sides.length === 2 && partner !== undefined && state.you.seat !== null;
    return [isNamed ? sideName(state, side) : shortNameOf(state, first), scores[side] ?? 0];
  });
}

/** The cards of a catch are held up side by side. */
function heldUp(card: PosedCard, caught: Card[], { cloth }: Layout): PosedCard {
  const at = caught.indexOf(card.card);
  if (card.zone !== "trick" || at < 0) return card;
  const width = Math.min(card.width * 1.6, cloth.height * 0.6, cloth.width / (caught.length + 0.5));
  const side = at - (caught.length - 1) / 2;
  const spot = { x: cloth.x + side * width * 0.84, y: cloth.y + cloth.height * 0.15 };
  return {
    ...card,
    ...spot,
    width,
    turn: (side * 36) / caught.length,
    layer: 190 + at,
    winning: true,
  };
}

function usePlaceSounds(): void {
  const { place, soundPlace, mute } = settings.value;
  useEffect(() => {
    if (!soundPlace || mute) return undefined;
    const timer = setInterval(() => document.hidden || sounding(PLACES[place].sound), SOUND_EVERY);
    return () => clearInterval(timer);
  }, [place, soundPlace, mute]);
}

export function SolidTable({
  layout,
  cards,
  onShow,
  cues,
  onProjection,
  onFailure,
}: DrawingProps & { onFailure(): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<TableRenderer | null>(null);
  useLayoutEffect(() => {
    try {
      if (canvas.current)
        renderer.current = new TableRenderer(canvas.current, { onProjection, onFailure });
    } catch {
      onFailure();
    }
    return () => renderer.current?.close();
  }, []);
  usePlaceSounds();

  const feat = cues?.feat;
  const caught = feat?.kind === "catch" ? feat.cards : [];
  const isShown = ({ zone }: PosedCard) => feat?.kind !== "goat" || zone !== "trick";
  const show: Show = {
    layout,
    cards: cards.filter(isShown).map((posed) => ({
      ...heldUp(posed, caught, layout),
      face: posed.card === UNSEEN ? null : pictureOf(posed.card, posed.trump),
    })),
    back: pictureOf(UNSEEN),
    place: settings.value.place,
    cloth: CLOTHS[settings.value.cloth],
    camera: settings.value.camera,
    company:
      onShow && cues
        ? companyAt(onShow, cues)
        : { moment: "", guests: [], watched: null, feat: null },
    score: onShow ? scoreAt(onShow) : [],
    motion: motion.value,
  };
  useLayoutEffect(() => renderer.current?.show(show));
  return (
    <canvas
      class="solid-table"
      ref={canvas}
      style={{
        position: "absolute",
        width: "100%",
        height: "100%",
        touchAction: onProjection ? "none" : "auto",
      }}
    />
  );
}
