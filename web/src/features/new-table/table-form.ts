/** What the form for a new table holds, and how it is remembered. */

import { type Game, type HouseRule, sidesAt } from "../../games/game";
import { earnest, SPEED_NAMES, SPEEDS, type Speed } from "../../model/speeds";
import type { Wishes } from "../../platform/api/tables";
import type { Options, OptionValue } from "../../platform/api/types";
import { recallFields, remember } from "../../platform/storage";
import type { Variant } from "./variant";

export const occupantsOf = (game: Game): string[] => [
  "open",
  ...game.levels.map((level) => `bot:${level}`),
];
/** A partner's seat can also be kept for whoever comes by a link. */
export const KEPT = "partner";
export const RATINGS = ["", "1200", "1300", "1400", "1500", "1600", "1700", "1800", "2000"];

const HIGHEST = 5000;

export interface TableForm {
  options: Options;
  others: string[];
  speed: Speed;
  public: boolean;
  rated: boolean;
  spectators: boolean;
  practice: boolean;
  lowest: string;
  highest: string;
}

function allows(rule: HouseRule, value: unknown): value is OptionValue {
  if ("values" in rule) return rule.values.some((each) => each === value);
  return Number.isInteger(value) && Number(value) >= rule.least && Number(value) <= rule.most;
}

const resized = (others: string[], players: number): string[] =>
  Array.from({ length: players - 1 }, (_, at) => others[at] ?? "bot:normal");

export const variantOf = ({ options, others }: TableForm): Variant => ({
  players: others.length + 1,
  options,
});

export const withVariant = (form: TableForm, { players, options }: Variant): TableForm => ({
  ...form,
  options,
  others: resized(form.others, players),
});

/** The last table opened on this device, or one with a place for a friend. */
export function lastForm(game: Game): TableForm {
  const kept: Partial<TableForm> = recallFields(`table.${game.id}`);
  const [usual] = game.presets;
  const rules = game.houseRules.filter((rule) => allows(rule, kept.options?.[rule.name]));
  const others = Array.isArray(kept.others)
    ? kept.others.filter((each) => [...occupantsOf(game), KEPT].includes(each))
    : [];
  const partner =
    sidesAt(game, usual.players, usual.options)[2] === 0 ? ["bot:normal", "open"] : ["open"];
  const speed = SPEED_NAMES.find((each) => each === kept.speed) ?? "none";
  return {
    options: {
      ...usual.options,
      ...Object.fromEntries(rules.map(({ name }) => [name, kept.options?.[name] ?? ""])),
    },
    others: game.players.includes(others.length + 1) ? others : resized(partner, usual.players),
    speed: kept.public === true ? earnest(speed) : speed,
    public: kept.public === true,
    rated: kept.rated === true,
    spectators: kept.spectators !== false,
    practice: kept.practice === true,
    lowest: RATINGS.find((rating) => rating === kept.lowest) ?? "",
    highest: RATINGS.find((rating) => rating === kept.highest) ?? "",
  };
}

export const rememberForm = (game: Game, form: TableForm): boolean =>
  remember(`table.${game.id}`, form);

/** For somebody who comes from the lobby: the last form, made fit for strangers. */
export function opened(form: TableForm): TableForm {
  if (form.public) return form;
  return {
    ...form,
    public: true,
    practice: false,
    others: form.others.map(() => "open"),
    speed: earnest(form.speed),
  };
}

export function wishesOf(game: Game, filled: TableForm): Wishes {
  const { speed, lowest, highest, ...form } = filled;
  const hasRange = form.public && Boolean(lowest || highest);
  const range = hasRange
    ? { lowest_rating: Number(lowest), highest_rating: Number(highest || HIGHEST) }
    : {};
  return { game: game.id, ...form, ...SPEEDS[speed], ...range };
}
