/** A page from an older release replaces itself instead of talking to the new server. */

import { recall, remember } from "../storage";

export const RELEASE =
  document
    .querySelector<HTMLMetaElement>("meta[name=release]")
    ?.content.replace("{{release}}", "") ?? "";

/** Nodes of two releases can answer in turn during an upgrade, which must not spin the page. */
const BETWEEN_RELOADS = 10_000;

export function reloadForNewRelease(): void {
  if (Date.now() - Number(recall("reloaded-at", "tab") ?? 0) < BETWEEN_RELOADS) return;
  remember("reloaded-at", Date.now(), "tab");
  location.reload();
}
