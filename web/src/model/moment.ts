/** A deal as a series of moments: each follows from the last, and is held long enough to be seen. */

import type { Move, TableView } from "../platform/api/types";
import { type Card, UNSEEN } from "./cards";

export type Stage = "lots" | "shuffle" | "cut" | "deal" | "play" | "result";

export interface Moment {
  deal: number;
  view: TableView;
  stage: Stage;
  /** While dealing, the packets handed out. In play, the moves shown. */
  step: number;
  /** The latest move ended a trick, and its cards have been gathered. */
  gathered: boolean;
}

const LOT_HOPS = 7;
const NEXT_STAGE = { lots: "shuffle", shuffle: "cut", cut: "deal", deal: "play" } as const;

export const seatsAt = (view: TableView): number => view.sides.length;

export const hasBeenDealt = ({ stage }: Moment): boolean => stage === "play" || stage === "result";

/** The cards that a move adds to the trick, as the table sees them. */
export const laidBy = ({ transfers = [] }: Move): Card[] =>
  transfers
    .filter(({ target }) => target === "trick")
    .flatMap(({ cards, face_down }) => (face_down ? cards.map(() => UNSEEN) : cards));

/** The cards that a move has a seat draw, as the viewer sees them. */
export const drawnBy = ({ transfers = [] }: Move, seat: number | null): Card[] =>
  transfers
    .filter(({ source, target }) => target === seat && (source === "stock" || source === "turn_up"))
    .flatMap(({ cards }) => cards);

export const sendsCardsBack = ({ transfers = [] }: Move): boolean =>
  transfers.some(({ source, target }) => source === "trick" && typeof target === "number");

export function openingOf(deal: number, view: TableView): Moment {
  return { deal, view, stage: deal === 1 ? "lots" : "shuffle", step: 0, gathered: false };
}

export function latestOf(deal: number, view: TableView): Moment {
  return {
    deal,
    view,
    stage: view.result ? "result" : "play",
    step: view.moves.length,
    gathered: true,
  };
}

export function latestMove(moment: Moment): Move | undefined {
  return hasBeenDealt(moment) ? moment.view.moves[moment.step - 1] : undefined;
}

/** The dealer's mark hops round the table, and comes to rest on the first dealer. */
export function markedDealer({ view, stage, step }: Moment): number {
  const seats = seatsAt(view);
  return stage === "lots" ? (view.dealer + step + LOT_HOPS * (seats - 1)) % seats : view.dealer;
}

export const lotIsDrawn = ({ stage, step }: Moment): boolean =>
  stage !== "lots" || step === LOT_HOPS;

function lastStep({ view, stage }: Moment): number {
  const packets = view.packets.length * seatsAt(view);
  const steps = {
    lots: LOT_HOPS,
    shuffle: 4,
    cut: 1,
    deal: packets,
    play: view.moves.length,
    result: 0,
  };
  return steps[stage];
}

/** Null when there is nothing more to show of this deal, for now. */
export function nextMoment(moment: Moment): Moment | null {
  const { stage, step, view } = moment;
  if (stage === "result") return null;
  if (latestMove(moment)?.won && !moment.gathered) return { ...moment, gathered: true };
  if (step < lastStep(moment)) return { ...moment, step: step + 1, gathered: false };
  if (stage === "play") return view.result ? { ...moment, stage: "result" } : null;
  return { ...moment, stage: NEXT_STAGE[stage], step: stage === "cut" ? 1 : 0 };
}

export interface Tempo {
  motion: number;
  trickPause: number;
}

/** In milliseconds. At the usual tempo these fit inside the server's own pauses. */
export function holdOf(moment: Moment, { motion, trickPause }: Tempo): number {
  const move = latestMove(moment);
  switch (moment.stage) {
    case "lots":
      return lotIsDrawn(moment) ? 950 : 140 * motion;
    case "shuffle":
      return (moment.step === 0 ? 320 : 140) * motion;
    case "cut":
      return (moment.step === 0 ? 400 : 200) * motion;
    case "deal":
      return (1250 / lastStep(moment)) * motion;
    case "result":
      return 0;
  }
  if (!move || move.quiet) return 0;
  if (!laidBy(move).length || sendsCardsBack(move)) return 700;
  if (moment.gathered) return 260 * motion;
  const endsTheDeal = moment.view.result && moment.step === lastStep(moment);
  return move.won || endsTheDeal ? trickPause : 330 * motion;
}
