import { get, post } from "./http";
import type { Options, Schemas } from "./types";

export interface TablePlan {
  game: string;
  options: Options;
  /** "open" or "bot:LEVEL" for each seat after the host's. */
  others: string[];
  turnSeconds: number | null;
}

/** Unlike the rest of WebCrypto, this works over plain HTTP too. */
export function randomHex(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function join(table: string, seat?: number): Promise<void> {
  return post(`/api/tables/${table}/join`, { seat, entropy: randomHex(16) });
}

/** The host's seat starts open, so that their entropy follows the server's commitment. */
export async function openTable({
  game,
  options,
  others,
  turnSeconds,
}: TablePlan): Promise<string> {
  const body = { game, options, seats: ["open", ...others], turn_seconds: turnSeconds };
  const { id } = await post<Schemas["OpenedTable"]>("/api/tables", body);
  await join(id, 0);
  return id;
}

/** `order` has the old seat of each new one. */
export async function rematch(table: string, order?: number[]): Promise<string> {
  const { id } = await post<Schemas["OpenedTable"]>(`/api/web/tables/${table}/rematch`, { order });
  await join(id);
  return id;
}

type SeatChange = "move" | "seats" | "leave" | "claim" | "answer-claim";

export function changeSeats(table: string, change: SeatChange, body?: object): Promise<void> {
  return post(`/api/web/tables/${table}/${change}`, body);
}

export const myTables = (): Promise<Schemas["MyTable"][]> => get("/api/web/tables");
