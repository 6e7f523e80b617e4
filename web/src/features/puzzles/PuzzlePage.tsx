/** Puzzles, at the club's own table. */

import { House, Layers, ListFilter } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { findGame } from "../../games/games";
import { t } from "../../platform/language";
import { keptRelease } from "../../platform/offline-copy";
import { settings } from "../../platform/settings/settings";
import { Bar } from "../../table/controls/Bar";
import { FlatNotice } from "../../table/controls/FlatNotice";
import { useTableKeys } from "../../table/controls/keys";
import { PromptButton } from "../../table/controls/Prompt";
import { TABLE_PANELS } from "../../table/panels/panels";
import { signed } from "../../table/panels/Scoreboard";
import type { OnShow } from "../../table/props";
import { Table } from "../../table/Table";
import { Dialog } from "../../ui/Dialog";
import { useResource, useTitle } from "../../ui/hooks";
import { Missing } from "../frame/Page";
import { PuzzleSource } from "./puzzle-source";
import { SoFar } from "./SoFar";
import { THE_CLUB, THE_COPY } from "./suppliers";
import { Telling } from "./Telling";
import "../lessons/lessons.css";
import "./puzzles.css";

type Panel = keyof typeof PANELS;
type Props = OnShow & { source: PuzzleSource; open(panel: Panel | null): void };

function Themes({ source, open }: Props): JSX.Element {
  const { themes = [], mistakes = 0 } = source.offer.value ?? {};
  const pick = (theme: string | null) => source.next(theme).then(() => open(null));
  return (
    <div class="menu">
      {[null, ...(mistakes ? ["own"] : []), ...themes].map((theme) => (
        <button
          key={theme}
          type="button"
          data-theme-of-puzzles={theme ?? "all"}
          aria-current={theme === source.theme.value}
          onClick={() => pick(theme)}
        >
          {theme ? t(`puzzle-theme.${theme}`) : t("puzzle-theme.all")}{" "}
          {theme === "own" && `(${mistakes})`}
        </button>
      ))}
    </div>
  );
}

const PANELS = { ...TABLE_PANELS, played: SoFar, themes: Themes };
const TITLES: Partial<Record<Panel, string>> = { played: "solving.played", themes: "puzzle-theme" };

function standingOf({ offer, judged }: PuzzleSource): string {
  const [solver, rated] = [judged.value?.solver ?? offer.value?.solver, judged.value?.rated];
  if (!solver) return t("unplugged");
  if (offer.value?.is_own) return t("puzzle-theme.own");
  const rating = `${solver.rating}${solver.provisional ? "?" : ""}`;
  return rated ? `${rating} (${signed(rated.change)})` : t("solving.rating", { rating });
}

function Strip({ source, scene, open }: Props): JSX.Element {
  return (
    <section class="coach" aria-label={t("today.puzzle")}>
      <b data-standing>{standingOf(source)}</b>
      <button type="button" data-coach="themes" onClick={() => open("themes")}>
        <ListFilter aria-hidden="true" /> <span>{t("puzzle-theme")}</span>
      </button>
      <button type="button" data-coach="played" onClick={() => open("played")}>
        <Layers aria-hidden="true" />{" "}
        <span>{t("solving.tricks", { tricks: scene.tricks.length })}</span>
      </button>
    </section>
  );
}

function AfterAnswer({ source }: { source: PuzzleSource }): JSX.Element {
  return (
    <div class="calls">
      <PromptButton name="next" words={t("solving.next")} onPress={() => source.next()} />
      <PromptButton
        name="play-on"
        words={t("solving.play-on")}
        isPlain
        onPress={() => source.playOn()}
      />
    </div>
  );
}

function AtTheTable({ source, state, scene }: Omit<Props, "open">): JSX.Element {
  const [panel, open] = useState<Panel | null>(null);
  const [props, Shown, judged] = [
    { source, state, scene, open },
    panel && PANELS[panel],
    source.judged.value,
  ];
  useTableKeys(source.controller, judged);
  const home = (
    <a class="icon-button" href="/" aria-label={t("home")} title={t("home")}>
      <House aria-hidden="true" />
    </a>
  );
  return (
    <div
      class={`match panel-${settings.value.panelSide}`}
      data-puzzle={source.offer.value?.puzzle?.id}
    >
      <main class="room" tabIndex={-1}>
        <h1 class="unseen">{t("today.puzzle")}</h1>
        <Bar state={state} scene={scene} open={open} first={home} />
        <Strip {...props} />
        <div class="floor">
          <Telling source={source} game={state.game} />
          <div class="notices" role="status">
            <FlatNotice />
          </div>
          <Table
            key={source.offer.value?.puzzle?.id}
            controller={source.controller}
            status={judged && <AfterAnswer source={source} />}
          />
        </div>
      </main>
      {panel && Shown && (
        <Dialog title={t(TITLES[panel] ?? `panel-${panel}`)} onClose={() => open(null)}>
          <Shown {...props} />
        </Dialog>
      )}
    </div>
  );
}

function Puzzles({ game }: { game: string }): JSX.Element {
  const supplier = "offline" in useRoute().query && keptRelease.peek() ? THE_COPY : THE_CLUB;
  const source = useResource(() => new PuzzleSource(game, supplier), game);
  const [state, scene, refusal] = [source.state.value, source.scene.value, source.refusal.value];
  useTitle(`${t("today.puzzle")}: ${t(`${game}-name`)}`);
  if (state && scene) return <AtTheTable source={source} state={state} scene={scene} />;
  if (refusal) return <Missing code={refusal} />;
  return (
    <main class="connecting">
      <h1>{t("unplugged.starting")}</h1>
    </main>
  );
}

export const PuzzlePage = ({ id }: { id: string }): JSX.Element =>
  findGame(id) ? <Puzzles game={id} /> : <Missing code="no_page" />;
