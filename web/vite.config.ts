import { defineConfig } from "vite";
import { courtFigures } from "./build/courts.ts";

export default defineConfig({
  plugins: [courtFigures()],
  build: {
    target: ["chrome90", "safari15", "firefox90"],
    outDir: "../src/kozyr/server/client",
    emptyOutDir: true,
    assetsInlineLimit: 0, // The content-security policy allows no inline fonts.
    chunkSizeWarningLimit: 700, // three.js, which loads only for 3D.
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
