import { useEffect, useState } from "preact/hooks";
import { get, Refusal } from "../api/http";

export interface Asked<Reply> {
  reply: Reply | null;
  refusal: string | null;
}

/** The server's answer. With `every`, in milliseconds, it is kept fresh while the page is in view. */
export function useAsked<Reply>(path: string, every?: number): Asked<Reply> {
  const [asked, setAsked] = useState<Asked<Reply> & { path: string }>();
  useEffect(() => {
    let [timer, isWanted] = [0, true];
    async function ask(isFirst: boolean): Promise<void> {
      try {
        const reply = isFirst || !document.hidden ? await get<Reply>(path) : null;
        if (isWanted && reply) setAsked({ path, reply, refusal: null });
      } catch (error) {
        const refusal = error instanceof Refusal ? error.code : "unknown";
        if (isWanted)
          setAsked((last) => ({ path, reply: last?.path === path ? last.reply : null, refusal }));
      }
      if (every && isWanted) timer = window.setTimeout(() => ask(false), every);
    }
    ask(true);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, every]);
  return asked?.path === path ? asked : { reply: null, refusal: null };
}
