import {
  Anchor,
  Bird,
  Bot,
  Cat,
  Cherry,
  Clover,
  Crown,
  Dog,
  Fish,
  Flower,
  type LucideIcon,
  Moon,
  Panda,
  Plus,
  Rabbit,
  Snail,
  Squirrel,
  Sun,
  TreePine,
  Turtle,
} from "lucide-preact";
import type { JSX } from "preact";
import type { Schemas, SeatState } from "../platform/api/types";

const COLOURS = ["#a33b2c", "#235d99", "#7a4a9e", "#1d6f63", "#9a5410", "#a12f62", "#4b6420"];

export const AVATARS: Record<string, LucideIcon> = {
  cat: Cat,
  dog: Dog,
  bird: Bird,
  fish: Fish,
  rabbit: Rabbit,
  squirrel: Squirrel,
  turtle: Turtle,
  snail: Snail,
  panda: Panda,
  flower: Flower,
  clover: Clover,
  pine: TreePine,
  cherry: Cherry,
  sun: Sun,
  moon: Moon,
  anchor: Anchor,
  crown: Crown,
} satisfies Record<Exclude<Schemas["AvatarChoice"]["avatar"], "">, LucideIcon>;

interface Props {
  seat: Pick<SeatState, "name"> & { bot?: SeatState["bot"]; avatar?: string };
}

/** A bot's sign, the picture that a person chose, or their initial. */
export function Avatar({ seat }: Props): JSX.Element {
  const letters = [...seat.name];
  const hash = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0);
  const background = seat.bot || !seat.name ? "#46535c" : COLOURS[hash % COLOURS.length];
  const Picture = seat.bot ? Bot : AVATARS[seat.avatar ?? ""];
  return (
    <span class="avatar" style={{ background }} aria-hidden="true">
      {Picture ? <Picture /> : (letters[0]?.toUpperCase() ?? <Plus />)}
    </span>
  );
}
