import { Bot, Plus } from "lucide-preact";
import type { JSX } from "preact";
import type { SeatState } from "../api/types";

const COLOURS = ["#a33b2c", "#235d99", "#7a4a9e", "#1d6f63", "#9a5410", "#a12f62", "#4b6420"];

export function Avatar({ seat }: { seat: Pick<SeatState, "name" | "bot"> }): JSX.Element {
  const letters = [...seat.name];
  const hash = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0);
  const background = seat.bot || !seat.name ? "#46535c" : COLOURS[hash % COLOURS.length];
  return (
    <span class="avatar" style={{ background }} aria-hidden="true">
      {seat.bot ? <Bot /> : (letters[0]?.toUpperCase() ?? <Plus />)}
    </span>
  );
}
