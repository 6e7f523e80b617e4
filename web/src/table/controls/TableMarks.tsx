/** What is written on the cloth: whose each row of the trick is, and how much stock is left. */

import { Crown } from "lucide-preact";
import type { JSX } from "preact";
import { about } from "../../model/about";
import { CARD_SHAPE, suitOf } from "../../model/cards";
import { hasBeenDealt } from "../../model/moment";
import { shortNameOf } from "../../model/names";
import { stockOf } from "../../model/scene";
import { t } from "../../platform/language";
import { CardChip, spoken } from "../../ui/cards/card-words";
import { type Point, type Projection, rightOf, topOf } from "../layout/geometry";
import { rowBoxes } from "../layout/rows";
import type { AtTable } from "../props";
import { setAloud, stockAloud } from "../words";
import "./marks.css";

type Props = AtTable & { projection: Projection };

const cssPoint = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });

function RowNames({ state, scene, layout: { rows }, projection }: Props): JSX.Element | null {
  if (!rows || !scene.sets.length) return null;
  return (
    <div class="row-names" style={{ fontSize: `${10 * rows.scale}px` }}>
      {rowBoxes(rows, scene).map(({ set, shown, ...row }) => (
        <span
          key={set.seat}
          class={set.seat === scene.winning ? "row-name heading" : "row-name"}
          role="img"
          aria-label={spoken(setAloud(state, scene.sets, set))}
          style={{
            ...cssPoint(projection({ x: rightOf(row), y: topOf(row) + shown / 2 })),
            maxWidth: `${rightOf(rows) - rightOf(row) - 1}px`,
          }}
        >
          {set.seat === scene.winning && <Crown />}
          <span>
            {t("aloud-speaker", { ...about(state, set.seat), name: shortNameOf(state, set.seat) })}
          </span>
        </span>
      ))}
    </div>
  );
}

/** Once the turn-up is drawn, its suit stays in its place. */
function Stock({ scene, layout: { stock }, projection }: Props): JSX.Element | null {
  const { stock_size, turn_up } = scene.moment.view;
  if (!stock_size || !turn_up || !hasBeenDealt(scene.moment)) return null;
  const [count, cardWidth] = [stockOf(scene), stock.height / CARD_SHAPE];
  const x = count ? rightOf(stock) - cardWidth * (count > 1 ? 0.5 : 0.3) : stock.x;
  return (
    <span
      class={count ? "stock-count" : "trump-suit"}
      role="img"
      aria-label={stockAloud(scene)}
      style={{
        ...cssPoint(projection({ x, y: stock.y })),
        fontSize: `${Math.max(14, cardWidth * 0.3)}px`,
      }}
    >
      {count || (
        <>
          <CardChip card={suitOf(turn_up)} />
          {t("trumps")}
        </>
      )}
    </span>
  );
}

export function TableMarks(table: Props): JSX.Element {
  return (
    <>
      <Stock {...table} />
      <RowNames {...table} />
    </>
  );
}
