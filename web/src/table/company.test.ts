import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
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
