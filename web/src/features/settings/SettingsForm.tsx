import { Play } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../../platform/api/http";
import { me } from "../../platform/api/me";
import { canNotify } from "../../platform/attention";
import { hasWords, LANGUAGES, type Language, t } from "../../platform/language";
import {
  CHOICES,
  type ChoiceName,
  change,
  type SwitchName,
  settings,
} from "../../platform/settings/settings";
import { SOUNDS, type Sound, sound, wakeSound } from "../../platform/sounds";
import { solidFailed } from "../../table/Drawing";
import { Choice, Input, Switch } from "../../ui/fields";
import { IconButton } from "../../ui/IconButton";
import { PushSettings } from "../push/PushSettings";
import { Preview } from "./Preview";
import "./settings.css";

const aboutOf = (name: string): string | undefined =>
  hasWords(`about-${name}`) ? t(`about-${name}`) : undefined;

function Pick({ name, without }: { name: ChoiceName; without?: string | false }): JSX.Element {
  const values: readonly string[] = CHOICES[name];
  const show = (value: string) =>
    (name === "language" && LANGUAGES[value as Language]) ||
    t(`set-${name}.${/^\d/.test(value) ? "in" : ""}${value}`);
  return (
    <Choice
      name={name}
      label={t(`set-${name}`)}
      about={aboutOf(name)}
      value={settings.value[name]}
      values={values.filter((value) => value !== without)}
      show={show}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

function Flip({ name }: { name: SwitchName }): JSX.Element {
  return (
    <Switch
      name={name}
      label={t(`set-${name}`)}
      about={aboutOf(name)}
      value={settings.value[name]}
      onChange={(on) => change({ [name]: on })}
    />
  );
}

function Group({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="box">
      <h2>{t(`settings-${name}`)}</h2>
      {children}
    </section>
  );
}

function Faces(): JSX.Element {
  const [hasAtlas, setHasAtlas] = useState(settings.peek().faces === "atlas");
  useEffect(
    () =>
      void get("/api/web/decks").then(
        (decks) => setHasAtlas(decks.includes("atlas")),
        () => {},
      ),
    [],
  );
  return <Pick name="faces" without={!hasAtlas && "atlas"} />;
}

function SoundRow({ name }: { name: Sound }): JSX.Element {
  return (
    <div class="sound-row" data-sound={name}>
      <IconButton
        icon={Play}
        label={t("hear", { sound: t(`set-${name}`) })}
        onClick={() => wakeSound().then(() => sound(name))}
      />
      <Flip name={name} />
    </div>
  );
}

function Notifications(): JSX.Element {
  const [isRefused, setRefused] = useState(false);
  const ask = async (on: boolean) => {
    change({ notify: on });
    const isGranted =
      !on || (canNotify() && (await Notification.requestPermission()) === "granted");
    setRefused(!isGranted);
    if (!isGranted) change({ notify: false });
  };
  return (
    <>
      <Switch
        name="notify"
        label={t("set-notify")}
        about={t("about-notify")}
        value={settings.value.notify}
        onChange={ask}
      />
      {isRefused && (
        <p class="trouble" role="alert">
          {t(canNotify() ? "notify-refused" : "notify-impossible")}
        </p>
      )}
    </>
  );
}

const SHOWN = [
  "showSheet",
  "showChat",
  "showLastTrick",
  "showLadder",
  "showAvatars",
  "showClocks",
  "showLegal",
] as const;

export function SettingsForm(): JSX.Element {
  return (
    <div class="stack settings">
      <div class="stack">
        <Preview />
        <Group name="table">
          <Pick name="view" />
          {solidFailed.value && (
            <p class="trouble" role="alert">
              {t("no-3d")}
            </p>
          )}
          {settings.value.view === "3d" && (
            <>
              <Pick name="place" />
              <Flip name="soundPlace" />
              <Pick name="camera" />
            </>
          )}
          <Pick name="cloth" />
          <Pick name="theme" />
          <Pick name="language" />
        </Group>
        <Group name="cards">
          <Faces />
          <Pick name="indices" />
          <Pick name="palette" />
          <Pick name="back" />
          <Pick name="cardSize" />
          <Pick name="order" />
          <Flip name="trumpMarks" />
        </Group>
        <Group name="play">
          <Pick name="playBy" />
          <Flip name="autoPlay" />
          <Pick name="speed" />
          <Pick name="trickPause" />
          <Flip name="readingKeys" />
        </Group>
        <Group name="shown">
          {SHOWN.map((name) => (
            <Flip key={name} name={name} />
          ))}
          <Pick name="panelSide" />
        </Group>
        {me.value && <PushSettings />}
      </div>
      <Group name="sound">
        <Flip name="mute" />
        <Input
          name="volume"
          type="range"
          min={0}
          max={100}
          label={t("set-volume")}
          value={String(settings.value.volume)}
          onChange={(volume) => change({ volume: Number(volume) })}
        />
        {(Object.keys(SOUNDS) as Sound[]).map((name) => (
          <SoundRow key={name} name={name} />
        ))}
        <Notifications />
        <Flip name="vibrate" />
      </Group>
    </div>
  );
}
