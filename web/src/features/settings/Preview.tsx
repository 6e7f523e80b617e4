/** A corner of a table, drawn by the real views, that changes as the settings do. */

import type { JSX } from "preact";
import { CARD_SHAPE, cardsIn, UNSEEN } from "../../model/cards";
import { t } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import { Drawing, isSolid } from "../../table/Drawing";
import { between, type Size, topOf } from "../../table/layout/geometry";
import { CARD_SCALES, type Layout } from "../../table/layout/layout";
import { fanPose, type Pose, type PosedCard } from "../../table/layout/poses";
import { useSize } from "../../ui/hooks";

const HAND = cardsIn("QC JD TH KS");
const TRUMPS = cardsIn("QC JD");

function layoutFor({ width, height }: Size, cardWidth: number): Layout {
  const stage = between(0, 0, width, height);
  const hand = between(width * 0.25, height - cardWidth * 1.75, width, height);
  const table = between(6, isSolid.value ? height * 0.45 : 6, width - 6, height + 60);
  return {
    stage,
    table,
    cloth: stage,
    stock: stage,
    prompt: stage,
    hand,
    cardWidth,
    places: [],
    piles: null,
    slots: [],
  };
}

function cardsOn(layout: Layout): PosedCard[] {
  const { order, trumpMarks, showLegal } = settings.value;
  const hand = order === "reversed" ? [...HAND].reverse() : HAND;
  const posed = (card: string, zone: PosedCard["zone"], pose: Pose): PosedCard => ({
    key: HAND.indexOf(card),
    card,
    zone,
    place: 0,
    trump: trumpMarks && TRUMPS.includes(card),
    dim: showLegal && card === "KS",
    winning: false,
    marked: false,
    dragged: false,
    ...pose,
  });
  const width = layout.cardWidth * 0.85;
  const pack = {
    x: layout.stage.width * 0.17,
    y: topOf(layout.table) + (isSolid.value ? 0 : 30) + (width * CARD_SHAPE) / 2,
    width,
    turn: -8,
    layer: 5,
  };
  return [
    posed(UNSEEN, "pack", pack),
    ...hand.map((card, at) => posed(card, "own", fanPose(layout, at, hand.length))),
  ];
}

export function Preview(): JSX.Element {
  const [frame, size] = useSize<HTMLDivElement>();
  const layout = size && layoutFor(size, size.height * 0.46 * CARD_SCALES[settings.value.cardSize]);
  return (
    <div class="preview" ref={frame} role="img" aria-label={t("preview")}>
      {layout && <Drawing layout={layout} cards={cardsOn(layout)} />}
    </div>
  );
}
