/** Draws each figure from the front, so that a page without 3D needs only a small picture of it. */

import type { Plugin } from "vite";
import { CARVINGS } from "../src/ui/figures/carvings.ts";
import type { Carving } from "../src/ui/figures/faces.ts";
import { ball, type Part } from "../src/ui/figures/parts.ts";

const MODULE = "virtual:portraits";

const whole = (measure: number): number => Math.round(measure * 100);

function drawn({ shape, colour, at: [x, y], size, roll }: Part): string {
  const [width, height] = [whole(size[0]), whole(size[1])];
  const outline = {
    ball: `ellipse rx="${width}" ry="${height}"`,
    cone: `path d="M0 ${-height}L${width} ${height}H${-width}Z"`,
    drum: `rect x="${-width}" y="${-height}" width="${2 * width}" height="${2 * height}" rx="6"`,
  }[shape === "block" ? "drum" : shape];
  return `<${outline} fill="${colour}" transform="translate(${whole(x)} ${whole(-y)})rotate(${Math.round(roll)})"/>`;
}

function portrait({ head, coat }: Carving): string {
  const front = ({ at, size }: Part) => at[2] + size[2];
  const parts = [ball(coat, [0, -1.7, -2], [1.3, 1, 1]), ...head].sort(
    (a, b) => front(a) - front(b),
  );
  const frame = 'viewBox="-155 -172 310 310" stroke="#0003" stroke-width="3"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${parts.map(drawn).join("")}</svg>`;
}

/** The module's default export is the address of each portrait, by its figure's name. */
export function portraits(): Plugin {
  return {
    name: "portraits",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = Object.entries(CARVINGS).map(([name, carving]) => {
        const source = portrait(carving);
        if (this.environment.mode !== "build")
          return `${name}: "data:image/svg+xml,${encodeURIComponent(source)}"`;
        return `${name}: import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.svg`, source })}`;
      });
      return `export default {${entries.join()}}`;
    },
  };
}
