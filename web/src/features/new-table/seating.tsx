/** What the form for a new table and its waiting room both say about seats. */

import type { JSX } from "preact";
import { me, myName } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Input } from "../../ui/fields";

export const occupantWords = (occupant: string): string =>
  t(`occupant-${occupant.replace("bot:", "")}`);

/** A seat as it stands to the viewer's, if they have one. */
export function seatWords(sides: number[], seat: number, mine: number | null): string {
  if (seat === mine) return t("seat-mine");
  if (new Set(sides).size === sides.length) return t("seat-number", { seat: seat + 1 });
  if (mine !== null && sides[seat] === sides[mine]) return t("seat-partner");
  if (mine === null || sides.length !== 4) return t("seat-team", { team: (sides[seat] ?? 0) + 1 });
  return t(["seat-mine", "seat-left", "seat-partner", "seat-right"][(seat - mine + 4) % 4] ?? "");
}

/** Until the player types, it shows their name or a suggested one. */
export function NameField({
  name,
  onChange,
}: {
  name: string | null;
  onChange(name: string): void;
}): JSX.Element | null {
  if (me.value?.member) return null; // A member's name belongs to their account.
  return (
    <Input
      name="name"
      label={t("your-name")}
      value={name ?? myName.value}
      maxLength={32}
      autoComplete="nickname"
      onChange={onChange}
    />
  );
}
