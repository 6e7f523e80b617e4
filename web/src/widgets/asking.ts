import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { get, Refusal } from "../api/http";

export interface Asked<Reply> {
  reply: Reply | null;
  refusal: string | null;
  /** For after a change. The old reply stays on the page meanwhile. */
  reload(): Promise<void>;
}

/** The server's answer. With `every`, in milliseconds, it is kept fresh while the page is in view. */
export function useAsked<Reply>(path: string, every?: number): Asked<Reply> {
  const [asked, setAsked] = useState<Omit<Asked<Reply>, "reload"> & { path: string }>();
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    const outcome = await get<Reply>(path).then(
      (reply) => ({ reply, refusal: null }),
      (error) => ({ refusal: error instanceof Refusal ? error.code : "unknown" }),
    );
    if (turn === latest.current) setAsked((last) => ({ reply: null, ...(last?.path === path && last), ...outcome, path }));
  }, [path]);
  useEffect(() => {
    let [timer, isWanted] = [0, true];
    async function keepAsking(isFirst: boolean): Promise<void> {
      if (isFirst || !document.hidden) await reload();
      if (every && isWanted) timer = window.setTimeout(() => keepAsking(false), every);
    }
    keepAsking(true);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [reload, every]);
  return { ...(asked?.path === path ? asked : { reply: null, refusal: null }), reload };
}
