import portraits from "virtual:portraits";
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { BOT_FIGURES, colourOf, figureOf, type Sitter } from "../model/figures";

/** The figures that a person may choose. */
export const AVATARS = Object.keys(portraits).filter((name) => !BOT_FIGURES.includes(name));

interface Props {
  seat: Sitter;
  /** The seat's number, which says what animal a bot is. */
  at?: number;
}

/** The portrait of their figure, or their initial. */
export function Avatar({ seat, at }: Props): JSX.Element {
  const portrait = portraits[figureOf(seat, at)];
  return (
    <span
      class="avatar"
      style={{ background: portrait ? "#cfdccb" : colourOf(seat) }}
      aria-hidden="true"
    >
      {portrait ? (
        <img src={portrait} alt="" draggable={false} />
      ) : (
        ([...seat.name][0]?.toUpperCase() ?? <Plus />)
      )}
    </span>
  );
}
