/** What a moderator can do about one person. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { language, t } from "../../platform/language";
import { ActionForm, Buttons } from "../../ui/ActionForm";
import { Choice, Input } from "../../ui/fields";

type Measure = Schemas["NewMeasure"];
type Restrictions = Schemas["Restrictions"];

const MUTE_HOURS = [1, 24, 168, 720];

export const when = (at: number): string =>
  new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

export const howLong = (hours: number): string =>
  hours % 24 ? t("for-hours", { hours }) : t("for-days", { days: hours / 24 });

export function restrictionWords({ banned, muted_until, name_locked }: Restrictions): string {
  if (banned) return t("standing-banned");
  const muted = muted_until && t("standing-muted", { until: when(muted_until) });
  return [muted, name_locked && t("standing-name-locked")].filter(Boolean).join(" · ");
}

interface Props {
  person: Restrictions;
  /** The report that the measure answers. */
  report?: string;
  /** What is left to do is to keep them from coming back as a new guest. */
  isDeleted?: boolean;
  onTaken(): unknown;
}

export function Measures({ person, report, isDeleted, onTaken }: Props): JSX.Element {
  const [kind, setKind] = useState<Measure["kind"] | null>(null);
  const [[hours, setHours], [name, setName]] = [useState(24), useState("")];
  async function take(measure: Measure): Promise<void> {
    await post("/api/web/moderation/{person_id}", {
      path: { person_id: person.id },
      body: { ...measure, report },
    });
    setKind(null);
    await onTaken();
  }
  if (kind)
    return (
      <ActionForm button={t(`measure.${kind}`)} grave run={() => take({ kind, hours, name })}>
        {kind === "mute" && (
          <Choice
            name="hours"
            label={t("mute-for")}
            value={hours}
            values={MUTE_HOURS}
            show={howLong}
            onChange={setHours}
          />
        )}
        {kind === "rename" && (
          <Input name="name" label={t("new-name")} maxLength={32} value={name} onChange={setName} />
        )}
        {kind === "ban" && <p>{t("ban-means")}</p>}
        <Buttons actions={{ [t("never-mind")]: () => setKind(null) }} />
      </ActionForm>
    );
  const asked = (kind: Measure["kind"]) => ({ [t(`measure.${kind}`)]: () => setKind(kind) });
  const atOnce = (kind: Measure["kind"]) => ({ [t(`measure.${kind}`)]: () => take({ kind }) });
  const actions = {
    ...(!isDeleted && asked("mute")),
    ...(person.muted_until && atOnce("unmute")),
    ...(!isDeleted && asked("rename")),
    ...(person.name_locked && atOnce("unlock")),
    ...(person.banned ? atOnce("unban") : asked("ban")),
    ...(report && atOnce("dismiss")),
  };
  return <Buttons actions={actions} />;
}
