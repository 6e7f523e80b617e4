import createClient, {
  type ClientPathsWithMethod,
  type MethodResponse,
  type RequestBodyOption,
} from "openapi-fetch";
import { RELEASE, reloadForNewRelease } from "./release";
import type { paths } from "./schema";
import type { Schemas } from "./types";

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

const TIMEOUT = 15_000;

const client = createClient<paths>({
  headers: { "Content-Type": "application/json", "Kozyr-Release": RELEASE },
  bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
});

type Method = "get" | "post";
export type Url<M extends Method> = ClientPathsWithMethod<typeof client, M>;
export type Reply<M extends Method, U extends Url<M>> = MethodResponse<typeof client, M, U>;
export type BodyArgument<U extends Url<"post">> = paths[U]["post"] extends { requestBody: object }
  ? [NonNullable<RequestBodyOption<paths[U]["post"]>["body"]>]
  : [];

/** The route's `path` and `query` parameters, and its `body`. */
export type Input<M extends Method, U extends Url<M>> = paths[U][M] extends {
  parameters: infer Parameters;
}
  ? Parameters & RequestBodyOption<paths[U][M]>
  : never;

/** An argument that may be left out when none of its fields is required. */
export type Argument<Fields> = object extends Fields ? [Fields?] : [Fields];

/** Gives the reply, or throws a `Refusal`. The callers below hold the types to the route's. */
async function call(method: Method, url: string, input: object = {}): Promise<never> {
  const { body, ...params }: { body?: unknown } = input;
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), TIMEOUT);
  const init = { params, body, signal: giveUp.signal };
  const outcome = await client.request(method, url as never, init as never).catch(() => null);
  clearTimeout(timer);
  if (outcome?.data || outcome?.response.status === 204) return outcome.data as never;
  throw refusalIn(outcome?.error);
}

function refusalIn(reply: unknown): Refusal {
  const { error } = (reply ?? {}) as Partial<Schemas["ErrorReply"]>;
  const code = error?.code ?? "offline";
  if (code === "stale_client") reloadForNewRelease();
  return new Refusal(code, error);
}

export function get<U extends Url<"get">>(
  url: U,
  ...[input]: Argument<Input<"get", U>>
): Promise<Reply<"get", U>> {
  return call("get", url, input as object);
}

export function post<U extends Url<"post">>(
  url: U,
  ...[input]: Argument<Input<"post", U>>
): Promise<Reply<"post", U>> {
  return call("post", url, input as object);
}

/** A file may take long, so this waits for as long as the browser does. */
export async function postForFile<U extends Url<"post">>(
  url: U,
  input: Pick<Input<"post", U>, "body">,
): Promise<File> {
  const init = { ...input, parseAs: "blob" };
  const outcome = await client.request("post", url as never, init as never).catch(() => null);
  const file: unknown = outcome?.data;
  if (!(file instanceof Blob)) throw refusalIn(outcome?.error);
  const told = outcome?.response.headers.get("Content-Disposition") ?? "";
  return new File([file], /filename="(.+)"/.exec(told)?.[1] ?? "");
}
