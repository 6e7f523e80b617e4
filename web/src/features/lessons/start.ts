import { cardsIn } from "../../model/cards";
import { lineOf, PUPIL, unseenIn } from "../../model/lesson";
import { introduce } from "../../platform/api/me";
import { openAndJoin } from "../../platform/api/tables";
import { go } from "../../platform/router";
import { lessonIn } from "./lessons";

export async function startLesson(game: string): Promise<void> {
  const { options, exercises = [] } = lessonIn(game) ?? {};
  const prepared = exercises.map((exercise) => ({
    position: {
      ...exercise.table,
      game,
      options,
      hands: exercise.hands.map(cardsIn),
      actions: lineOf(exercise),
    },
    begins_at: unseenIn(exercise).length,
  }));
  await introduce();
  go(`/t/${await openAndJoin("/api/web/lessons", { seat: PUPIL, exercises: prepared })}`);
}
