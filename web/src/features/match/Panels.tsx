/** What is at hand beside the table: always in view on a large screen, a tap away on a phone. */

import type { JSX } from "preact";
import type { Scene } from "../../model/scene";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import { HouseRules } from "../../table/panels/HouseRules";
import { Ladder } from "../../table/panels/Ladder";
import { LastTrick } from "../../table/panels/LastTrick";
import { TABLE_PANELS, type TablePanel } from "../../table/panels/panels";
import { Sheet } from "../../table/panels/Sheet";
import { Dialog } from "../../ui/Dialog";
import { lazyPart } from "../../ui/lazy";
import { Scroller } from "../../ui/Scroller";
import { TableChat } from "../chat/Chat";
import type { LiveMatch } from "./live-match";
import { Keys, Leave, Menu } from "./Menu";
import { Primer } from "./Primer";

export interface InMatch {
  match: LiveMatch;
  state: State;
  scene: Scene;
}

export interface InDialog extends InMatch {
  open(panel: PanelName | null): void;
}

const SettingsForm = lazyPart(async () => (await import("../settings/SettingsForm")).SettingsForm);

const People = lazyPart(async () => (await import("../chat/People")).People);

/** A player among bots has nobody to talk to. */
export const hasChat = (state: State): boolean =>
  settings.value.showChat &&
  (state.you.seat === null || state.seats.filter(({ person }) => person).length > 1);

export type PanelName =
  | TablePanel
  | "menu"
  | "house-rules"
  | "primer"
  | "settings"
  | "chat"
  | "people"
  | "keys"
  | "leave";

const PANELS: Record<PanelName, (props: InDialog) => JSX.Element> = {
  ...TABLE_PANELS,
  menu: Menu,
  "house-rules": HouseRules,
  primer: Primer,
  settings: () => <SettingsForm />,
  chat: ({ match, state, open }) => (
    <TableChat
      socket={match.socket}
      state={state}
      onPhrase={() => state.you.seat !== null && open(null)}
    />
  ),
  people: ({ match, state }) => <People socket={match.socket} state={state} />,
  keys: Keys,
  leave: Leave,
};

export function PanelDialog({ name, ...props }: InDialog & { name: PanelName }): JSX.Element {
  const Panel = PANELS[name];
  return (
    <Dialog title={t(`panel-${name}`)} onClose={() => props.open(null)}>
      <Panel {...props} />
    </Dialog>
  );
}

export function SidePanel(seen: InMatch): JSX.Element {
  const { showSheet, showLastTrick, showLadder } = settings.value;
  const parts = [
    showSheet && { name: "sheet", content: <Sheet {...seen} /> },
    hasChat(seen.state) && {
      name: "chat",
      content: <TableChat socket={seen.match.socket} state={seen.state} />,
    },
    showLastTrick && { name: "last-trick", content: <LastTrick {...seen} /> },
    showLadder && { name: "ladder", content: <Ladder {...seen} /> },
    { name: "house-rules", content: <HouseRules {...seen} /> },
  ];
  return (
    <Scroller class="side-panel" label={t("side-panel")}>
      {parts.map(
        (part) =>
          part && (
            <details key={part.name} data-panel={part.name} open>
              <summary>{t(`panel-${part.name}`)}</summary>
              {part.content}
            </details>
          ),
      )}
    </Scroller>
  );
}
