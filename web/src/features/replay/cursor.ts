/** Where a replay stands, and through whose eyes. The address holds it, so any moment has a link. */

import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import type { Schemas } from "../../platform/api/types";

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

type Asked = Record<string, string | undefined>;

function numberIn(text: string | undefined, least: number, most: number): number | null {
  return /^\d+$/.test(text ?? "") ? Math.max(least, Math.min(most, Number(text))) : null;
}

function cursorIn(asked: Asked, { deals, players, your_seat }: Schemas["Replay"]): Cursor {
  const seat = numberIn(asked.seat, 0, players.length - 1) ?? ("seat" in asked ? null : your_seat);
  return {
    deal: numberIn(asked.deal, 1, deals) ?? 1,
    step: numberIn(asked.move, 0, THE_END) ?? 0,
    seat,
    blind: seat !== null && asked.cards === "own",
  };
}

export const isLinkToMoment = (asked: Asked): boolean => Boolean(numberIn(asked.move, 0, THE_END));

export const linkTo = (match: string, { deal, step, seat, blind }: Cursor): string =>
  `/r/${match}?deal=${deal}&move=${step}&seat=${seat ?? "all"}${blind ? "&cards=own" : ""}`;

export function useCursor(
  match: string,
  replay: Schemas["Replay"],
): [Cursor, (changes: Partial<Cursor>) => void] {
  const { query } = useRoute();
  const [cursor, setCursor] = useState(() => cursorIn(query, replay));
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
