/** The page of a match in play, for a player or a spectator. */

import { signal } from "@preact/signals";
import { Menu, MessageCircle } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { media } from "../../platform/settings/device";
import { settings } from "../../platform/settings/settings";
import { Bar } from "../../table/controls/Bar";
import { useTableKeys } from "../../table/controls/keys";
import { PromptButton } from "../../table/controls/Prompt";
import { Table } from "../../table/Table";
import { useResource } from "../../ui/hooks";
import { IconButton } from "../../ui/IconButton";
import { wordsOf } from "../chat/chat-log";
import type { Additions } from "./additions";
import { Clock } from "./Clock";
import { Coach } from "./Coach";
import type { TableConnection } from "./connection";
import type { Guide } from "./guide";
import { LiveMatch } from "./live-match";
import { Notices } from "./Notices";
import {
  hasChat,
  type InDialog,
  type InMatch,
  PanelDialog,
  type PanelName,
  SidePanel,
} from "./Panels";
import { Result } from "./Result";

const hasRoomForPanel = media("(min-width: 64em) and (min-height: 30em)");

/** The player is in the middle of a match on this page. */
export const isInAMatch = signal(false);

function MatchBar({ match, state, scene, open }: InDialog): JSX.Element {
  const hasUnread = match.socket.chat.hasUnread.value;
  const menu = <IconButton icon={Menu} label={t("menu")} onClick={() => open("menu")} />;
  return (
    <Bar state={state} scene={scene} open={open} first={menu}>
      {hasChat(state) && (
        <span class={hasUnread ? "bar-chat has-news" : "bar-chat"}>
          <IconButton
            icon={MessageCircle}
            label={t(hasUnread ? "chat-unread" : "panel-chat")}
            onClick={() => open("chat")}
          />
        </span>
      )}
    </Bar>
  );
}

function chatBySeat({ match, state }: InMatch): Map<number, string> {
  const said = match.socket.chat.recent.value.map((line): [number, string] => [
    state.seats.findIndex(({ person }) => person === line.person),
    wordsOf(line),
  ]);
  return new Map(said.filter(([seat]) => seat >= 0));
}

function MatchTable(seen: InMatch): JSX.Element {
  const { match } = seen;
  const isHeld = match.isHeld.value;
  useTableKeys(match.controller, isHeld, match.playback.result.value?.deal_number);
  const readOn = (
    <PromptButton name="read-on" words={t("continue")} onPress={() => match.readOn()} />
  );
  return (
    <Table
      controller={match.controller}
      clock={<Clock socket={match.socket} />}
      chat={chatBySeat(seen)}
      status={isHeld && readOn}
      hidesQuestions={Boolean(match.guide)}
    >
      <Result {...seen} />
    </Table>
  );
}

interface Props {
  socket: TableConnection;
  state: State;
  guide?: Guide;
  additions?: Additions;
}

export function Match({ socket, state, guide, additions }: Props): JSX.Element | null {
  const match = useResource(() => new LiveMatch(socket, guide, additions), socket);
  const [panel, setPanel] = useState<PanelName | null>(null);
  const scene = match.scene.value;
  const isPlaying = state.status === "playing" && state.you.seat !== null;
  useEffect(() => {
    isInAMatch.value = isPlaying;
    return () => {
      isInAMatch.value = false;
    };
  }, [isPlaying]);
  if (!scene) return null;
  const table = { match, state, scene };
  return (
    <div class={`match panel-${settings.value.panelSide}`}>
      <main class="room" tabIndex={-1}>
        <h1 class="unseen">{t(`${state.game}-name`)}</h1>
        <MatchBar {...table} open={setPanel} />
        {state.practice && !state.practice.lesson && <Coach {...table} />}
        {additions?.Strip && <additions.Strip {...table} />}
        <div class="floor">
          {guide && <guide.Box {...table} />}
          <Notices {...table} />
          <MatchTable {...table} />
        </div>
      </main>
      {hasRoomForPanel.value && <SidePanel {...table} />}
      {panel && <PanelDialog key={panel} {...table} name={panel} open={setPanel} />}
    </div>
  );
}
