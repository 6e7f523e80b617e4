/** How a lesson is written down. Its words are in its game's words/LANGUAGE.lesson.ftl. */

import type { Options } from "../platform/api/types";
import { firstWorded } from "../platform/language";
import { type Card, cardsIn, PLAY, verbOf } from "./cards";

export const PUPIL = 0;

/** A step's id names its message, and `other` is the correction for any slip not listed. */
type Cue =
  | { kind: "tell" | "sum-up"; id: string }
  | { kind: "ask"; id: string; action: string; slips: Record<string, string> };

/** The table stands still while the pupil reads. */
export const tell = (id: string): Cue => ({ kind: "tell", id });

/**
 * The pupil must find `action`. Each of `slips` names a correction, and the actions that get it.
 * An action's cards are written in ASCII order.
 */
export const ask = (id: string, action: string, slips: Record<string, string> = {}): Cue => ({
  kind: "ask",
  id,
  action,
  slips,
});

/** Said beside the deal's result. */
export const sumUp = (id: string): Cue => ({ kind: "sum-up", id });

export interface Exercise {
  /** As dealt, the pupil's first. */
  hands: string[];
  /** The position's other fields, as the referee reads them. */
  table: {
    dealer: number;
    scores: number[];
    turn_up?: Card;
    stock?: Card[];
    [field: string]: unknown;
  };
  /** The actions that the pupil does not see played. */
  before?: string;
  /** The rest of the deal: the steps, and between them the actions that need no choice. */
  play: (Cue | string)[];
}

export interface Lesson {
  game: string;
  /** Its folder has the words of the steps that the game's own lacks. */
  family?: string;
  options: Options;
  /** The deals of one match, which the last of them ends. */
  exercises: Exercise[];
}

/** `at` is the number of the deal's actions that come before it. */
export type Step = Cue & { deal: number; at: number };

function actionsIn(part: Cue | string): string[] {
  if (typeof part === "string") return part.split(/\s+/).filter(Boolean);
  return part.kind === "ask" ? [part.action] : [];
}

export const unseenIn = ({ before = "" }: Exercise): string[] => actionsIn(before);

export const isJoinedHalfway = (exercise: Exercise): boolean =>
  unseenIn(exercise).some((action) => verbOf(action) === PLAY);

export const pupilsCards = ({ hands }: Exercise): Card[] => cardsIn(hands[PUPIL] ?? "");

export function lineOf(exercise: Exercise, parts = exercise.play.length): string[] {
  return [...unseenIn(exercise), ...exercise.play.slice(0, parts).flatMap(actionsIn)];
}

export function stepsOf({ exercises }: Lesson): Step[] {
  return exercises.flatMap((exercise, index) =>
    exercise.play.flatMap((part, parts) =>
      typeof part === "string"
        ? []
        : [{ ...part, deal: index + 1, at: lineOf(exercise, parts).length }],
    ),
  );
}

export const messageOf = ({ game, family }: Lesson, { id }: Step): string =>
  firstWorded(`lesson-${id}`, game, family);
