/** One player's chance of winning, through the match. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../model/names";
import { t } from "../../platform/language";
import { Switch } from "../../ui/fields";
import { type Decision, playedIn } from "./review";
import type { Study } from "./study";
import { percent } from "./words";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 150, 42, 8, 22];
const MOST_LABELS = 10;

interface Point {
  /** In deals from the start. */
  at: number;
  chance: number;
  hindsight: number;
  decision?: Decision;
}

/** Each deal is as wide as any other, and opens at the chance that the score alone gives. */
function course({ review, replay, sight }: Study, seat: number): Point[] {
  const own = review.decisions.value.filter((each) => each.seat === seat);
  const points = own.flatMap((decision): Point[] => {
    const inDeal = own.filter(({ deal }) => deal === decision.deal);
    const [nth, opens] = [inDeal.indexOf(decision), decision.chance_before_deal];
    const at = decision.deal - 1 + (nth + 1) / (inDeal.length + 1);
    const point = { ...playedIn(decision), at, decision };
    return nth ? [point] : [{ at: decision.deal - 1, chance: opens, hindsight: opens }, point];
  });
  const winner = replay.sheet[replay.deals - 1]?.result.match_winner ?? null;
  if (winner === null || review.dealsDone.value < replay.deals) return points;
  const won = Number(sight.view?.sides[seat] === winner);
  return [...points, { at: replay.deals, chance: won, hindsight: won }];
}

function Plot({
  study,
  points,
  late,
}: {
  study: Study;
  points: Point[];
  late: boolean;
}): JSX.Element {
  const { deals } = study.replay;
  const x = (at: number) => LEFT + (at / deals) * (WIDTH - LEFT - 4);
  const y = (chance: number) => TOP + (1 - chance) * (HEIGHT - TOP - BOTTOM);
  const line = (value: "chance" | "hindsight") =>
    points.map((point) => `${x(point.at)},${y(point[value])}`).join(" ");
  const chances = points.map(({ chance }) => chance);
  const [lowest, highest] = [Math.min(1, ...chances), Math.max(0, ...chances)];
  const labelled = Array.from({ length: deals }, (_, at) => at + 1).filter(
    (deal) => deal % Math.ceil(deals / MOST_LABELS) === 0,
  );
  const jump = ({ clientX, currentTarget }: JSX.TargetedPointerEvent<SVGSVGElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = ({ at }: Point) => Math.abs(x(at) - ((clientX - left) / width) * WIDTH);
    const [nearest] = points.filter((each) => each.decision).sort((a, b) => away(a) - away(b));
    if (nearest?.decision)
      study.show({ deal: nearest.decision.deal, step: nearest.decision.index });
  };
  return (
    <svg
      class="chances"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("chances.told", { lowest: percent(lowest, 0), highest: percent(highest, 0) })}
      onPointerUp={jump}
    >
      <rect x={x(study.cursor.deal - 1)} y={y(1)} width={x(1) - x(0)} height={y(0) - y(1)} />
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <text x={LEFT - 4} y={y(chance) + 4} text-anchor="end">
            {percent(chance, 0)}
          </text>
          <line x1={x(0)} x2={x(deals)} y1={y(chance)} y2={y(chance)} />
        </g>
      ))}
      {labelled.map((deal) => (
        <text key={deal} x={x(deal - 0.5)} y={HEIGHT - 4} text-anchor="middle">
          {deal}
        </text>
      ))}
      {late && <polyline class="hindsight" points={line("hindsight")} />}
      <polyline points={line("chance")} />
      {points.map(
        ({ at, chance, decision }) =>
          decision?.mistake && <circle key={at} cx={x(at)} cy={y(chance)} r={4} />,
      )}
    </svg>
  );
}

export function Chances(study: Study): JSX.Element {
  const [late, setLate] = useState(false);
  const seat = study.cursor.seat ?? 0;
  return (
    <section class="box findings">
      <h2>{t("chances", { name: nameOf(study.sight, seat) })}</h2>
      <Plot study={study} points={course(study, seat)} late={late} />
      <p class="about">
        {t("chances.about")} {study.replay.round?.deals && t("chances.round")}
      </p>
      <Switch name="hindsight" label={t("chances.hindsight")} value={late} onChange={setLate} />
    </section>
  );
}
