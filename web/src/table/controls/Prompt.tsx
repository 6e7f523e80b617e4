/** What the player is being asked: buttons in a place that never moves, and a note. */

import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { gameOf } from "../../games/games";
import { PASS, type Question } from "../../model/question";
import type { Scene } from "../../model/scene";
import { t } from "../../platform/language";
import { WithCards } from "../../ui/cards/card-words";
import { IconButton } from "../../ui/IconButton";
import { type Box, cssBox, type Projection, topOf } from "../layout/geometry";
import { placeOf } from "../layout/poses";
import { rowBoxes } from "../layout/rows";
import type { AtTable } from "../props";
import { answerWords, happening, questionWords, reasonWords, turnWords } from "../words";
import { Note } from "./Note";
import { SetPrompt } from "./SetPrompt";
import "./prompt.css";

/** The prompt's text grows with the browser's for as long as a line holds this many ems. */
const SHORTEST_LINE = 9.5;

interface ButtonProps {
  name: string;
  words: string;
  isPlain?: boolean;
  onPress(): void;
}

export function PromptButton({ name, words, isPlain, onPress }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPlain ? "button" : "button gold"}
      data-action={name}
      onClick={onPress}
    >
      <span>
        <WithCards text={words} />
      </span>
    </button>
  );
}

function Confirmation({ controller, scene, action }: AtTable & { action: string }): JSX.Element {
  return (
    <div class="confirmation">
      <PromptButton
        name="confirm"
        words={answerWords(scene, action)}
        onPress={() => controller.answer(action)}
      />
      <IconButton
        icon={Undo2}
        label={t("put-back")}
        data-action="put-back"
        onClick={() => controller.select(null, null)}
      />
    </div>
  );
}

function Calls({
  controller,
  clock,
  scene,
  question,
}: AtTable & { question: Question }): JSX.Element {
  const { verb, inHand, buttons } = question;
  // With one card to choose from, its confirmation need not wait for it: an offer has five seconds.
  const sole = verb !== "play" && inHand.length === 1 ? inHand : [];
  return (
    <section class="calls" aria-label={t("your-call")}>
      {verb === "play" ? <Turn scene={scene} question={question} /> : clock}
      {[...sole, ...buttons].map((action) => (
        <PromptButton
          key={action}
          name={action}
          isPlain={action === PASS || gameOf(scene.moment.view).cautious.includes(action)}
          words={answerWords(scene, action)}
          onPress={() => controller.answer(action)}
        />
      ))}
    </section>
  );
}

function Turn({ scene, question }: { scene: Scene; question: Question }): JSX.Element {
  return <p class="your-turn">{turnWords(scene, question)}</p>;
}

function Status(table: AtTable): JSX.Element {
  const { controller, state, scene } = table;
  const [question, selected] = [controller.question.value, controller.selected.value];
  if (question?.isOfSets) return <SetPrompt {...table} question={question} />;
  if (selected) return <Confirmation {...table} action={selected} />;
  if (question?.buttons.length) return <Calls {...table} question={question} />;
  if (question) return <Turn scene={scene} question={question} />;
  if (table.status) return <>{table.status}</>;
  return (
    <p>
      <WithCards text={happening(state, scene)} />
    </p>
  );
}

/** The cards played so far, and with them the turn-up, which says what beats them. */
function trickOn({ scene, layout }: AtTable): Box[] {
  const played = layout.rows
    ? rowBoxes(layout.rows, scene)
    : scene.trick.flatMap(({ seat }) => layout.slots[placeOf(scene, seat)] ?? []);
  return played.length && scene.moment.view.turn_up ? [...played, layout.stock] : played;
}

export function Prompt({
  projection,
  ...table
}: AtTable & { projection: Projection }): JSX.Element {
  const { controller, scene, layout } = table;
  const [question, objection] = [controller.question.value, controller.objection.value];
  const buttons = useRef<HTMLDivElement>(null);
  const [closed, setClosed] = useState("");
  const asked = `${scene.moment.deal} ${question?.words}`;
  const asking =
    question && asked !== closed && !table.hidesQuestions ? questionWords(scene, question) : "";
  const largest = `${Math.max(17, layout.prompt.width / SHORTEST_LINE)}px`;
  return (
    <>
      <div class="status" style={{ ...cssBox(layout.prompt), "--largest": largest }}>
        <div ref={buttons}>
          <Status {...table} />
        </div>
      </div>
      {(objection || asking) && (
        <Note
          text={objection ? reasonWords(objection) : asking}
          reason={objection?.code}
          trick={trickOn(table).map((card) => ({ ...card, ...projection(card) }))}
          floor={topOf(layout.hand)}
          buttons={buttons}
          onClose={() =>
            objection ? controller.select(controller.selected.peek(), null) : setClosed(asked)
          }
        />
      )}
    </>
  );
}
