/** A form of a game: its number of players and its house rules, which a preset may name. */

import type { Game, HouseRule, Preset } from "../../games/game";
import type { Options } from "../../platform/api/types";

export interface Variant {
  players: number;
  options: Options;
}

/** Where presets differ in their players, each is for its own number. Otherwise any will do. */
const presetsSetPlayers = ({ presets }: Game): boolean =>
  presets.some(({ players }) => players !== presets[0].players);

/** The first preset is about a length of time, so its target follows the number of players. */
function presetOptions(game: Game, preset: Preset, players: number): Options {
  if (!game.length || preset !== game.presets[0]) return preset.options;
  return { ...preset.options, target: game.length.target(players, 15) };
}

export function withPreset(game: Game, preset: Preset, present: Variant): Variant {
  const { players } = presetsSetPlayers(game) ? preset : present;
  return { players, options: presetOptions(game, preset, players) };
}

/** The first that differs from the variant in none of these rules. */
export function presetOf(game: Game, variant: Variant, rules: HouseRule[]): Preset | undefined {
  return game.presets.find((preset) => {
    const { players, options } = withPreset(game, preset, variant);
    const isAlike = rules.every(({ name }) => options[name] === variant.options[name]);
    return isAlike && players === variant.players;
  });
}

/** Leaves out each that these rules cannot tell from an earlier one. */
export const distinctPresets = (game: Game, variant: Variant, rules: HouseRule[]): Preset[] =>
  game.presets.filter(
    (preset) => presetOf(game, withPreset(game, preset, variant), rules) === preset,
  );

/** The numbers of equal sides that so many players can form. */
export const sideCounts = (players: number): number[] =>
  Array.from({ length: players - 1 }, (_, at) => at + 2).filter((sides) => players % sides === 0);

export function withPlayers(game: Game, variant: Variant, players: number): Variant {
  const preset = presetsSetPlayers(game) ? undefined : presetOf(game, variant, game.houseRules);
  const options = preset ? presetOptions(game, preset, players) : variant.options;
  const { sides } = variant.options;
  if (sides === undefined) return { players, options };
  const keepsTeams = sides !== variant.players && sideCounts(players).includes(Number(sides));
  return { players, options: { ...options, sides: keepsTeams ? sides : players } };
}
