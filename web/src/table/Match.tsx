/** The page of a match in play, for a player or a spectator. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { TableSocket } from "../api/table-socket";
import type { State } from "../api/types";
import { t } from "../language/language";
import { media } from "../settings/device";
import { settings } from "../settings/settings";
import { useOpened } from "../widgets/hooks";
import { Commentary, type Reading } from "./commentary";
import { Bar } from "./controls/Bar";
import { Coach } from "./controls/Coach";
import { useTableKeys } from "./controls/keys";
import type { Guide } from "./model/guide";
import { Sitting } from "./model/sitting";
import { Notices } from "./panels/Notices";
import { PanelDialog, type PanelName, SidePanel } from "./panels/Panels";
import { Stage } from "./Stage";
import "./match.css";

const hasRoomForPanel = media("(min-width: 64em) and (min-height: 30em)");

/** The player is in the middle of a match on this page. */
export const isInAMatch = signal(false);

function sitDown(socket: TableSocket, guide?: Guide): { sitting: Sitting; commentary: Commentary } {
  const commentary = new Commentary(() => socket.state.peek());
  const sitting = new Sitting(socket, (moment) => commentary.saw(moment), guide);
  commentary.follow(sitting);
  return { sitting, commentary };
}

function Spoken({ commentary }: { commentary: Commentary }): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t("commentary")}>
      {commentary.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

export function Match({
  socket,
  state,
  guide,
}: {
  socket: TableSocket;
  state: State;
  guide?: Guide;
}): JSX.Element | null {
  const { sitting, commentary } = useOpened(
    () => sitDown(socket, guide),
    (opened) => {
      opened.commentary.stop();
      opened.sitting.leave();
    },
    socket,
  );
  const [panel, setPanel] = useState<PanelName | null>(null);
  const read = useCallback(
    (what: Reading) => commentary.read(what, sitting),
    [commentary, sitting],
  );
  const scene = sitting.scene.value;
  const asking = [
    JSON.stringify(sitting.question.value),
    sitting.selected.value,
    sitting.objection.value?.code,
    sitting.isHeld.value,
    sitting.director.result.value?.deal_number,
  ];
  useTableKeys(sitting, read, asking.join("|"));
  const isPlaying = state.status === "playing" && state.you.seat !== null;
  useEffect(() => {
    isInAMatch.value = isPlaying;
    return () => {
      isInAMatch.value = false;
    };
  }, [isPlaying]);
  if (!scene) return null;
  const table = { sitting, state, scene };
  return (
    <div class={`match panel-${settings.value.panelSide}`}>
      <main class="room" tabIndex={-1}>
        <h1 class="unseen">{t(`${state.game}-name`)}</h1>
        <Bar state={state} scene={scene} hasUnread={socket.talk.hasUnread.value} open={setPanel} />
        {state.practice && !state.practice.lesson && <Coach {...table} />}
        <div class="floor">
          {guide && <guide.Box {...table} />}
          <Notices {...table} />
          <Stage {...table} />
        </div>
        <Spoken commentary={commentary} />
      </main>
      {hasRoomForPanel.value && <SidePanel {...table} />}
      {panel && <PanelDialog key={panel} {...table} name={panel} open={setPanel} read={read} />}
    </div>
  );
}
