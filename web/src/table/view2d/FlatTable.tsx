/** The table from above. Cards are pictures that CSS carries from pose to pose. */

import type { JSX } from "preact";
import { CARD_SHAPE, UNSEEN } from "../../model/cards";
import { pictureOf } from "../../ui/cards/art";
import { cssBox } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import type { PosedCard } from "../layout/poses";
import "./flat-table.css";

function Sprite({ posed, size }: { posed: PosedCard; size: number }): JSX.Element {
  const { x, y, turn, width, layer, card, zone, trump } = posed;
  // Moved and scaled by transform alone, which a slow phone's graphics chip does by itself.
  const corner = `translate(${x - size / 2}px, ${y - (size * CARD_SHAPE) / 2}px)`;
  const style = {
    width: `${size}px`,
    zIndex: layer,
    transform: `${corner} rotate(${turn}deg) scale(${width / size})`,
  };
  const marks = (["dim", "winning", "marked", "dragged"] as const).filter((mark) => posed[mark]);
  return (
    <img
      class={["sprite", `in-${zone}`, ...marks].join(" ")}
      data-face={card === UNSEEN ? undefined : card}
      src={pictureOf(card, trump)}
      alt=""
      draggable={false}
      style={style}
    />
  );
}

export function FlatTable({ layout, cards }: { layout: Layout; cards: PosedCard[] }): JSX.Element {
  const { table } = layout;
  const side = Math.min(table.width, table.height);
  const rim = { borderRadius: `${side * 0.36}px`, padding: `${Math.max(9, side * 0.032)}px` };
  return (
    <div class="flat-table">
      <div class="rim" style={{ ...cssBox(table), ...rim }}>
        <div class="cloth" style={{ borderRadius: `${side * 0.33}px` }} />
      </div>
      {cards.map((posed) => (
        <Sprite key={posed.key} posed={posed} size={layout.cardWidth} />
      ))}
    </div>
  );
}
