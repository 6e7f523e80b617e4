/** Draws posed cards on a table, flat or solid as the player has chosen. */

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CHOICES, change, settings } from "../platform/settings/settings";
import type { Cues } from "./company";
import type { Projection } from "./layout/geometry";
import type { Layout } from "./layout/layout";
import type { PosedCard } from "./layout/poses";
import type { OnShow } from "./props";
import { FlatTable } from "./view2d/FlatTable";

export interface DrawingProps {
  layout: Layout;
  cards: PosedCard[];
  /** Without these two, 3D has no score and no figures. */
  onShow?: OnShow;
  cues?: Cues;
  onProjection?(projection: Projection): void;
}

/** This page has no WebGL, or has lost it. The setting is kept for a page that does. */
export const solidFailed = signal(false);
export const isSolid = computed(() => settings.value.view === "3d" && !solidFailed.value);

const solidCode = signal<typeof import("./view3d/SolidTable") | null>(null);

/** The code for 3D, while it is what draws the table. */
export const solid = computed(() => (isSolid.value ? solidCode.value : null));

function fallBack(): void {
  solidFailed.value = true;
}

/** A lost file is not the browser's failure: the table stays flat until the page has recovered. */
async function fetchSolidTable(): Promise<void> {
  const code = await import("./view3d/SolidTable").catch(() => null);
  if (code) solidCode.value = code;
}

export function nextCamera(): void {
  const at = CHOICES.camera.indexOf(settings.peek().camera);
  change({ camera: CHOICES.camera[(at + 1) % CHOICES.camera.length] });
}

export function Drawing(props: DrawingProps): JSX.Element {
  const [wanted, Solid] = [isSolid.value, solid.value?.SolidTable];
  useEffect(() => void (wanted && fetchSolidTable()), [wanted]);
  return Solid ? <Solid {...props} onFailure={fallBack} /> : <FlatTable {...props} />;
}
