import { expect, test } from "vitest";
import { isInsideAnApp } from "./apps";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
const android = (system) => `Mozilla/5.0 (Linux; ${system}) Chrome/126.0 Mobile Safari/537.36`;

test.each([
  [android("Android 13; SM-A525F; wv"), true],
  [`${android("Android 13; K")} Telegram-Android/11.2`, true],
  [`${IPHONE} Mobile/15E148`, true],
  [`${IPHONE} Mobile/15E148 Safari/604.1 [FBAN/MessengerForiOS]`, true],
  [android("Android 13; K"), false],
  [`${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`, false],
  [`${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`, false],
  ["Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", false],
])("%s is an app's browser: %s", (agent, expected) => {
  expect(isInsideAnApp(agent, false)).toBe(expected);
});

test("the installed club is nobody else's app", () => {
  expect(isInsideAnApp(`${IPHONE} Mobile/15E148`, true)).toBe(false);
});
