/** Picking a set: a line that says how it stands, over buttons for what it can do. */

import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { cardsOf, PLAY, verbOf } from "../../model/cards";
import type { Question } from "../../model/question";
import { usesOf } from "../../model/selection";
import { t } from "../../platform/language";
import { mention, spoken } from "../../ui/cards/card-words";
import { IconButton } from "../../ui/IconButton";
import type { AtTable } from "../props";
import { pickingWords, setButtonWords } from "../words";

type Props = AtTable & { question: Question };

interface Use {
  /** Its `data-action`. */
  name: string;
  words: string;
  /** Read out after the words. Others see them raised. */
  cards?: string[];
  look?: "gold" | "bold";
  /** Without this it only keeps its place, so that a thumb never finds another button there. */
  press?(): void;
}

/** No more fit beside the arrow. */
const BESIDE_THE_ARROW = 2;

function usesOnOffer({ controller, scene, question }: Props, selected: string | null): Use[] {
  const { fitting, outright, wanted } = usesOf(question.inHand, cardsOf(selected));
  const use = (action: string): Use => {
    const verb = verbOf(action);
    return {
      name: verb === PLAY ? "confirm" : verb,
      words: setButtonWords(scene, verb),
      cards: cardsOf(action),
      look: verb === PLAY ? "gold" : outright.includes(action) ? "bold" : undefined,
      press: verb !== PLAY && action === selected ? undefined : () => controller.propose(action),
    };
  };
  if (!fitting[0]) return outright.map(use);
  const noPlay = { name: "confirm", words: setButtonWords(scene, PLAY) };
  const isWholeHand = cardsOf(fitting[0]).length === scene.hand.length;
  return [
    ...(wanted && verbOf(fitting[0]) !== PLAY ? [noPlay] : []),
    ...[...fitting, ...(isWholeHand ? outright : [])].map(use),
  ];
}

function UseButton({ name, words, cards = [], look, press }: Use): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      data-action={name}
      aria-disabled={!press}
      onClick={press}
    >
      {words}
      {cards.length > 0 && <span class="unseen">{spoken(mention(...cards))}</span>}
    </button>
  );
}

/** Its button stands where none was, so neither a double tap nor a habit gives the cards up. */
function Doubt({
  controller,
  action,
  words,
}: Props & { action: string; words: string }): JSX.Element {
  return (
    <div class="doubt">
      <p>{words}</p>
      <UseButton
        name={`${verbOf(action)}-anyway`}
        words={t("pick-anyway")}
        press={() => controller.answer(action)}
      />
    </div>
  );
}

export function SetPrompt(table: Props): JSX.Element {
  const { controller, scene, question } = table;
  const selected = controller.selected.value;
  const [uses, words] = [usesOnOffer(table, selected), pickingWords(scene, question, selected)];
  const line =
    selected && verbOf(selected) !== PLAY ? (
      <Doubt {...table} action={selected} words={words} />
    ) : (
      <p class="your-turn">{words}</p>
    );
  const arrow = selected ? (
    <IconButton
      icon={Undo2}
      label={t("put-all-back")}
      data-action="put-back"
      onClick={() => controller.select(null, null)}
    />
  ) : (
    uses.length > 0 && <span class="kept-place" />
  );
  return (
    <section class="picking" aria-label={t("your-turn")}>
      <div class="uses">
        {uses.length ? uses.map((use) => <UseButton key={use.name} {...use} />) : line}
        {uses.length <= BESIDE_THE_ARROW && arrow}
      </div>
      {uses.length > 0 && line}
    </section>
  );
}
