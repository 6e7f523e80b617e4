import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { loadGames } from "../games/games";
import { latestOf } from "../model/moment";
import { sceneAt } from "../model/scene";
import { TableController } from "./controller";

// A device with a mouse, where one click plays a card.
vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({ matches: false, addEventListener() {} })));

await loadGames();

const VIEW = {
  game: "penki-kirciai",
  seat: 0,
  dealer: 1,
  sides: [0, 1],
  packets: [3],
  dealt: ["KD", "2C", "AS"],
  moves: [],
  to_act: 0,
};
const WRONG = { code: "slip", args: {}, message: "Not that one." };

/** The least that a source is: a scene, the choices and a callback. */
function tableWith(choices, more = {}) {
  const input = { choices: signal(choices), choose: vi.fn(), ...more };
  const scene = signal(sceneAt(latestOf(1, VIEW)));
  return [new TableController("table", { state: signal(null), scene, input }), input];
}

test("a card among the choices reaches the source, and any other does not", () => {
  const [controller, { choose }] = tableWith(["KD", "AS"]);
  controller.pick("2C");
  controller.pick("AS");
  expect(choose.mock.calls).toEqual([["AS"]]);
});

test("a choice that the source objects to is not made, and the objection is shown", () => {
  const [controller, { choose }] = tableWith(["KD", "AS"], { objectTo: () => WRONG });
  controller.pick("KD");
  expect([choose.mock.calls, controller.objection.value]).toEqual([[], WRONG]);
});

test("a card that was picked up is put back when it is no longer a choice", () => {
  const [controller, { choices }] = tableWith(["KD", "AS"]);
  controller.select("KD", null);
  expect(controller.selected.value).toBe("KD");
  choices.value = ["AS"];
  expect(controller.selected.value).toBe(null);
});
