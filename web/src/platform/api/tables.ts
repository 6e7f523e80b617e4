import { language } from "../language";
import { recallFields, remember } from "../storage";
import { type BodyArgument, get, post, Refusal } from "./http";
import type { Schemas } from "./types";

export type Wishes = Omit<Schemas["TableWishes"], "language">;

/** A table whose commitment this browser has seen. */
type Seen = Pick<Schemas["OpenedTable"], "id" | "commitment">;

/** Unlike the rest of WebCrypto, this works over plain HTTP too. */
export function randomHex(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The commitment and the entropy are kept, to check the shuffles against when the match is over. */
export async function join(
  { id, commitment }: Seen,
  wish: { seat?: number; key?: string } = {},
): Promise<void> {
  const note = `shuffle.${id}`;
  const before = recallFields(note);
  const entropy = typeof before.entropy === "string" ? before.entropy : randomHex(16);
  remember(note, { commitment, entropy, ...before });
  try {
    await post("/api/tables/{table_id}/join", {
      path: { table_id: id },
      body: { ...wish, entropy },
    });
  } catch (error) {
    const isCertain = error instanceof Refusal && error.code !== "offline";
    if (isCertain && !before.entropy) remember(note, null);
    throw error;
  }
}

export const takeSeatBack = (table: string): Promise<unknown> =>
  post("/api/tables/{table_id}/join", { path: { table_id: table } });

export async function joinHeldSeat(id: string): Promise<string> {
  await join({ id, ...(await get("/api/web/tables/{table_id}", { path: { table_id: id } })) });
  return id;
}

/** Sits down at a table that has just been opened, and gives its id. */
export async function joinOpened(table: Seen): Promise<string> {
  await join(table);
  return table.id;
}

export const openTable = (wishes: Wishes): Promise<string> =>
  post("/api/web/tables", { body: { ...wishes, language: language.peek() } }).then(joinOpened);

/** `order` has the old seat of each new one. */
export const rematch = (table_id: string, order?: number[]): Promise<string> =>
  post("/api/web/tables/{table_id}/rematch", { path: { table_id }, body: { order } }).then(
    joinOpened,
  );

type SeatChange =
  | "move"
  | "swap"
  | "seats"
  | "keep"
  | "book"
  | "leave"
  | "claim"
  | "answer-claim"
  | "hurry"
  | "end-hurry";

export function changeSeats<Change extends SeatChange>(
  table_id: string,
  change: Change,
  ...[body]: BodyArgument<`/api/web/tables/{table_id}/${Change}`>
): Promise<void> {
  const url = `/api/web/tables/{table_id}/${change as SeatChange}` as const;
  return post(url, { path: { table_id }, body: body as never });
}
