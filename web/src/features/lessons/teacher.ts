/** Follows a lesson at the table. Where the pupil has got to is read from the play itself. */

import { signal } from "@preact/signals";
import { cardsOf } from "../../model/cards";
import {
  isJoinedHalfway,
  type Lesson,
  messageOf,
  pupilsCards,
  type Step,
  stepsOf,
  unseenIn,
} from "../../model/lesson";
import { hasBeenDealt, type Moment } from "../../model/moment";
import type { Reason, State, TableView } from "../../platform/api/types";
import { t } from "../../platform/language";
import { mention } from "../../ui/cards/card-words";

type Question = Step & { kind: "ask" };

/** After so many slips at one question, the teacher names the cards. */
const SLIPS_BEFORE_TELLING = 2;

export class Teacher {
  readonly steps: Step[];
  private readonly read = signal<Step[]>([]);
  private readonly slips = new Map<Step, number>();

  constructor(readonly lesson: Lesson) {
    this.steps = stepsOf(lesson);
  }

  /** Just after the pupil's last action, so that a reload misses nothing that was said of it. */
  openingAfter(shown: number, state: State): Moment {
    const [deal, view] = this.voidDealAfter(shown, state) ?? [
      state.deal_number,
      state.view as TableView,
    ];
    const answered = this.questionsIn(deal).filter(({ at }) => at < view.moves.length);
    const last = answered.pop();
    if (last) return { deal, view, stage: "play", step: last.at + 1, gathered: false };
    const exercise = this.lesson.exercises[deal - 1];
    return exercise && isJoinedHalfway(exercise)
      ? { deal, view, stage: "play", step: unseenIn(exercise).length, gathered: true }
      : { deal, view, stage: "deal", step: 0, gathered: false };
  }

  holds(moment: Moment): boolean {
    return this.stepAt(moment)?.kind === "tell";
  }

  readOn(moment: Moment): void {
    const step = this.stepAt(moment);
    if (step?.kind === "tell") this.read.value = [...this.read.peek(), step];
  }

  allows(action: string, moment: Moment): boolean {
    const step = this.stepAt(moment);
    return step?.kind !== "ask" || step.action === action;
  }

  correct(action: string, moment: Moment): Reason {
    const step = this.stepAt(moment) as Question;
    const [name = "other"] =
      Object.entries(step.slips).find(([, actions]) => actions.split(" ").includes(action)) ?? [];
    const card = mention(...cardsOf(action));
    const words = t(`${messageOf(this.lesson, step)}.${name}`, { card });
    return { code: "slip", args: {}, message: `${words} ${this.help(step)}`.trim() };
  }

  /** The remark or the question that belongs to this moment of the play. */
  stepAt(moment: Moment): Step | undefined {
    if (moment.stage !== "play") return undefined;
    return this.steps.find(
      (step) =>
        step.kind !== "sum-up" &&
        step.deal === moment.deal &&
        step.at === moment.step &&
        !this.read.value.includes(step),
    );
  }

  summingUp(deal: number): Step | undefined {
    return this.steps.find((step) => step.kind === "sum-up" && step.deal === deal);
  }

  /** The steps that the play has gone past. */
  behind(moment: Moment): Step[] {
    const shown = hasBeenDealt(moment) ? moment.step : 0;
    return this.steps.filter(
      (step) =>
        step.deal < moment.deal ||
        (step.deal === moment.deal && step.at < shown) ||
        this.read.value.includes(step),
    );
  }

  private help(question: Question): string {
    const wanted = cardsOf(question.action);
    if (!wanted.length) return "";
    const slips = (this.slips.get(question) ?? 0) + 1;
    this.slips.set(question, slips);
    return slips < SLIPS_BEFORE_TELLING ? "" : t("lesson-try", { card: mention(...wanted) });
  }

  private questionsIn(deal: number): Step[] {
    return this.steps.filter((step) => step.kind === "ask" && step.deal === deal);
  }

  /** The server does not wait at a deal with no play, so that is drawn from the lesson's cards. */
  private voidDealAfter(shown: number, state: State): [number, TableView] | null {
    const deal = state.deal_number - 1;
    const [exercise, row] = [this.lesson.exercises[deal - 1], state.sheet[deal - 1]];
    const isMissed = shown === deal - 1 && !this.questionsIn(deal).length;
    if (!isMissed || !exercise || !row || !state.view) return null;
    const dealt = pupilsCards(exercise);
    return [deal, { ...state.view, ...exercise.table, dealt, moves: [], result: row.result }];
  }
}
