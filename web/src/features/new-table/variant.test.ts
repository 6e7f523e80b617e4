import { expect, test } from "vitest";
import { optionOf } from "../../games/house-rules";
import { game as kozel } from "../../games/kozel/game";
import { game as penki } from "../../games/penki-kirciai/game";
import { distinctPresets, presetOf, withPlayers, withPreset } from "./variant";

const inSides = {
  houseRules: [{ name: "sides" }],
  presets: [
    { id: "alone", players: 5, options: { sides: 5 } },
    { id: "pairs", players: 4, options: { sides: 2 } },
  ],
};
const [alone, pairs] = inSides.presets;

test("a preset sets the number of players only where presets differ in it", () => {
  expect(withPreset(inSides, pairs, alone)).toEqual({ players: 4, options: { sides: 2 } });
  expect(withPreset(penki, penki.presets[1], { players: 7, options: {} }).players).toBe(7);
});

test("teams are kept for as long as the players can form them", () => {
  const sidesFor = (preset, players) => withPlayers(inSides, preset, players).options.sides;
  expect([sidesFor(pairs, 6), sidesFor(pairs, 7), sidesFor(alone, 10)]).toEqual([2, 7, 10]);
  expect(presetOf(inSides, withPlayers(inSides, pairs, 6), inSides.houseRules)).toBeUndefined();
});

test("presets that differ only in the target are one where no target counts", () => {
  const rules = penki.houseRules.filter(({ name }) => name !== "target");
  expect(distinctPresets(penki, penki.presets[0], rules)).toHaveLength(1);
  expect(distinctPresets(penki, penki.presets[0], penki.houseRules)).toHaveLength(2);
});

test("options stored before a rule existed have its default", () => {
  expect(optionOf(kozel, { cards: 24 }, "trumps")).toBe("clubs");
});
