/** The table in 3D. Only this folder imports three.js, and it is fetched only when chosen. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pictureOf } from "../../cards/art";
import { UNSEEN } from "../../cards/cards";
import { CLOTHS, motion, TRAVEL_MS } from "../../settings/device";
import { settings } from "../../settings/settings";
import type { DrawingProps } from "../Drawing";
import { Theatre } from "./theatre";

export function SolidTable({
  layout,
  cards,
  onLens,
  onFailure,
}: DrawingProps & { onFailure(): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theatre = useRef<Theatre | null>(null);
  useLayoutEffect(() => {
    try {
      if (canvas.current) theatre.current = new Theatre(canvas.current, { onLens, onFailure });
    } catch {
      onFailure();
    }
    return () => theatre.current?.close();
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
  useLayoutEffect(() => theatre.current?.show(show));
  return (
    <canvas
      class="solid-table"
      ref={canvas}
      style={{
        position: "absolute",
        width: "100%",
        height: "100%",
        touchAction: onLens ? "none" : "auto",
      }}
    />
  );
}
