import type { JSX } from "preact";
import { language, t } from "../../platform/language";
import { Select, Switch } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { subscribe, USUAL, unsubscribe, type Wishes, wishes } from "./subscription";

const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour));

const hourWords = (hour: string): string =>
  new Date(2024, 0, 1, Number(hour)).toLocaleTimeString(language.value, { timeStyle: "short" });

export function PushSettings(): JSX.Element {
  const [mutation, now] = [useMutation(), wishes.value];
  const change = (changes: Partial<Wishes>) =>
    mutation.run(() => subscribe({ ...USUAL, ...now, ...changes }));
  return (
    <section class="box" data-push>
      <h2>{t("web-push")}</h2>
      <Switch
        name="push"
        label={t("web-push.on")}
        about={t("web-push.about")}
        value={now !== null}
        onChange={(on) => (on ? change({}) : mutation.run(unsubscribe))}
      />
      <Trouble mutation={mutation} />
      {now && (
        <>
          {(["turns", "notices"] as const).map((name) => (
            <Switch
              key={name}
              name={name}
              label={t(`web-push.${name}`)}
              value={now[name]}
              onChange={(on) => change({ [name]: on })}
            />
          ))}
          {(["quiet_from", "quiet_until"] as const).map((name) => (
            <Select
              key={name}
              name={name}
              label={t(`web-push.${name}`)}
              value={String(now[name])}
              values={HOURS}
              show={hourWords}
              onChange={(hour) => change({ [name]: Number(hour) })}
            />
          ))}
          <p class="about">{t("web-push.quiet")}</p>
        </>
      )}
    </section>
  );
}
