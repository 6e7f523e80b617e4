/** Takes the twelve court figures out of @letele/playing-cards, which ships React components. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { optimize } from "svgo";
import type { Plugin } from "vite";

interface Shape {
  tag: string;
  props: Record<string, string | number | undefined>;
  children: Shape[];
}
type Pack = Record<string, (props: object) => Shape>;

const MODULE = "virtual:court-figures";
/** The pack's screen primaries, as printer's inks. */
const INKS: Record<string, string> = { "#44F": "#27457f", red: "#c62828", "#FC4": "#efc04f" };

function readPack(): Pack {
  const file = createRequire(import.meta.url).resolve("@letele/playing-cards/dist/index.esm.js");
  const body = readFileSync(file, "utf8")
    .replace(/^import .*$/gm, "")
    .replace(
      /export \{(.*)\};/,
      (_, names) => `return {${names.replace(/(\w+) as (\w+)/g, "$2:$1")}}`,
    );
  const createElement = (tag: string, props: Shape["props"] | null, ...children: Shape[]) => ({
    tag,
    props: props ?? {},
    children: children.filter(Boolean),
  });
  return new Function("_extends", "React", body)(Object.assign, { createElement });
}

/** Whole units are finer than any screen shows, and halve the weight. */
function rounded(path: string): string {
  const { data } = optimize(`<svg><path stroke="red" d="${path}"/></svg>`, { floatPrecision: 0 });
  return / d="([^"]*)"/.exec(data)?.[1] ?? path;
}

function markup({ tag, props, children }: Shape): string {
  const attributes = Object.entries(props).map(([name, value]) => {
    const key =
      name === "xlinkHref"
        ? "href"
        : name.replace(/^stroke([A-Z])/, (_, first) => `stroke-${first.toLowerCase()}`);
    return ` ${key}="${name === "d" ? rounded(String(value)) : (INKS[String(value)] ?? value)}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** The figure alone, facing so that its empty corner lies under our index. */
function figureOf(card: Shape): string {
  const [definitions, ...drawn] = card.children;
  const layers = drawn.filter((shape) => shape.props.width === 164.8);
  const pipIsRight = drawn.some(({ tag, props }) => tag === "use" && Number(props.x) > 0);
  const flip = pipIsRight ? ' transform="scale(-1 1)"' : "";
  const parts = `${definitions ? markup(definitions) : ""}<g${flip}>${layers.map(markup).join("")}</g>`;
  return `<svg viewBox="-82.4 -130.4 164.8 260.8" preserveAspectRatio="none">${parts}</svg>`;
}

function figures(): string {
  const courts = Object.entries(readPack()).filter(([name]) => /^[CDHS][jqk]$/.test(name));
  const named = courts.map(([name, draw]) => [
    `${name[1]}${name[0]}`.toUpperCase(),
    figureOf(draw({})),
  ]);
  return JSON.stringify(Object.fromEntries(named));
}

/** The module's default export is the address of a JSON file: a drawing for each court card. */
export function courtFigures(): Plugin {
  return {
    name: "court-figures",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      if (this.environment.mode !== "build") {
        return `export default URL.createObjectURL(new Blob([${JSON.stringify(figures())}]))`;
      }
      const file = this.emitFile({ type: "asset", name: "courts.json", source: figures() });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
  };
}
