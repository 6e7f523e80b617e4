/** Each game's lesson, found in its folder. */

import { cardsOf, UNSEEN, verbOf } from "../../model/cards";
import { type Lesson, lineOf, PUPIL, pupilsCards } from "../../model/lesson";
import type { State } from "../../platform/api/types";

const LESSONS = Object.values(
  import.meta.glob<Lesson>("../../games/*/lesson.ts", { import: "lesson", eager: true }),
);

export const lessonIn = (game: string): Lesson | undefined =>
  LESSONS.find((lesson) => lesson.game === game);

/** A table from another release, or one played on by a program, may have other cards. */
export function isOnTheLine({ exercises }: Lesson, { view, deal_number, status }: State): boolean {
  const exercise = exercises[deal_number - 1];
  if (!exercise || view?.seat !== PUPIL || status === "abandoned") return false;
  const line = lineOf(exercise);
  const isCued = (action: string, at: number) =>
    action === line[at] ||
    (cardsOf(action).includes(UNSEEN) && verbOf(action) === verbOf(line[at] ?? ""));
  return String(view.dealt) === String(pupilsCards(exercise)) && view.actions.every(isCued);
}
