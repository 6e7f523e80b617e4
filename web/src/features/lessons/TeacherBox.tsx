/** What the teacher is saying, above the table. */

import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isJoinedHalfway, messageOf, type Step } from "../../model/lesson";
import { t } from "../../platform/language";
import { playBy } from "../../platform/settings/device";
import { settings } from "../../platform/settings/settings";
import { trickAloud } from "../../table/words";
import { mention, spoken, WithCards } from "../../ui/cards/card-words";
import { Scroller } from "../../ui/Scroller";
import type { InMatch } from "../match/Panels";
import type { Teacher } from "./teacher";

type Props = InMatch & { teacher: Teacher };

interface Speech {
  text: string;
  /** What the pupil is to do. */
  task: string;
}

/** The settings that change what the pupil sees, or must do to play a card. */
const tableHabits = () => ({ playBy: playBy.value, marks: String(settings.value.trumpMarks) });

function speechOf({ lesson }: Teacher, step: Step): Speech {
  const [id, habits] = [messageOf(lesson, step), tableHabits()];
  return { text: t(id, habits), task: step.kind === "ask" ? t(`${id}.task`, habits) : "" };
}

/** A question waits until it can be answered, with the last trick cleared away. */
function stepOnShow({ teacher, match, scene }: Props): Step | undefined {
  const result = match.playback.result.value;
  if (result) return teacher.summingUp(result.deal_number);
  const step = teacher.stepAt(scene.moment);
  const isAsked = match.choices.value.length > 0 || match.pending.value;
  return step?.kind === "tell" || isAsked ? step : undefined;
}

function betweenSteps(behind: Step[]): Speech {
  const last = behind[behind.length - 1];
  const praise = t("lesson-praise").split("\n");
  const answered = behind.filter(({ kind }) => kind === "ask").length;
  const text = last?.kind === "ask" ? praise[answered % praise.length] : t("lesson-watch");
  return { text: text ?? "", task: "" };
}

/** The commentary has not told of the cards in a deal that is joined halfway. */
function joinedAloud({ teacher, state, scene }: Props, step?: Step): string {
  const isFirst = step && step === teacher.steps.find(({ deal }) => deal === step.deal);
  const exercise = isFirst && teacher.lesson.exercises[step.deal - 1];
  if (!exercise || !isJoinedHalfway(exercise)) return "";
  const turnUp = exercise.table.turn_up;
  return [
    turnUp ? t("aloud-turn-up", { card: mention(turnUp) }) : "",
    t("aloud-hand", { count: scene.hand.length, cards: mention(...scene.hand) }),
    trickAloud(state, scene),
  ].join(" ");
}

/** It is filled after it appears, since a screen reader tells only of changes. */
function Aloud({ text }: { text: string }): JSX.Element {
  const [said, say] = useState("");
  useEffect(() => say(spoken(text).trim()), [text]);
  return (
    <p class="unseen" role="status">
      {said}
    </p>
  );
}

function Words({ text, task }: Speech): JSX.Element {
  return (
    <p>
      <WithCards text={text} />{" "}
      <b>
        <WithCards text={task} />
      </b>
    </p>
  );
}

export function TeacherBox(props: Props): JSX.Element {
  const { teacher, scene } = props;
  const [step, behind] = [stepOnShow(props), teacher.behind(scene.moment)];
  const speech = step ? speechOf(teacher, step) : betweenSteps(behind);
  const title = t("lesson-title");
  // Every speech lies unseen beneath, so that the box keeps one height and the hand never jumps.
  const room = useMemo(
    () => teacher.steps.map((each) => <Words key={each.id} {...speechOf(teacher, each)} />),
    [teacher, title, ...Object.values(tableHabits())],
  );
  // With very large text the box scrolls, and each speech must begin at its top.
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => void head.current?.parentElement?.scrollTo(0, 0), [speech.text]);
  return (
    <Scroller class="teacher" label={title}>
      <div class="teacher-head" ref={head}>
        <GraduationCap aria-hidden="true" />
        <progress
          aria-label={t("lesson-progress")}
          max={teacher.steps.length}
          value={step ? teacher.steps.indexOf(step) + 1 : behind.length}
        />
      </div>
      <div class="teacher-words" aria-hidden="true" data-step={step?.id}>
        <div class="teacher-room">{room}</div>
        <Words key={speech.text} {...speech} />
      </div>
      <Aloud text={`${joinedAloud(props, step)} ${speech.text} ${speech.task}`} />
    </Scroller>
  );
}
