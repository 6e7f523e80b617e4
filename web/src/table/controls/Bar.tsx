/** The bar along the table: the score, and everything that is one tap away. */

import { ArrowDownWideNarrow, History, Menu, MessageCircle, SwitchCamera } from "lucide-preact";
import type { JSX } from "preact";
import { hasChat, type PanelName } from "../../features/match/Panels";
import { gameOf } from "../../games/games";
import type { Scene } from "../../model/scene";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { change, settings } from "../../platform/settings/settings";
import { WithCards } from "../../ui/cards/card-words";
import { IconButton } from "../../ui/IconButton";
import { isSolid, nextCamera, solidFailed } from "../Drawing";

interface Props {
  state: State;
  hasUnread: boolean;
  scene: Scene;
  open(panel: PanelName): void;
}

function toggleView(): void {
  change({ view: isSolid.peek() ? "2d" : "3d" });
  solidFailed.value = false;
}

export function Bar({ state, scene, hasUnread, open }: Props): JSX.Element {
  const { showLadder, showLastTrick } = settings.value;
  const [first, second] = gameOf(state).score(scene, state);
  return (
    <nav class="bar" aria-label={t("table-tools")}>
      <IconButton icon={Menu} label={t("menu")} onClick={() => open("menu")} />
      <button
        type="button"
        class="bar-score"
        title={t("panel-sheet")}
        onClick={() => open("sheet")}
      >
        <b>
          <WithCards text={first} />
        </b>
        <span>{second}</span>
      </button>
      {showLadder && (
        <IconButton
          icon={ArrowDownWideNarrow}
          label={t("panel-ladder")}
          onClick={() => open("ladder")}
        />
      )}
      {showLastTrick && (
        <IconButton
          icon={History}
          label={t("panel-last-trick")}
          onClick={() => open("last-trick")}
        />
      )}
      {hasChat(state) && (
        <span class={hasUnread ? "bar-chat has-news" : "bar-chat"}>
          <IconButton
            icon={MessageCircle}
            label={t(hasUnread ? "chat-unread" : "panel-chat")}
            onClick={() => open("chat")}
          />
        </span>
      )}
      {isSolid.value && (
        <span class="when-roomy">
          <IconButton icon={SwitchCamera} label={t("next-camera")} onClick={nextCamera} />
        </span>
      )}
      <button
        type="button"
        class="icon-button"
        data-view-toggle
        aria-label={t(isSolid.value ? "switch-to-2d" : "switch-to-3d")}
        onClick={toggleView}
      >
        {isSolid.value ? "2D" : "3D"}
      </button>
    </nav>
  );
}
