/** The standings of a day, or of a week. */

import { Heart } from "lucide-preact";
import type { JSX } from "preact";
import { shownName } from "../../model/names";
import { myId } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { Mark } from "./Marks";
import { gainWords } from "./words";

type Line = Schemas["DayLine"];

function Who({ line: { person, name, bot, table, is_friend } }: { line: Line }): JSX.Element {
  const words = bot ? t(`occupant-${bot}`) : shownName(name);
  const address = person ? `/players/${person}` : table && `/r/${table}?seat=0`;
  return (
    <>
      {address ? <a href={address}>{words}</a> : words}{" "}
      {is_friend && <Heart role="img" aria-label={t("day-table.friend")} />}
    </>
  );
}

export function DayTable({ lines, isWeek }: { lines: Line[]; isWeek?: boolean }): JSX.Element {
  return (
    <ol class="day-table" data-standings={isWeek ? "week" : "day"}>
      {lines.map((line) => (
        <li key={line.person ?? line.bot} class={line.person === myId.value ? "mine" : undefined}>
          <span class="place">{line.place}</span>
          <bdi class={line.bot ? "grow bot" : "grow"}>
            <Who line={line} />
          </bdi>
          <span class="marks about">
            {isWeek
              ? t("day-table.days", { days: line.marks.length })
              : line.marks.map((points, at) => <Mark key={at} points={points} />)}
          </span>
          <small>{gainWords(line.gain)}</small>
          <b>{line.points}</b>
        </li>
      ))}
    </ol>
  );
}
