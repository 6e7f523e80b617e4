import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { me } from "../../../platform/api/me";
import { t } from "../../../platform/language";
import { go } from "../../../platform/navigation";
import { recall, remember } from "../../../platform/storage";
import { Notice } from "../../../ui/Notice";
import { isInsideAnApp } from "./apps";

const isDeclined = signal(Boolean(recall("move-declined")));

function decline(): void {
  remember("move-declined", true);
  isDeclined.value = true;
}

/** For a guest in a messenger's browser. It leads to the link's own page, away from any Share. */
export function MoveOffer(): JSX.Element | null {
  const isInstalled = "standalone" in navigator && navigator.standalone === true;
  const isWanted = me.value?.member === false && isInsideAnApp(navigator.userAgent, isInstalled);
  if (!isWanted || isDeclined.value) return null;
  return (
    <Notice actions={{ [t("move")]: () => go("/move") }} onDismiss={decline}>
      {t("move.offer")}
    </Notice>
  );
}
