/** The page of a match in play, for a player or a spectator. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { media } from "../../platform/settings/device";
import { settings } from "../../platform/settings/settings";
import { Commentary, type Reading } from "../../table/commentary";
import { TableController } from "../../table/controller";
import { Bar } from "../../table/controls/Bar";
import { useTableKeys } from "../../table/controls/keys";
import type { Guide } from "../../table/guide";
import { Table } from "../../table/Table";
import { useResource } from "../../ui/hooks";
import { Coach } from "./Coach";
import { Notices } from "./Notices";
import { PanelDialog, type PanelName, SidePanel } from "./Panels";
import type { TableSocket } from "./table-socket";
import "../../table/match.css";

const hasRoomForPanel = media("(min-width: 64em) and (min-height: 30em)");

/** The player is in the middle of a match on this page. */
export const isInAMatch = signal(false);

function startControlling(
  socket: TableSocket,
  guide?: Guide,
): { controller: TableController; commentary: Commentary } {
  const commentary = new Commentary(() => socket.state.peek());
  const controller = new TableController(socket, (moment) => commentary.saw(moment), guide);
  commentary.follow(controller);
  return { controller, commentary };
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
  const { controller, commentary } = useResource(
    () => startControlling(socket, guide),
    (opened) => {
      opened.commentary.stop();
      opened.controller.leave();
    },
    socket,
  );
  const [panel, setPanel] = useState<PanelName | null>(null);
  const read = useCallback(
    (what: Reading) => commentary.read(what, controller),
    [commentary, controller],
  );
  const scene = controller.scene.value;
  const asking = [
    JSON.stringify(controller.question.value),
    controller.selected.value,
    controller.objection.value?.code,
    controller.isHeld.value,
    controller.playback.result.value?.deal_number,
  ];
  useTableKeys(controller, read, asking.join("|"));
  const isPlaying = state.status === "playing" && state.you.seat !== null;
  useEffect(() => {
    isInAMatch.value = isPlaying;
    return () => {
      isInAMatch.value = false;
    };
  }, [isPlaying]);
  if (!scene) return null;
  const table = { controller, state, scene };
  return (
    <div class={`match panel-${settings.value.panelSide}`}>
      <main class="room" tabIndex={-1}>
        <h1 class="unseen">{t(`${state.game}-name`)}</h1>
        <Bar state={state} scene={scene} hasUnread={socket.chat.hasUnread.value} open={setPanel} />
        {state.practice && !state.practice.lesson && <Coach {...table} />}
        <div class="floor">
          {guide && <guide.Box {...table} />}
          <Notices {...table} />
          <Table {...table} />
        </div>
        <Spoken commentary={commentary} />
      </main>
      {hasRoomForPanel.value && <SidePanel {...table} />}
      {panel && <PanelDialog key={panel} {...table} name={panel} open={setPanel} read={read} />}
    </div>
  );
}
