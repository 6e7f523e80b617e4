import type { JSX } from "preact";
import { t } from "../../platform/language";
import { dateWords, type Hosting, sizeWords } from "./host";

interface Props {
  title: string;
  days: [date: string, figure: number][];
  show(figure: number): string;
}

function Bars({ title, days, show }: Props): JSX.Element {
  const most = Math.max(...days.map(([, figure]) => figure));
  const [[first = ""] = [], [, today = 0] = []] = [days[0], days[days.length - 1]];
  const told = t("host-graph", { today: show(today), most: show(most) });
  return (
    <figure class="bars">
      <figcaption>
        <b>{title}</b> <span class="about">{told}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${days.length} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}. ${told}`}
      >
        {days.map(([date, figure], at) => (
          <rect
            key={date}
            x={at + 0.1}
            y={1 - figure / (most || 1)}
            width={0.8}
            height={figure / (most || 1)}
          >
            <title>{`${dateWords(date)}: ${show(figure)}`}</title>
          </rect>
        ))}
      </svg>
      <p class="about">
        <span>{dateWords(first)}</span> <span>{t("today")}</span>
      </p>
    </figure>
  );
}

export function Activity({ page: { days, disk } }: Hosting): JSX.Element {
  return (
    <section class="box" data-part="activity">
      <h2>{t("host-part.activity")}</h2>
      {(["matches", "players", "size"] as const).map((what) => (
        <Bars
          key={what}
          title={t(`host-graph.${what}`)}
          days={days.map((day) => [day.date, day[what] ?? 0])}
          show={what === "size" ? sizeWords : String}
        />
      ))}
      <p class="about">{t("host-graph.free", { size: sizeWords(disk.free) })}</p>
    </section>
  );
}
