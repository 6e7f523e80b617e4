import { cardsIn } from "../../model/cards";
import { lineOf, PUPIL, unseenIn } from "../../model/lesson";
import { post } from "../../platform/api/http";
import { introduce } from "../../platform/api/me";
import { joinOpened } from "../../platform/api/tables";
import { go } from "../../platform/navigation";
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
  const table = await post("/api/web/lessons", { body: { seat: PUPIL, exercises: prepared } });
  go(`/t/${await joinOpened(table)}`);
}
