/** The table in 3D. Only this folder imports three.js, and it is fetched only when chosen. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { UNSEEN } from "../../model/cards";
import { CLOTHS, motion, TRAVEL_MS } from "../../platform/settings/device";
import { settings } from "../../platform/settings/settings";
import { pictureOf } from "../../ui/cards/art";
import type { DrawingProps } from "../Drawing";
import { TableRenderer } from "./renderer";

export function SolidTable({
  layout,
  cards,
  onProjection,
  onFailure,
}: DrawingProps & { onFailure(): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<TableRenderer | null>(null);
  useLayoutEffect(() => {
    try {
      if (canvas.current)
        renderer.current = new TableRenderer(canvas.current, { onProjection, onFailure });
    } catch {
      onFailure();
    }
    return () => renderer.current?.close();
  }, []);

  const show = {
    layout,
    cards: cards.map((posed) => ({
      ...posed,
      face: posed.card === UNSEEN ? null : pictureOf(posed.card, posed.trump),
    })),
    back: pictureOf(UNSEEN),
    cloth: CLOTHS[settings.value.cloth],
    camera: settings.value.camera,
    travel: TRAVEL_MS * 1.2 * motion.value,
  };
  useLayoutEffect(() => renderer.current?.show(show));
  return (
    <canvas
      class="solid-table"
      ref={canvas}
      style={{
        position: "absolute",
        width: "100%",
        height: "100%",
        touchAction: onProjection ? "none" : "auto",
      }}
    />
  );
}
