/** The part of the form for a new table that says who may come, and what the match counts for. */

import type { JSX } from "preact";
import type { Game } from "../../games/game";
import { aboutPractice } from "../../games/house-rules";
import {
  aboutClock,
  clockWords,
  EARNEST_SPEEDS,
  earnest,
  SPEED_NAMES,
  SPEEDS,
} from "../../model/speeds";
import { t } from "../../platform/language";
import { Choice, Select, Switch } from "../../ui/fields";
import { RATINGS, type TableForm } from "./table-form";

export function Access({
  game,
  form,
  setForm,
}: {
  game: Game;
  form: TableForm;
  setForm(form: TableForm): void;
}): JSX.Element {
  const hasBots = form.others.some((occupant) => occupant.startsWith("bot:"));
  // Strangers, and a rating, must not be left waiting for ever.
  const withClock = (changes: Partial<TableForm>) => {
    const isEarnest = changes.rated || changes.public;
    const speed = isEarnest ? earnest(form.speed) : form.speed;
    setForm({ ...form, ...changes, speed, practice: form.practice && !isEarnest });
  };
  const setPractice = (practice: boolean) =>
    setForm({ ...form, practice, ...(practice && { rated: false, public: false }) });
  const bound = (name: "lowest" | "highest") => (
    <Select
      name={name}
      label={t(`rating-${name}`)}
      value={form[name]}
      values={RATINGS}
      show={(rating) => rating || t("any")}
      onChange={(rating) => setForm({ ...form, [name]: rating })}
    />
  );
  return (
    <section class="box">
      <h2>{t("access")}</h2>
      <Switch
        name="public"
        label={t("is-public")}
        about={t("is-public.about")}
        value={form.public}
        onChange={(on) => withClock({ public: on })}
      />
      {form.public && bound("lowest")}
      {form.public && bound("highest")}
      <Switch
        name="rated"
        label={t("is-rated")}
        about={t("is-rated.about")}
        value={form.rated}
        onChange={(on) => withClock({ rated: on })}
      />
      {form.rated && hasBots && <p class="hint">{t("bots-not-rated")}</p>}
      <Switch
        name="practice"
        label={t("practice")}
        about={t(aboutPractice(game))}
        value={form.practice}
        onChange={setPractice}
      />
      <Switch
        name="spectators"
        label={t("has-spectators")}
        about={t("has-spectators.about")}
        value={form.spectators}
        onChange={(spectators) => setForm({ ...form, spectators })}
      />
      <Choice
        name="clock"
        label={t("clock")}
        about={aboutClock(SPEEDS[form.speed])}
        value={form.speed}
        values={form.rated || form.public ? EARNEST_SPEEDS : SPEED_NAMES}
        show={(speed) => clockWords(SPEEDS[speed])}
        onChange={(speed) => setForm({ ...form, speed })}
      />
    </section>
  );
}
