/** The words that the server says by itself, in a link's preview or a push, and the games' titles. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const SOURCE = new URL("../src/", import.meta.url);

const read = (path: string) => JSON.parse(readFileSync(new URL(path, SOURCE), "utf8"));

function words(): string {
  const byLanguage: Record<string, Record<string, string>> = read("locales/previews.json");
  const folders = readdirSync(new URL("games/", SOURCE), { withFileTypes: true });
  const isAGame = ({ name }: { name: string }) =>
    existsSync(new URL(`games/${name}/cover.ts`, SOURCE));
  for (const { name } of folders.filter(isAGame)) {
    const titles = read(`games/${name}/previews.json`);
    for (const [language, own] of Object.entries(byLanguage)) own[name] = titles[language];
  }
  return JSON.stringify(byLanguage);
}

export function previews(): Plugin {
  return {
    name: "previews",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "previews.json", source: words() });
    },
  };
}
