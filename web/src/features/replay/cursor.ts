/** Where a replay stands, and through whose eyes. The address holds it, so any moment has a link. */

import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../platform/api/types";
import { address } from "../../platform/router";

export interface Cursor {
  deal: number;
  /** The actions already taken. It may be past the deal's end, which stands for the end. */
  step: number;
  /** Null for everybody. */
  seat: number | null;
  /** The other hands are face down. */
  blind: boolean;
}

export const THE_END = 999;
/** Safari refuses a page that changes its address very often, as a held key would. */
const SETTLING = 150;

function numberIn(name: string, least: number, most: number): number | null {
  const text = address.peek().searchParams.get(name) ?? "";
  return /^\d+$/.test(text) ? Math.max(least, Math.min(most, Number(text))) : null;
}

function cursorInAddress({ deals, players, your_seat }: Schemas["Replay"]): Cursor {
  const asked = address.peek().searchParams;
  const seat = numberIn("seat", 0, players.length - 1) ?? (asked.has("seat") ? null : your_seat);
  return {
    deal: numberIn("deal", 1, deals) ?? 1,
    step: numberIn("move", 0, THE_END) ?? 0,
    seat,
    blind: seat !== null && asked.get("cards") === "own",
  };
}

export const isLinkToMoment = (): boolean => Boolean(numberIn("move", 0, THE_END));

export const linkTo = (match: string, { deal, step, seat, blind }: Cursor): string =>
  `/r/${match}?deal=${deal}&move=${step}&seat=${seat ?? "all"}${blind ? "&cards=own" : ""}`;

export function useCursor(
  match: string,
  replay: Schemas["Replay"],
): [Cursor, (changes: Partial<Cursor>) => void] {
  const [cursor, setCursor] = useState(() => cursorInAddress(replay));
  const link = linkTo(match, cursor);
  useEffect(() => {
    const write = () => {
      if (location.pathname === `/r/${match}`) history.replaceState(history.state, "", link);
    };
    const timer = setTimeout(write, SETTLING);
    // An open dialog has its own entry in the history, and closing it brings an older address back.
    window.addEventListener("popstate", write);
    return () => {
      clearTimeout(timer);
      window.removeEventListener("popstate", write);
    };
  }, [link]);
  return [cursor, (changes) => setCursor((before) => ({ ...before, ...changes }))];
}
