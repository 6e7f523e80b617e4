/** Draws posed cards on a table, flat or solid as the player has chosen. */

import { computed, signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { greet } from "../api/me";
import { CHOICES, change, settings } from "../settings/settings";
import type { Lens } from "./controls/Plates";
import type { Layout } from "./layout/layout";
import type { PosedCard } from "./layout/poses";
import { FlatTable } from "./view2d/FlatTable";

export interface DrawingProps {
  layout: Layout;
  cards: PosedCard[];
  onLens?(lens: Lens): void;
}

/** This page has no WebGL, or has lost it. The setting is kept for a page that does. */
export const solidFailed = signal(false);
export const isSolid = computed(() => settings.value.view === "3d" && !solidFailed.value);

const solidTable = signal<FunctionComponent<DrawingProps & { onFailure(): void }> | null>(null);

function fallBack(): void {
  solidFailed.value = true;
}

async function fetchSolidTable(): Promise<void> {
  try {
    solidTable.value = (await import("./view3d/SolidTable")).SolidTable;
  } catch {
    fallBack();
    greet().catch(() => {}); // Reloads the page, if a new release is the cause.
  }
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
