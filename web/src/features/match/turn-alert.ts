/** Makes sure that a player notices their turn, and the end of its time. */

import { computed, effect, untracked } from "@preact/signals";
import { alertPlayer, buzz, stopAlert } from "../../platform/attention";
import { t } from "../../platform/language";
import { play } from "../../platform/sounds";
import { turnWords } from "../../table/words";
import type { LiveMatch } from "./live-match";

/** A turn left this long has probably been missed. */
const NUDGE_AFTER = 10_000;
export const LOW_TIME = 6_000;

function warnOfLowTime({ controller }: LiveMatch): void {
  controller.commentary.say(t("aloud-low-time"));
  play("soundLowTime");
}

function startAlert(match: LiveMatch): () => void {
  const [scene, question] = [match.scene.value, match.controller.question.value];
  play("soundTurn");
  if (scene && question) alertPlayer(turnWords(scene, question));
  const clock = match.state.value?.clock_ms ?? null;
  const left = clock === null ? null : match.socket.heardAt + clock - performance.now();
  const timers = [setTimeout(buzz, NUDGE_AFTER)];
  if (left !== null && match.choices.value.length)
    timers.push(setTimeout(() => warnOfLowTime(match), Math.max(left - LOW_TIME, left / 2)));
  return () => {
    timers.forEach(clearTimeout);
    stopAlert();
  };
}

/** Until the function that this returns is called. */
export function alertOnTurn(match: LiveMatch): () => void {
  const isAsked = computed(() => match.controller.question.value !== null);
  return effect(() => (isAsked.value ? untracked(() => startAlert(match)) : undefined));
}
