/** What is at hand beside the table: always in view on a large screen, a tap away on a phone. */

import type { JSX } from "preact";
import type { State } from "../../api/types";
import { t } from "../../language/language";
import { settings } from "../../settings/settings";
import { TableChat } from "../../talk/Chat";
import { Dialog } from "../../widgets/Dialog";
import { later } from "../../widgets/later";
import { Scroller } from "../../widgets/Scroller";
import type { Reading } from "../commentary";
import type { Scene } from "../model/scene";
import type { Sitting } from "../model/sitting";
import { HouseRules } from "./HouseRules";
import { Ladder } from "./Ladder";
import { LastTrick } from "./LastTrick";
import { Keys, Leave, Menu } from "./Menu";
import { Primer } from "./Primer";
import { Sheet } from "./Sheet";
import "./panels.css";

export interface Seen {
  sitting: Sitting;
  state: State;
  scene: Scene;
}

export interface InDialog extends Seen {
  open(panel: PanelName | null): void;
  read(what: Reading): void;
}

const SettingsForm = later(async () => (await import("../../settings/SettingsForm")).SettingsForm);

const People = later(async () => (await import("../../talk/People")).People);

/** A player among bots has nobody to talk to. */
export const hasChat = (state: State): boolean =>
  settings.value.showChat &&
  (state.you.seat === null || state.seats.filter(({ person }) => person).length > 1);

export type PanelName =
  | "menu"
  | "sheet"
  | "ladder"
  | "last-trick"
  | "house-rules"
  | "primer"
  | "settings"
  | "chat"
  | "people"
  | "keys"
  | "leave";

const PANELS: Record<PanelName, (props: InDialog) => JSX.Element> = {
  menu: Menu,
  sheet: Sheet,
  ladder: Ladder,
  "last-trick": LastTrick,
  "house-rules": HouseRules,
  primer: Primer,
  settings: () => <SettingsForm />,
  chat: ({ sitting, state, open }) => (
    <TableChat
      socket={sitting.socket}
      state={state}
      onPhrase={() => state.you.seat !== null && open(null)}
    />
  ),
  people: ({ sitting, state }) => <People socket={sitting.socket} state={state} />,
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

export function SidePanel(seen: Seen): JSX.Element {
  const { showSheet, showLastTrick, showLadder } = settings.value;
  const parts = [
    showSheet && { name: "sheet", content: <Sheet {...seen} /> },
    hasChat(seen.state) && {
      name: "chat",
      content: <TableChat socket={seen.sitting.socket} state={seen.state} />,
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
