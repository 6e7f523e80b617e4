import { findGame, gameOf } from "../../games/games";
import { optionOf } from "../../games/house-rules";
import { offered } from "../../games/offered";
import { clockWords, EARNEST_SPEEDS, SPEEDS, speedOf } from "../../model/speeds";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { ruleId, ruleValue } from "../../table/panels/HouseRules";

export type Line = Schemas["LobbyLine"];
/** By the filter's name. One that is absent or empty lets everything through. */
export type Chosen = Record<string, unknown>;

export interface Filter {
  name: string;
  label: string;
  /** The words for each value. */
  values: [string, string][];
  of(line: Line): unknown;
}

function ruleFilters(gameId: unknown): Filter[] {
  const game = findGame(String(gameId));
  if (!game) return [];
  return game.houseRules.flatMap((rule) => {
    if (!("values" in rule) || rule.name === "cards") return [];
    const values = rule.values.map((value): [string, string] => [
      String(value),
      ruleValue(game, rule.name, value),
    ]);
    return {
      name: ruleId(game, rule.name),
      label: t(ruleId(game, rule.name)),
      values,
      of: ({ options }: Line) => optionOf(game, options, rule.name),
    };
  });
}

const plain = (values: number[]): [string, string][] =>
  [...new Set(values)].sort((a, b) => a - b).map((value) => [String(value), String(value)]);

/** A game's own house rules appear once that game is chosen. */
export function filtersFor(chosen: Chosen): Filter[] {
  return [
    {
      name: "game",
      label: t("game"),
      values: offered.value.map(({ id }) => [id, t(`${id}-name`)]),
      of: ({ game }) => game,
    },
    {
      name: "pack",
      label: t("filter-pack"),
      values: plain(offered.value.flatMap(({ packs }) => packs)),
      of: (line) => line.options.cards ?? gameOf(line).packs[0],
    },
    {
      name: "players",
      label: t("players"),
      values: plain(offered.value.flatMap(({ players }) => players)),
      of: ({ seats }) => seats.length,
    },
    {
      name: "speed",
      label: t("clock"),
      values: EARNEST_SPEEDS.map((name) => [name, clockWords(SPEEDS[name])]),
      of: speedOf,
    },
    {
      name: "rated",
      label: t("preset"),
      values: [
        ["true", t("rated")],
        ["false", t("casual")],
      ],
      of: ({ rated }) => rated,
    },
    ...ruleFilters(chosen.game),
  ];
}

export const inUse = (chosen: Chosen): Filter[] =>
  filtersFor(chosen).filter(({ name, values }) => values.some(([value]) => value === chosen[name]));

export function passing(lines: Line[], chosen: Chosen): Line[] {
  const filters = inUse(chosen);
  return lines.filter((line) => filters.every(({ name, of }) => String(of(line)) === chosen[name]));
}
