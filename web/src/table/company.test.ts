import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOf, loadGames } from "../games/games";
import { sceneAt } from "../model/scene";
import { cuesAt } from "./company";

const file = new URL("../../../tests/toy/views.json", import.meta.url);
const [{ views }] = JSON.parse(readFileSync(file, "utf8"));

const cuesOf = (view, step, gathered) =>
  cuesAt({ sheet: [] }, sceneAt({ deal: 1, view, stage: "play", step, gathered }));
const moments = views[0].moves.flatMap((_, at) =>
  [false, true].map((gathered) => [at + 1, gathered]),
);

test("the figures do the same for every seat, whatever it holds", () => {
  expect(views.length).toBeGreaterThan(1);
  for (const [step, gathered] of moments)
    for (const view of views)
      expect(cuesOf(view, step, gathered)).toEqual(cuesOf(views[0], step, gathered));
});

test("whoever lays a card reaches out, and whoever wins the trick gathers it", () => {
  const step = views[0].moves.findIndex(({ won }) => won) + 1;
  const { seat, winning } = views[0].moves[step - 1];
  const doing = (gathered) =>
    cuesOf(views[0], step, gathered).gestures.flatMap((gesture, at) =>
      gesture ? [at, gesture] : [],
    );
  expect([doing(false), doing(true)]).toEqual([
    [seat, "play"],
    [winning, "gather"],
  ]);
});

test.each([
  ["win", [0, 2], null, null, []],
  ["lyusya", [0, 6], null, "sweep", []],
  ["catch", [0, 4], null, "catch", []],
  ["win", [0, 12], 0, "goat", [1, 3]],
])("in Kozel, a %s to %j has its moment", async (kind, scores, match_winner, feat, goats) => {
  await loadGames();
  const [{ options }] = gameOf({ game: "kozel" }).presets;
  const view = { game: "kozel", options, sides: [0, 1, 0, 1], scores: [0, 0] };
  const result = { kind, scores, match_winner };
  const deal = { deal_number: 1, scores_before: [0, 0], points: [90, 30], tricks: [6, 2], result };
  const seats = view.sides.map(() => ({ kind: "bot" }));
  const state = { game: "kozel", options, view, seats, sheet: [deal], you: { seat: 0 } };
  const cues = cuesAt(state, { moment: { deal: 1, view, stage: "result" }, turn: null });
  expect([cues.feat?.kind ?? null, cues.goats]).toEqual([feat, goats]);
  expect(cues.gestures).toEqual(["cheer", "sigh", "cheer", "sigh"]);
});
