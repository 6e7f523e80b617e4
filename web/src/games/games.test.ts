import { expect, test } from "vitest";
import { sidesAt } from "./game";
import { GAMES, gameOf, loadGames } from "./games";

await loadGames();
const games = GAMES.map(({ id }) => gameOf({ game: id }));

test("an unknown game is an error, and never another game", () => {
  expect(games.map(({ id }) => id)).toEqual(GAMES.map(({ id }) => id));
  expect(() => gameOf({ game: "whist" })).toThrow('no game "whist"');
});

test("sides follow the number of players, or a house rule", () => {
  expect(sidesAt(gameOf({ game: "kozel" }), 4, {})).toEqual([0, 1, 0, 1]);
  expect(sidesAt(gameOf({ game: "penki-kirciai" }), 3, {})).toEqual([0, 1, 2]);
  expect(sidesAt(GAMES[0], 6, { sides: 3 })).toEqual([0, 1, 2, 0, 1, 2]);
});

test("a first preset that is about a length of time has the target measured for it", () => {
  for (const { length, presets } of games.filter((game) => game.length))
    expect(presets[0].options.target).toBe(length.target(presets[0].players, 15));
});
