/** Calls to the rules and bots in this browser. The first takes some seconds. */

import { Refusal } from "../../platform/api/http";
import { RELEASE } from "../../platform/api/release";
import type { Options, Schemas } from "../../platform/api/types";
import type { Answer, Question } from "./python-worker";

export type Kept = Schemas["Kept"];
export type Shown = Schemas["Shown"];

/** Each call's arguments, and its answer. */
interface Calls {
  begin: [{ game: string; options: Options; players: number; name: string; level: string }, Shown];
  show: [{ kept: Kept }, Shown];
  play: [{ kept: Kept; action: string }, Shown];
  step: [{ kept: Kept }, Shown];
  next_puzzle: [{ game: string; theme: string | null; answered: string[] }, Schemas["Offered"]];
  judge: [{ game: string; puzzle: string; action: string }, Schemas["Verdict"]];
  play_on: [{ game: string; puzzle: string; name: string }, Shown];
}

const waiting = new Map<number, (answer: Omit<Answer, "number">) => void>();
let worker: Worker | null = null;
let asked = 0;

/** The next call starts afresh, since a file may only have been lost on its way. */
function fail(error: string): void {
  console.warn("The rules could not run here.", error);
  worker?.terminate();
  worker = null;
  for (const settle of waiting.values()) settle({ error });
}

function started(): Worker {
  const fresh = new Worker(new URL("./python-worker.ts", import.meta.url), { type: "module" });
  fresh.onerror = ({ message }) => fail(message);
  fresh.onmessage = ({ data }: MessageEvent<Answer>) =>
    data.error ? fail(data.error) : waiting.get(data.number)?.(data);
  return fresh;
}

export async function python<Name extends keyof Calls>(
  name: Name,
  args: Calls[Name][0],
): Promise<Calls[Name][1]> {
  const question: Question = {
    number: asked++,
    release: RELEASE,
    name,
    json: JSON.stringify(args),
  };
  worker ??= started();
  worker.postMessage(question);
  const { json } = await new Promise<Omit<Answer, "number">>((settle) =>
    waiting.set(question.number, settle),
  );
  waiting.delete(question.number);
  if (!json) throw new Refusal("cannot_run_here");
  return JSON.parse(json);
}
