/** Adds Pyodide to the client, and lists in offline.json every file that play offline needs. */

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const PYODIDE = new URL("../node_modules/pyodide/", import.meta.url);
const PUBLIC = new URL("../public/", import.meta.url);
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
/** The server's own files, the page itself, and fonts for browsers that have no WebAssembly. */
const NOT_KEPT = /^[^/]+\.(json|html|jpg)$|^service-worker|\.woff$/;

const { version } = JSON.parse(readFileSync(new URL("package.json", PYODIDE), "utf8"));
const FOLDER = `assets/pyodide-${version}/`;

type File = [name: string, content: string | Uint8Array];

const sizesOf = ([name, content]: File) => ({
  url: `/${name}`,
  size: Buffer.byteLength(content),
  download: gzipSync(content).length,
});

export function offline(): Plugin {
  return {
    name: "offline",
    config: () => ({ define: { PYODIDE_FOLDER: JSON.stringify(`/${FOLDER}`) } }),
    buildStart() {
      if (this.environment.mode !== "build") return;
      for (const name of PYODIDE_FILES) {
        const source = readFileSync(new URL(name, PYODIDE));
        this.emitFile({ type: "asset", fileName: FOLDER + name, source });
      }
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const files: File[] = [
          ...Object.values(bundle).map(
            (file): File => [file.fileName, file.type === "chunk" ? file.code : file.source],
          ),
          ...readdirSync(PUBLIC).map((name): File => [name, readFileSync(new URL(name, PUBLIC))]),
        ];
        const kept = files.filter(([name]) => !NOT_KEPT.test(name)).map(sizesOf);
        this.emitFile({ type: "asset", fileName: "offline.json", source: JSON.stringify(kept) });
      },
    },
  };
}
