import { RELEASE, reloadForNewRelease } from "./release";

/** The server said no, or could not be reached. `code` names a message to show. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    /** Whatever else the server said of it. */
    readonly told: object = {},
  ) {
    super(code);
  }
}

const PATIENCE = 15_000;

async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": "application/json", "Kozyr-Release": RELEASE },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: giveUp.signal,
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && (reply || response.status === 204)) return reply;
  const code: string = reply?.error?.code ?? "offline";
  if (code === "stale_client") reloadForNewRelease();
  throw new Refusal(code, reply?.error);
}

export const get = <Reply>(path: string): Promise<Reply> => call("GET", path);

export const post = <Reply = void>(path: string, body: object = {}): Promise<Reply> =>
  call("POST", path, body);
