/** Draws posed cards on a table, flat or solid as the player has chosen. */

import { computed, signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CHOICES, change, settings } from "../platform/settings/settings";
import type { Projection } from "./layout/geometry";
import type { Layout } from "./layout/layout";
import type { PosedCard } from "./layout/poses";
import { FlatTable } from "./view2d/FlatTable";

export interface DrawingProps {
  layout: Layout;
  cards: PosedCard[];
  onProjection?(projection: Projection): void;
}

/** This page has no WebGL, or has lost it. The setting is kept for a page that does. */
export const solidFailed = signal(false);
export const isSolid = computed(() => settings.value.view === "3d" && !solidFailed.value);

const solidTable = signal<FunctionComponent<DrawingProps & { onFailure(): void }> | null>(null);

function fallBack(): void {
  solidFailed.value = true;
}

/** A lost file is not the browser's failure: the table stays flat until the page has recovered. */
async function fetchSolidTable(): Promise<void> {
  const code = await import("./view3d/SolidTable").catch(() => null);
  if (code) solidTable.value = code.SolidTable;
}

export function nextCamera(): void {
  const at = CHOICES.camera.indexOf(settings.peek().camera);
  change({ camera: CHOICES.camera[(at + 1) % CHOICES.camera.length] });
}

export function Drawing(props: DrawingProps): JSX.Element {
  const [wanted, Solid] = [isSolid.value, solidTable.value];
  useEffect(() => void (wanted && fetchSolidTable()), [wanted]);
  return wanted && Solid ? <Solid {...props} onFailure={fallBack} /> : <FlatTable {...props} />;
}
