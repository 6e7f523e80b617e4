import { defineConfig } from "vite";
import { courtFigures } from "./build/courts.ts";
import { offline } from "./build/offline.ts";
import { pageList } from "./build/page-list.ts";
import { portraits } from "./build/portraits.ts";
import { previews } from "./build/previews.ts";

/** Safari before 15.4 knows `overflow-wrap: anywhere` only by an older name. */
const wrapAnywhere = {
  postcssPlugin: "wrap-anywhere",
  Declaration: {
    "overflow-wrap"(rule: { value: string; cloneBefore(changes: object): unknown }): void {
      const value = rule.value === "anywhere" ? "break-word" : "normal";
      rule.cloneBefore({ prop: "word-break", value });
    },
  },
};

export default defineConfig({
  plugins: [courtFigures(), portraits(), pageList(), previews(), offline()],
  worker: { format: "es" },
  css: { postcss: { plugins: [wrapAnywhere] } },
  build: {
    target: ["chrome90", "safari15", "firefox90"],
    outDir: "../src/kozyr/server/client",
    emptyOutDir: true,
    // WebKit keeps a failed preload through reloads (its bug 270357). Styles are still fetched.
    modulePreload: false,
    assetsInlineLimit: 0, // The content-security policy allows no inline fonts.
    chunkSizeWarningLimit: 700, // three.js, which loads only for 3D.
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
