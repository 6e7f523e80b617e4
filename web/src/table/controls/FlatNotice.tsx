import type { JSX } from "preact";
import { t } from "../../platform/language";
import { change } from "../../platform/settings/settings";
import { Notice } from "../../ui/Notice";
import { solidFailed } from "../Drawing";

function acceptFlatTable(): void {
  change({ view: "2d" });
  solidFailed.value = false;
}

/** Says why the table is flat, when the player has chosen 3D. */
export function FlatNotice(): JSX.Element | null {
  return solidFailed.value ? <Notice onDismiss={acceptFlatTable}>{t("no-3d")}</Notice> : null;
}
