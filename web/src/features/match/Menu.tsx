import {
  BookOpen,
  DoorOpen,
  House,
  Keyboard,
  ListChecks,
  Medal,
  Settings,
  SwitchCamera,
  Users,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { change, settings } from "../../platform/settings/settings";
import { isSolid, nextCamera } from "../../table/Drawing";
import { isAlone } from "../../table/playback";
import { Trouble, useMutation } from "../../ui/mutation";
import type { InDialog } from "./Panels";

const ENTRIES = [
  ["house-rules", ListChecks],
  ["primer", BookOpen],
  ["settings", Settings],
  ["keys", Keyboard],
  ["people", Users],
] as const;

export function Menu({ state, match, open }: InDialog): JSX.Element {
  const { mute, camera } = settings.value;
  const mayLeave = state.you.seat !== null && state.status === "playing" && !match.isStoodIn.value;
  const hasPeople = state.seats.some(({ person }) => person);
  return (
    <div class="menu">
      {ENTRIES.filter(([name]) => hasPeople || name !== "people").map(([name, Icon]) => (
        <button key={name} type="button" onClick={() => open(name)}>
          <Icon aria-hidden="true" /> {t(`panel-${name}`)}
        </button>
      ))}
      <button type="button" onClick={() => change({ mute: !mute })}>
        {mute ? <VolumeX aria-hidden="true" /> : <Volume2 aria-hidden="true" />}{" "}
        {t(mute ? "sound-on" : "sound-off")}
      </button>
      {isSolid.value && (
        <button type="button" onClick={nextCamera}>
          <SwitchCamera aria-hidden="true" /> {t("set-camera")}: {t(`set-camera.${camera}`)}
        </button>
      )}
      {state.round?.tournament && (
        <a href={`/e/${state.round.tournament}`}>
          <Medal aria-hidden="true" /> {t("to-tournament")}
        </a>
      )}
      {state.league && (
        <a href={`/leagues/${state.league}`}>
          <Medal aria-hidden="true" /> {t("to-league")}
        </a>
      )}
      <a href="/">
        <House aria-hidden="true" />{" "}
        {t(
          mayLeave && !state.public && (state.turn_seconds === null || state.slow)
            ? "home-keeping-seat"
            : "home",
        )}
      </a>
      {mayLeave && !state.day && (
        <button type="button" onClick={() => open("leave")}>
          <DoorOpen aria-hidden="true" /> {t("panel-leave")}
        </button>
      )}
    </div>
  );
}

export function Leave({ state, match, open }: InDialog): JSX.Element {
  const mutation = useMutation();
  const leave = () => mutation.run(() => match.socket.leave().then(() => go("/")));
  return (
    <div class="stack">
      <p>{t(isAlone(state) && !state.rated && !state.round ? "leave-alone" : "leave-company")}</p>
      {state.round && <p class="hint">{t("leave-tournament")}</p>}
      {state.league && <p class="hint">{t("leave-league")}</p>}
      {state.rated && <p class="hint">{t("leave-rated")}</p>}
      <Trouble mutation={mutation} />
      <div class="row">
        <button type="button" class="button primary" onClick={() => open(null)}>
          {t("stay")}
        </button>
        <button type="button" class="button" onClick={leave}>
          {t("panel-leave")}
        </button>
      </div>
    </div>
  );
}

export function Keys({ match }: InDialog): JSX.Element {
  return (
    <div class="stack">
      <ul class="points">
        {t("keys-help")
          .split("\n")
          .map((line) => (
            <li key={line}>{line}</li>
          ))}
      </ul>
      <div class="row">
        {(["hand", "trick", "score"] as const).map((what) => (
          <button
            key={what}
            type="button"
            class="button"
            onClick={() => match.controller.commentary.read(what)}
          >
            {t(`read-${what}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
