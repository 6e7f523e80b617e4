import { introduce } from "../api/me";
import { openAndJoin } from "../api/tables";
import { cardsIn } from "../cards/cards";
import { go } from "../router";
import { lineOf, PUPIL, unseenIn } from "./lesson";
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
