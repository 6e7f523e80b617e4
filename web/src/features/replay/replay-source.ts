/** A recorded deal, as the source of a table: a step forward is played, and any other is a jump. */

import { batch, computed, signal } from "@preact/signals";
import { type Card, UNSEEN } from "../../model/cards";
import { drawnBy, holdOf, laidBy, type Moment, nextMoment } from "../../model/moment";
import { sceneAt } from "../../model/scene";
import type { Move, Sight, TableView } from "../../platform/api/types";
import { motion } from "../../platform/settings/device";
import { TableController } from "../../table/controller";
import type { TableSource } from "../../table/source";
import { trickAloud } from "../../table/words";
import { caption } from "./caption";
import type { AtDeal } from "./study";

const TRICK_PAUSE = 1_150;

/** Where the replay stands. */
interface Target {
  state: Sight;
  moment: Moment;
  openHands: Card[][];
}

/** A move with every card that any player saw in it. */
function openMove(move: Move, at: number, views: TableView[]): Move {
  const transfers = move.transfers?.map((transfer, nth) => {
    const asSeen = views.map(({ moves }) => moves[at]?.transfers?.[nth]);
    return asSeen.find((each) => each && !each.cards.includes(UNSEEN)) ?? transfer;
  });
  return { ...(views[move.seat]?.moves[at] ?? move), transfers };
}

/** A won trick stays on show, unless the next move may be made with a card that is drawn after it. */
const isFollowedByDraws = (move?: Move): boolean =>
  Boolean(
    move?.won &&
      move.transfers?.some(
        ({ target }) => typeof target === "number" && drawnBy(move, target).length,
      ),
  );

function targetOf({ replay, sight, cursor, views, view: own, step }: AtDeal): Target {
  const { deal, blind } = cursor;
  const moves = blind ? own.moves : own.moves.map((move, at) => openMove(move, at, views));
  const view = { ...own, moves };
  const isOver = step === moves.length;
  const status = !isOver
    ? "playing"
    : !view.result
      ? "abandoned"
      : deal < replay.deals
        ? "playing"
        : "finished";
  const sheet = sight.sheet.filter(({ deal_number }) => deal_number <= deal);
  const stage = isOver && view.result ? "result" : "play";
  return {
    state: { ...sight, view, sheet, status },
    moment: { deal, view, stage, step, gathered: isFollowedByDraws(moves[step - 1]) },
    openHands: blind ? [] : views.map(({ dealt }) => dealt),
  };
}

/** The moments that lead from one stop to the next, or null if `to` is not the next. */
function momentsBetween(from: Moment, to: Moment): Moment[] | null {
  const isNextDeal = to.deal === from.deal + 1 && to.step === 0;
  const skipped = to.view.moves.slice(from.step + 1, to.step);
  const isNextMove =
    to.deal === from.deal && to.step > from.step && !skipped.some((move) => laidBy(move).length);
  if (!isNextDeal && !isNextMove) return null;
  const moments: Moment[] = [];
  let moment: Moment | null = isNextDeal ? { ...to, stage: "deal" } : { ...from, view: to.view };
  while (
    moment &&
    (moment.stage !== "play" || moment.step < to.step || (to.gathered && !moment.gathered))
  ) {
    moment = nextMoment(moment);
    if (moment) moments.push(moment);
  }
  return moments;
}

export class ReplaySource implements TableSource {
  readonly controller: TableController;
  private readonly target = signal<Target | null>(null);
  private readonly moment = signal<Moment | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly state = computed(() => this.target.value?.state ?? null);

  readonly scene = computed(() => {
    const moment = this.moment.value;
    return moment && sceneAt(moment, this.target.value?.openHands);
  });

  readonly pending = computed(() => {
    const [moment, target] = [this.moment.value, this.target.value];
    return (moment === target?.moment && moment.view.moves[moment.step]?.action) || null;
  });

  constructor(match: string) {
    this.controller = new TableController(match, this);
  }

  show(deal: AtDeal): void {
    const [from, target] = [this.target.peek()?.moment, targetOf(deal)];
    const moments = from && momentsBetween(from, target.moment);
    clearTimeout(this.timer);
    batch(() => {
      this.target.value = target;
      if (moments) this.play(moments, target);
      else this.jump(target, Boolean(from));
    });
  }

  close(): void {
    clearTimeout(this.timer);
    this.controller.close();
  }

  private play([moment, ...later]: Moment[], target: Target): void {
    if (moment) this.controller.commentary.saw(moment);
    if (!moment || !later.length) {
      this.arrive(target);
      return;
    }
    this.moment.value = moment;
    const hold = holdOf(moment, {
      motion: motion.peek(),
      trickPause: target.moment.gathered ? TRICK_PAUSE : 0,
    });
    if (hold) this.timer = setTimeout(() => this.play(later, target), hold);
    else this.play(later, target);
  }

  private arrive({ moment, state }: Target): void {
    this.moment.value = moment;
    const ended = state.sheet.find(({ deal_number }) => deal_number === moment.deal);
    if (ended && moment.stage === "result") this.controller.commentary.ended(ended);
  }

  private jump({ moment, state }: Target, isTold: boolean): void {
    this.moment.value = moment;
    const scene = sceneAt(moment);
    if (isTold) this.controller.commentary.say(trickAloud(state, scene), caption(state, scene));
  }
}
