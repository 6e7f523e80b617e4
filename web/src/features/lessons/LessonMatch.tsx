/** The match at a lesson's table: the usual one, with a teacher. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lesson } from "../../model/lesson";
import type { State } from "../../platform/api/types";
import { addWords } from "../../platform/language";
import type { Guide } from "../match/guide";
import { Match } from "../match/Match";
import type { InMatch } from "../match/Panels";
import type { TableSocket } from "../match/table-socket";
import { Ending } from "./Ending";
import { isOnTheLine, lessonIn } from "./lessons";
import { TeacherBox } from "./TeacherBox";
import { Teacher } from "./teacher";
import "./lessons.css";

function guideTo(lesson: Lesson): Guide {
  const teacher = new Teacher(lesson);
  const Box = (seen: InMatch) => <TeacherBox {...seen} teacher={teacher} />;
  return Object.assign(teacher, { Box });
}

function LessonMatch(table: { socket: TableSocket; state: State }): JSX.Element {
  const lesson = lessonIn(table.state.game);
  const guide = useMemo(() => lesson && guideTo(lesson), [lesson]);
  const isTaught = lesson && isOnTheLine(lesson, table.state);
  return isTaught ? (
    <Match key="taught" {...table} guide={guide} additions={{ Ending }} />
  ) : (
    <Match {...table} />
  );
}

const lessonWords = (tag: string) => import(`../../locales/${tag}/lessons/index.ts`);

export async function withItsWords(): Promise<typeof LessonMatch> {
  await addWords(lessonWords);
  return LessonMatch;
}
