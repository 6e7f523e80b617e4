/** A real button over each card of the hand, whichever view has drawn the cards beneath. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { CARD_SHAPE, type Card, cardsOf } from "../../model/cards";
import { actionWith } from "../../model/question";
import type { Scene } from "../../model/scene";
import { t } from "../../platform/language";
import { playBy } from "../../platform/settings/device";
import { settings } from "../../platform/settings/settings";
import { cardName, spoken } from "../../ui/cards/card-words";
import type { TableController } from "../controller";
import { type Point, rightOf, topOf } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { fanPose, pitchOf } from "../layout/poses";
import { answerWords } from "../words";

/** A finger wanders this far in a tap. */
const SLOP = 10;

interface Props {
  controller: TableController;
  layout: Layout;
}

/** Dragging a card up chooses it, and dragging it along the hand moves it, as the settings allow. */
function useDrag({
  controller,
  layout,
}: Props): (card: Card, rest: Point) => JSX.DOMAttributes<HTMLButtonElement> {
  const grab = useRef<{ from: Point; rest: Point; moved: boolean } | null>(null);
  const { hand } = controller;
  const [plays, sorts] = [playBy.value === "drag", settings.value.order === "manual"];

  function drag(card: Card, event: PointerEvent): void {
    const held = grab.current;
    if (!held || !event.buttons || !(plays || sorts)) return;
    const [across, down] = [event.clientX - held.from.x, event.clientY - held.from.y];
    held.moved ||= Math.hypot(across, down) > SLOP;
    if (!held.moved) return;
    const x = held.rest.x + across;
    hand.dragged.value = { card, x, y: held.rest.y + (plays ? down : -SLOP) };
    const count = hand.cards.peek().length;
    if (sorts)
      hand.move(card, Math.round((x - fanPose(layout, 0, count).x) / pitchOf(layout, count)));
  }

  function drop(card: Card, isMeant: boolean): void {
    const dropped = hand.dragged.peek();
    hand.dragged.value = null;
    if (isMeant && plays && dropped && dropped.y < topOf(layout.hand)) controller.give(card);
  }

  return (card, rest) => ({
    onPointerDown(event) {
      grab.current = { from: { x: event.clientX, y: event.clientY }, rest, moved: false };
      if (plays || sorts) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => drag(card, event),
    onPointerUp: () => drop(card, true),
    onLostPointerCapture: () => drop(card, false),
    onClick({ detail: clicks }) {
      // A key's click counts none, and never ends a drag.
      const endsDrag = clicks > 0 && grab.current?.moved;
      // The first half of a double click has given a card up, and the second would play another.
      const isRepeat = clicks > 1 && playBy.peek() === "tap" && !controller.selected.peek();
      if (!endsDrag && (!isRepeat || layout.rows)) controller.pick(card);
    },
  });
}

function stepAlong(
  event: JSX.TargetedKeyboardEvent<HTMLButtonElement>,
  controller: TableController,
  card: Card,
): void {
  const cards = controller.hand.cards.peek();
  const at = cards.indexOf(card);
  if (event.key === "ArrowUp" && controller.question.peek()?.isOfSets) {
    event.preventDefault();
    document.querySelector<HTMLElement>(".uses .button:not([aria-disabled=true])")?.focus();
  }
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: cards.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const button = event.currentTarget;
  if (event.shiftKey && settings.peek().order === "manual") {
    controller.hand.move(card, to);
    requestAnimationFrame(() => button.focus()); // Moving an element takes its focus away.
  } else {
    button.parentElement?.querySelectorAll("button")[(to + cards.length) % cards.length]?.focus();
  }
}

/** A card that is wanted for anything but playing says so. */
function labelOf(scene: Scene, card: Card, action = card): string {
  const name = action === card ? cardName(card) : spoken(answerWords(scene, action));
  return scene.moment.view.ladder.trumps.includes(card) ? t("trump-card", { card: name }) : name;
}

export function HandButtons({ controller, scene, layout }: Props & { scene: Scene }): JSX.Element {
  const { cards, dragged } = controller.hand;
  const [question, selected] = [controller.question.value, cardsOf(controller.selected.value)];
  const dragging = useDrag({ controller, layout });
  // Moving a button among its siblings would end the drag, so their order waits for the drop.
  const order = useRef(cards.value);
  if (!dragged.value) order.current = cards.value;
  const count = order.current.length;
  const isOfSets = Boolean(layout.rows);
  const isToggle = isOfSets || playBy.value !== "tap";
  return (
    <div
      class={isOfSets ? "hand-buttons of-sets" : "hand-buttons"}
      role="toolbar"
      aria-label={t("your-hand")}
      data-verb={question?.verb}
    >
      {order.current.map((card, at) => {
        const pose = fanPose(layout, at, count);
        const [left, height] = [pose.x - pose.width / 2, pose.width * CARD_SHAPE];
        const shown =
          at === count - 1
            ? Math.min(pose.width, rightOf(layout.stage) - left)
            : pitchOf(layout, count);
        const action = actionWith(question, card);
        const top = pose.y - height / 2;
        return (
          <button
            key={card}
            type="button"
            data-card={card}
            aria-label={labelOf(scene, card, isOfSets ? card : action)}
            aria-disabled={!action}
            aria-pressed={selected.includes(card) || (isToggle ? false : undefined)}
            style={{
              left: `${left}px`,
              top: `${top}px`,
              width: `${shown}px`,
              height: `${Math.min(height, layout.stage.height - top)}px`,
              transform: `rotate(${pose.turn}deg)`,
              transformOrigin: `${pose.width / 2}px ${height / 2}px`,
            }}
            onKeyDown={(event) => stepAlong(event, controller, card)}
            {...dragging(card, pose)}
          />
        );
      })}
    </div>
  );
}
