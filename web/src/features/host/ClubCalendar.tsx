/** The club's regular tournaments. Keys that this form does not show are kept as they are. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../platform/api/http";
import { language, t } from "../../platform/language";
import { ActionForm } from "../../ui/ActionForm";
import { Input, Select } from "../../ui/fields";
import { FORMATS } from "../tournaments/rules";
import { Lockable } from "./ClubSettings";
import { type Hosting, saveSettings } from "./host";

interface Regular {
  game: string;
  at: string;
  every?: string;
  format?: string;
  name?: string;
}

const DAYS = ["day", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** 2024 began on a Monday. */
const dayWords = (day: string): string =>
  day === "day"
    ? t("repeats.daily")
    : new Date(2024, 0, DAYS.indexOf(day)).toLocaleDateString(language.value, { weekday: "long" });

/** What the club tells them apart by. */
const keyOf = ({ name, game, format = "swiss", every = "day" }: Regular): string =>
  name || [game, format, every].join();

interface RowProps {
  regular: Regular;
  games: string[];
  onChange(regular: Regular | null): void;
}

function Row({ regular, games, onChange }: RowProps): JSX.Element {
  const { game, at, every = "day", format = "swiss", name = "" } = regular;
  const change = (changes: Partial<Regular>) => onChange({ ...regular, ...changes });
  const [isNew] = useState(!at);
  return (
    <details class="regular" open={isNew || undefined}>
      <summary class="fold">
        <bdi>{name || t(`${game}-name`)}</bdi>
        <span class="about">
          {[dayWords(every), at, t(`format.${format}`)].filter(Boolean).join(" · ")}
        </span>
      </summary>
      <div class="stack">
        <Select
          name="game"
          label={t("game")}
          value={game}
          values={[...new Set([...games, game])]}
          show={(id) => t(`${id}-name`)}
          onChange={(game) => onChange({ game, at, every, format, name })}
        />
        <Select
          name="format"
          label={t("format")}
          value={format}
          values={FORMATS}
          show={(each) => t(`format.${each}`)}
          onChange={(format) => change({ format })}
        />
        <Select
          name="every"
          label={t("repeats")}
          value={every}
          values={DAYS}
          show={dayWords}
          onChange={(every) => change({ every })}
        />
        <Input
          name="at"
          type="time"
          label={t("tournament-field.start")}
          value={at}
          onChange={(at) => change({ at })}
        />
        <Input
          name="title"
          label={t("tournament-field.name")}
          required={false}
          maxLength={32}
          value={name}
          onChange={(name) => change({ name })}
        />
        <button type="button" class="button" onClick={() => onChange(null)}>
          {t("club-calendar.remove")}
        </button>
      </div>
    </details>
  );
}

export function ClubCalendar(hosting: Hosting): JSX.Element {
  const { games, tournaments, time_zone: zone } = hosting.page.settings;
  const [rows, setRows] = useState(tournaments as unknown as (Regular | null)[]);
  const set = (place: number) => (row: Regular | null) =>
    setRows(rows.map((each, at) => (at === place ? row : each)));
  async function save(): Promise<void> {
    const kept = rows.filter((row) => row !== null);
    if (new Set(kept.map(keyOf)).size < kept.length) throw new Refusal("twin_tournaments");
    await saveSettings(hosting, { tournaments: kept.map((row) => ({ ...row })) });
  }
  return (
    <Lockable page={hosting.page} name="tournaments">
      <p class="about">{t("club-calendar", { zone })}</p>
      <ActionForm button={t("host-save")} primary done={t("host-save.done")} run={save}>
        <div>
          {rows.map(
            (row, at) =>
              row &&
              games.includes(row.game) && (
                <Row key={at} regular={row} games={games} onChange={set(at)} />
              ),
          )}
        </div>
        <button
          type="button"
          class="button"
          onClick={() => setRows([...rows, { game: games[0] ?? "", at: "" }])}
        >
          {t("club-calendar.add")}
        </button>
      </ActionForm>
    </Lockable>
  );
}
