/** A question, a hint or an objection, wherever it fits without hiding the trick. */

import { X } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language";
import { WithCards } from "../../ui/cards/card-words";
import { IconButton } from "../../ui/IconButton";
import { Scroller } from "../../ui/Scroller";
import { clearOf } from "../layout/clear";
import { type Box, between, cssBox } from "../layout/geometry";

const EDGE = 4;
/** These are advice, and not about a broken rule. */
const FRIENDLY = ["hint", "slip", "read_first"];

interface Props {
  text: string;
  /** The code of an objection or a hint. A question has none. */
  reason?: string;
  /** The cards of the trick, and the top of the hand, in the stage's own measures. */
  trick: Box[];
  floor: number;
  /** What the player must be able to press, which may stand higher than the hand. */
  buttons: RefObject<HTMLElement>;
  onClose(): void;
}

/** In the window's measures, best first: on the table, and failing that over the bars too. */
function placesFor(within: Element, { trick, floor, buttons }: Props): Box[] {
  const [stage, room] = [within.getBoundingClientRect(), within.closest(".match") ?? within];
  const cards = trick.map((card) => ({ ...card, x: card.x + stage.x, y: card.y + stage.y }));
  const bottom = Math.min(stage.y + floor, buttons.current?.getBoundingClientRect().y ?? Infinity);
  return [stage, room.getBoundingClientRect()].flatMap(({ left, top, right }) =>
    clearOf(cards, between(left + EDGE, top + EDGE, right - EDGE, bottom - EDGE)),
  );
}

/** Where no place holds all the words, they scroll in the one that shows the most. */
function settle(frame: HTMLElement, note: Element, places: Box[]): void {
  const shareShownIn = (place: Box): number => {
    Object.assign(frame.style, cssBox(place));
    return note.scrollWidth > note.clientWidth ? 0 : note.clientHeight / note.scrollHeight;
  };
  const shares = places.map(shareShownIn);
  const best = places[shares.indexOf(Math.max(...shares))];
  if (best) shareShownIn(best);
}

export function Note(props: Props): JSX.Element {
  const { text, reason, onClose } = props;
  const frame = useRef<HTMLDivElement>(null);
  const classes = ["note", reason && "objection", reason && !FRIENDLY.includes(reason) && "breach"];
  useLayoutEffect(() => {
    const [stage, note] = [frame.current?.closest(".stage"), frame.current?.firstElementChild];
    if (frame.current && stage && note) settle(frame.current, note, placesFor(stage, props));
  });
  return (
    <div class="note-place" ref={frame}>
      <Scroller key={text} class={classes.filter(Boolean).join(" ")} label={t("note")}>
        <p data-reason={reason}>
          <IconButton icon={X} label={t("close")} onClick={onClose} />
          <WithCards text={text} />
        </p>
      </Scroller>
    </div>
  );
}
