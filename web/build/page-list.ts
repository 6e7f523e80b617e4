/** Writes the pages' addresses to pages.json, from which the server knows what is not a 404. */

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const PAGES = new URL("../src/app/pages.ts", import.meta.url);

export function pageList(): Plugin {
  return {
    name: "page-list",
    generateBundle() {
      const keys = readFileSync(PAGES, "utf8").matchAll(/^ {2}"(\/[^"]*)":/gm);
      const source = JSON.stringify([...keys].map(([, address]) => address));
      this.emitFile({ type: "asset", fileName: "pages.json", source });
    },
  };
}
