/** The club's settings, which are also the questions of the first run. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games/games";
import { Refusal } from "../../platform/api/http";
import { randomHex } from "../../platform/api/tables";
import { LANGUAGES, type Language, language, t } from "../../platform/language";
import { knownZones, ownZone } from "../../platform/time-zone";
import { ActionForm } from "../../ui/ActionForm";
import { Choice, Input, Select, Switch } from "../../ui/fields";
import { type Hosting, type HostView, saveSettings } from "./host";

type Draft = Omit<HostView["settings"], "tournaments">;

interface Fields {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

/** Only a club that nobody has played in takes this browser's language and time zone. */
function firstDraft({
  settings: { tournaments: _, ...settings },
  given,
  is_new,
  is_set_up,
}: HostView): Draft {
  const guesses = Object.entries({ language: language.peek(), time_zone: ownZone() });
  const taken = guesses.filter(([key]) => is_new && !is_set_up && !given.includes(key));
  return { ...settings, ...Object.fromEntries(taken) };
}

interface LockProps {
  page: HostView;
  name: string;
  children: ComponentChildren;
}

export function Lockable({ page, name, children }: LockProps): JSX.Element {
  const isLocked = page.locked.includes(name);
  return (
    <fieldset class="stack lockable" disabled={isLocked} data-setting={name}>
      {children}
      {isLocked && <p class="hint">{t("refused-setting_locked")}</p>}
    </fieldset>
  );
}

function Games({ draft: { games }, change }: Fields): JSX.Element {
  const set = (game: string, on: boolean) =>
    change({
      games: GAMES.map(({ id }) => id).filter((id) => (id === game ? on : games.includes(id))),
    });
  return (
    <>
      <legend>{t("club-setting.games")}</legend>
      {GAMES.map(({ id }) => (
        <Switch
          key={id}
          name={id}
          label={t(`${id}-name`)}
          value={games.includes(id)}
          onChange={(on) => set(id, on)}
        />
      ))}
    </>
  );
}

function Closing({ draft, change }: Fields): JSX.Element {
  const [isClosed, setClosed] = useState(Boolean(draft.entry_code));
  function close(on: boolean): void {
    setClosed(on);
    change({ entry_code: on ? randomHex(4) : "" });
  }
  return (
    <>
      <Switch
        name="closed"
        label={t("club-setting.closed")}
        about={t("club-setting.closed-about")}
        value={isClosed}
        onChange={close}
      />
      {isClosed && (
        <Input
          name="entry-code"
          label={t("entry-code")}
          about={t("club-setting.code-about")}
          autoComplete="off"
          maxLength={100}
          value={draft.entry_code}
          onChange={(entry_code) => change({ entry_code })}
        />
      )}
    </>
  );
}

export function ClubSettings(hosting: Hosting): JSX.Element {
  const { page } = hosting;
  const [saved, setSaved] = useState<Draft>(page.settings);
  const [draft, setDraft] = useState(() => firstDraft(page));
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const zones = new Set([draft.time_zone, ownZone(), ...knownZones()]);
  /** Only what was changed here, so that it undoes nothing done on another device. */
  async function save(): Promise<void> {
    if (draft.games.length === 0) throw new Refusal("no_games");
    const changed = Object.entries(draft).filter(
      ([key, value]) => String(value) !== String(saved[key as keyof Draft]),
    );
    await saveSettings(hosting, Object.fromEntries(changed));
    setSaved(draft);
    if (!page.is_set_up) window.scrollTo(0, 0);
  }
  return (
    <ActionForm
      button={t(page.is_set_up ? "host-save" : "first-run.done")}
      primary
      done={t("host-save.done")}
      run={save}
    >
      <Lockable page={page} name="name">
        <Input
          name="club-name"
          label={t("club-setting.name")}
          maxLength={32}
          value={draft.name}
          onChange={(name) => change({ name })}
        />
      </Lockable>
      <Lockable page={page} name="language">
        <Choice
          name="club-language"
          label={t("set-language")}
          about={t("club-setting.language-about")}
          value={draft.language}
          values={Object.keys(LANGUAGES)}
          show={(tag) => LANGUAGES[tag as Language]}
          onChange={(language) => change({ language })}
        />
      </Lockable>
      <Lockable page={page} name="time_zone">
        <Select
          name="time-zone"
          label={t("club-setting.time-zone")}
          value={draft.time_zone}
          values={[...zones].sort()}
          show={(zone) => zone.replaceAll("_", " ")}
          onChange={(time_zone) => change({ time_zone })}
        />
      </Lockable>
      <Lockable page={page} name="games">
        <Games draft={draft} change={change} />
      </Lockable>
      <Lockable page={page} name="entry_code">
        <Closing draft={draft} change={change} />
      </Lockable>
    </ActionForm>
  );
}
