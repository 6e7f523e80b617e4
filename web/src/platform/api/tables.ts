import { language } from "../language";
import { recallFields, remember } from "../storage";
import { get, post, Refusal } from "./http";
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
    await post(`/api/tables/${id}/join`, { ...wish, entropy });
  } catch (error) {
    const isCertain = error instanceof Refusal && error.code !== "offline";
    if (isCertain && !before.entropy) remember(note, null);
    throw error;
  }
}

export const takeSeatBack = (table: string): Promise<void> => post(`/api/tables/${table}/join`);

export async function joinHeldSeat(id: string): Promise<string> {
  await join({ id, ...(await get<Schemas["TableFacts"]>(`/api/web/tables/${id}`)) });
  return id;
}

export async function openAndJoin(path: string, body: object): Promise<string> {
  const table = await post<Schemas["OpenedTable"]>(path, body);
  await join(table);
  return table.id;
}

export const openTable = (wishes: Wishes): Promise<string> =>
  openAndJoin("/api/web/tables", { ...wishes, language: language.peek() });

/** `order` has the old seat of each new one. */
export const rematch = (table: string, order?: number[]): Promise<string> =>
  openAndJoin(`/api/web/tables/${table}/rematch`, { order });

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

export function changeSeats(table: string, change: SeatChange, body?: object): Promise<void> {
  return post(`/api/web/tables/${table}/${change}`, body);
}
