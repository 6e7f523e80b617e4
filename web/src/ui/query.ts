import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import {
  type Argument,
  get,
  type Input,
  Refusal,
  type Reply,
  type Url,
} from "../platform/api/http";

export interface Query<Data> {
  reply?: Data;
  refusal: string | null;
  /** For after a change. The old reply stays on the page meanwhile. */
  reload(): Promise<void>;
}

interface Options {
  /** Nothing is asked for now. */
  isOff?: boolean;
  /** Ask again after so many milliseconds on average, while the page is in view. */
  every?: number;
  /** Ask again whenever this changes. */
  cue?: unknown;
}

const PASSING = ["offline", "unavailable"];
const AFTER_TROUBLE = 3_000;

/** Pages that a busy moment has answered together would otherwise go on asking together. */
function about(wait: number): number {
  return wait * (0.8 + 0.4 * Math.random());
}

/** The server's answer, asked for again whenever the route's parameters change. */
export function useQuery<U extends Url<"get">>(
  url: U,
  ...[options]: Argument<Input<"get", U> & Options>
): Query<Reply<"get", U>> {
  const { isOff, every, cue, ...input } = (options ?? {}) as Options;
  const key = isOff ? null : JSON.stringify([url, input]);
  return useReply(key, () => get(url, ...([input] as Argument<Input<"get", U>>)), { every, cue });
}

/** `key` stands for what `ask` asks. With none, nothing is asked. */
function useReply<Data>(
  key: string | null,
  ask: () => Promise<Data>,
  { every, cue }: Options,
): Query<Data> {
  const [asked, setAsked] = useState<Omit<Query<Data>, "reload"> & { key: string }>();
  const latest = useRef(0);
  const isCutOff = PASSING.includes(asked?.refusal ?? "");
  const reload = useCallback(async () => {
    if (!key) return;
    const turn = ++latest.current;
    const outcome = await ask().then(
      (reply) => ({ reply, refusal: null }),
      (error) => ({ refusal: error instanceof Refusal ? error.code : "unknown" }),
    );
    if (turn === latest.current)
      setAsked((last) => ({ ...(last?.key === key && last), ...outcome, key }));
  }, [key]);
  useEffect(() => {
    let [timer, isWanted] = [0, true];
    async function keepAsking(isFirst: boolean): Promise<void> {
      if (isFirst || !document.hidden) await reload();
      if (every && isWanted) timer = window.setTimeout(() => keepAsking(false), about(every));
    }
    keepAsking(true);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [reload, every, cue]);
  useEffect(() => {
    const timer = isCutOff && !every ? window.setTimeout(reload, about(AFTER_TROUBLE)) : 0;
    return () => clearTimeout(timer);
  }, [asked, reload]);
  return { ...(asked?.key === key ? asked : { refusal: null }), reload };
}
