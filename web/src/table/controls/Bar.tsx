/** The bar along the table: the score, and everything that is one tap away. */

import { ArrowDownWideNarrow, History, SwitchCamera } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { gameOf } from "../../games/games";
import { t } from "../../platform/language";
import { change, settings } from "../../platform/settings/settings";
import { WithCards } from "../../ui/cards/card-words";
import { IconButton } from "../../ui/IconButton";
import { isSolid, nextCamera, solidFailed } from "../Drawing";
import type { TablePanel } from "../panels/panels";
import type { OnShow } from "../props";

interface Props extends OnShow {
  open(panel: TablePanel): void;
  /** The page's own buttons: one before the score, and any after the panels'. */
  first: ComponentChildren;
  children?: ComponentChildren;
}

function toggleView(): void {
  change({ view: isSolid.peek() ? "2d" : "3d" });
  solidFailed.value = false;
}

export function Bar({ state, scene, open, first, children }: Props): JSX.Element {
  const { showLadder, showLastTrick } = settings.value;
  const [score, detail] = gameOf(state).score(scene, state);
  return (
    <nav class="bar" aria-label={t("table-tools")}>
      {first}
      <button
        type="button"
        class="bar-score"
        title={t("panel-sheet")}
        onClick={() => open("sheet")}
      >
        <b>
          <WithCards text={score} />
        </b>
        <span>{detail}</span>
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
      {children}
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
