/** A request that the player started: one at a time, with its refusal shown in their language. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Refusal } from "../platform/api/http";
import { hasWords, t } from "../platform/language";

export interface Mutation {
  busy: boolean;
  refusal: string | null;
  run(task: () => Promise<unknown>): Promise<void>;
}

export function useMutation(): Mutation {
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

export function Trouble({ mutation }: { mutation: Pick<Mutation, "refusal"> }): JSX.Element | null {
  if (!mutation.refusal) return null;
  return (
    <p class="trouble" role="alert" ref={bringIntoView}>
      {refusalWords(mutation.refusal)}
    </p>
  );
}
