/** What the figures do. It is made only of what every seat sees, so no figure can give a hand away. */

import { gameOf } from "../games/games";
import type { Card } from "../model/cards";
import { laidBy, latestMove, seatsAt } from "../model/moment";
import type { Scene } from "../model/scene";
import { scoresAround } from "../model/scores";
import type { Sight } from "../platform/api/types";

export type Gesture = "deal" | "play" | "gather" | "cheer" | "sigh";

export interface Cues {
  /** Names the moment. A gesture is made once in each. */
  moment: string;
  /** The seat that everybody looks at, or null for the cards. */
  watched: number | null;
  /** By seat. */
  gestures: (Gesture | null)[];
  goats: number[];
  feat: Feat | null;
}

/** An ending that has a moment of its own. */
export interface Feat {
  kind: "catch" | "sweep" | "goat";
  cards: Card[];
}

function gestureInPlay({ moment, tricks }: Scene, seat: number): Gesture | null {
  const { stage, view, gathered } = moment;
  if (stage === "shuffle" || stage === "deal") return seat === view.dealer ? "deal" : null;
  if (stage === "cut") return (seat + 1) % seatsAt(view) === view.dealer ? "deal" : null;
  const move = latestMove(moment);
  if (move?.won && gathered) return tricks[tricks.length - 1]?.winner === seat ? "gather" : null;
  return move?.seat === seat && laidBy(move).length > 0 ? "play" : null;
}

function ending(state: Sight, { moment }: Scene): Partial<Cues> {
  const deal = state.sheet.find(({ deal_number }) => deal_number === moment.deal);
  if (moment.stage !== "result" || !deal) return {};
  const [game, { sides }, { before, scores }] = [
    gameOf(state),
    moment.view,
    scoresAround(deal, state),
  ];
  const gains = scores.map(
    (score, side) => (score - (before[side] ?? 0)) * (game.scoresPenalties ? -1 : 1),
  );
  const [best, worst] = [Math.max(...gains), Math.min(...gains)];
  const winner = deal.result.match_winner ?? null;
  const hasWon = (side: number) => (winner === null ? gains[side] === best : side === winner);
  const isGoat = (side: number) =>
    winner !== null && game.scoresPenalties && scores[side] === Math.max(...scores);
  const goats = sides.flatMap((side, seat) => (isGoat(side) ? seat : []));
  const { coup, sign, cards = [] } = game.outcome(deal, state);
  const kind = goats.length > 0 ? "goat" : sign === "sweep" ? sign : coup && "catch";
  return {
    gestures: sides.map((side) =>
      best === worst && winner === null ? null : hasWon(side) ? "cheer" : "sigh",
    ),
    goats,
    feat: kind ? { kind, cards } : null,
  };
}

export function cuesAt(state: Sight, scene: Scene): Cues {
  const { deal, stage, step, gathered, view } = scene.moment;
  return {
    moment: [deal, stage, stage === "result" ? 0 : step, gathered].join(),
    watched: scene.turn,
    gestures: view.sides.map((_, seat) => (stage === "result" ? null : gestureInPlay(scene, seat))),
    goats: [],
    feat: null,
    ...ending(state, scene),
  };
}
