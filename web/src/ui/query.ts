import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { get, Refusal } from "../platform/api/http";

export interface Query<Reply> {
  reply?: Reply;
  refusal: string | null;
  /** For after a change. The old reply stays on the page meanwhile. */
  reload(): Promise<void>;
}

interface Again {
  /** In milliseconds on average, while the page is in view. */
  every?: number;
  /** Whenever this changes. */
  cue?: unknown;
}

const PASSING = ["offline", "unavailable"];
const AFTER_TROUBLE = 3_000;

/** Pages that a busy moment has answered together would otherwise go on asking together. */
function about(wait: number): number {
  return wait * (0.8 + 0.4 * Math.random());
}

/** The server's answer. With no path, nothing is asked. */
export function useQuery<Reply>(path: string | null, { every, cue }: Again = {}): Query<Reply> {
  const [asked, setAsked] = useState<Omit<Query<Reply>, "reload"> & { path: string }>();
  const latest = useRef(0);
  const isCutOff = PASSING.includes(asked?.refusal ?? "");
  const reload = useCallback(async () => {
    if (!path) return;
    const turn = ++latest.current;
    const outcome = await get<Reply>(path).then(
      (reply) => ({ reply, refusal: null }),
      (error) => ({ refusal: error instanceof Refusal ? error.code : "unknown" }),
    );
    if (turn === latest.current)
      setAsked((last) => ({ ...(last?.path === path && last), ...outcome, path }));
  }, [path]);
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
  return { ...(asked?.path === path ? asked : { refusal: null }), reload };
}
