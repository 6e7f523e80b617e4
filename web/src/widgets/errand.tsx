/** A request that the player started: one at a time, with its refusal shown in their language. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { hasWords, t } from "../language/language";

export interface Errand {
  busy: boolean;
  refusal: string | null;
  run(task: () => Promise<unknown>): Promise<void>;
}

export function useErrand(): Errand {
  const running = useRef(false);
  const [{ busy, refusal }, setState] = useState({ busy: false, refusal: null as string | null });
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState(({ refusal }) => ({ busy: true, refusal }));
    let refusal: string | null = null;
    try {
      await task();
    } catch (error) {
      refusal = error instanceof Refusal ? error.code : "unknown";
      if (!(error instanceof Refusal)) console.error(error);
    }
    running.current = false;
    setState({ busy: false, refusal });
  }
  return { busy, refusal, run };
}

export const refusalWords = (code: string): string =>
  t(hasWords(`refused-${code}`) ? `refused-${code}` : "refused-unknown");

const bringIntoView = (line: HTMLElement | null): void =>
  line?.scrollIntoView({ block: "nearest" });

export function Trouble({ errand }: { errand: Pick<Errand, "refusal"> }): JSX.Element | null {
  if (!errand.refusal) return null;
  return (
    <p class="trouble" role="alert" ref={bringIntoView}>
      {refusalWords(errand.refusal)}
    </p>
  );
}
