import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { get, Refusal } from "../api/http";

interface Loaded<Reply> {
  reply?: Reply;
  refusal?: string;
  /** For after a change. The old reply stays on the page meanwhile. */
  reload(): Promise<void>;
}

/** With no path, nothing is asked. It is asked again whenever `cue` changes. */
export function useLoaded<Reply>(path: string | null, cue?: unknown): Loaded<Reply> {
  const [loaded, setLoaded] = useState<{ path?: string; reply?: Reply; refusal?: string }>({});
  const latest = useRef(0);
  const reload = useCallback(async () => {
    if (!path) return;
    const turn = ++latest.current;
    const outcome = await get<Reply>(path).then(
      (reply) => ({ reply, refusal: undefined }),
      (error) => ({ refusal: error instanceof Refusal ? error.code : "unknown" }),
    );
    if (turn === latest.current)
      setLoaded((last) => ({ ...(last.path === path && last), ...outcome, path }));
  }, [path]);
  useEffect(() => void reload(), [reload, cue]);
  return { ...(loaded.path === path && loaded), reload };
}
