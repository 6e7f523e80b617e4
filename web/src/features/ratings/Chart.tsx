import type { JSX } from "preact";
import { t } from "../../platform/language";

const [WIDTH, HEIGHT, MARGIN, LABELS] = [320, 110, 10, 40];

/** A rating after each match, oldest first. */
export function Chart({ course }: { course: number[] }): JSX.Element {
  const [lowest, highest] = [Math.min(...course), Math.max(...course)];
  const y = (rating: number) =>
    HEIGHT - MARGIN - ((rating - lowest) / (highest - lowest || 1)) * (HEIGHT - 2 * MARGIN);
  const x = (at: number) => LABELS + (at / (course.length - 1)) * (WIDTH - LABELS - MARGIN);
  const last = course[course.length - 1] ?? 0;
  const told = {
    first: String(course[0]),
    last: String(last),
    lowest: String(lowest),
    highest: String(highest),
  };
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("rating-chart", told)}
    >
      {[lowest, highest].map((rating, at) => (
        <g key={at}>
          <text x={0} y={y(rating) + 4}>
            {rating}
          </text>
          <line x1={LABELS} x2={WIDTH - MARGIN} y1={y(rating)} y2={y(rating)} />
        </g>
      ))}
      <polyline points={course.map((rating, at) => `${x(at)},${y(rating)}`).join(" ")} />
      <circle cx={x(course.length - 1)} cy={y(last)} r={4} />
    </svg>
  );
}
