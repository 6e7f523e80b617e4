/** Runs the club's own Python, off the page's thread. See src/kozyr/offline/calls.py. */

import type { loadPyodide } from "pyodide";

export interface Question {
  number: number;
  release: string;
  name: string;
  json: string;
}

export interface Answer {
  number: number;
  json?: string;
  error?: string;
}

type Call = (name: string, json: string) => string;

async function start(release: string): Promise<Call> {
  const runtime: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${PYODIDE_FOLDER}pyodide.mjs`
  );
  const [python, sources] = await Promise.all([
    runtime.loadPyodide({ indexURL: PYODIDE_FOLDER }),
    fetch(`/assets/kozyr-${release}.zip`).then((reply) => reply.arrayBuffer()),
  ]);
  python.unpackArchive(sources, "zip");
  return python.pyimport("kozyr.offline.calls").answer;
}

let started: Promise<Call> | undefined;

self.onmessage = async ({ data: { number, release, name, json } }: MessageEvent<Question>) => {
  started ??= start(release);
  const answer: Answer = await started
    .then((call) => ({ number, json: call(name, json) }))
    .catch((error) => ({ number, error: String(error) }));
  self.postMessage(answer);
};
