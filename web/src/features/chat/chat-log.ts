/** A table's chat as this player hears it: without those they have muted. */

import { batch, computed, signal } from "@preact/signals";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import { play } from "../../platform/sounds";
import { recallFields, remember } from "../../platform/storage";

export type ChatLine = Schemas["ChatLine"];
export type Phrase = Schemas["QuickPhrase"]["phrase"];

export const PHRASES: Phrase[] = [
  "hello",
  "good-luck",
  "well-played",
  "thanks",
  "oops",
  "one-moment",
  "good-game",
  "goodbye",
];
export const EMOTES = { smile: "😊", laugh: "😄", sad: "😢", "thumbs-up": "👍" };

const IN_THE_AIR_FOR = 5_000;

export const wordsOf = ({ text, is_phrase }: ChatLine): string =>
  is_phrase ? (EMOTES[text as keyof typeof EMOTES] ?? t(`phrase-${text}`)) : text;

export const muted = signal(recallFields("muted"));

export function toggleMute(person: string): void {
  muted.value = { ...muted.peek(), [person]: muted.peek()[person] ? undefined : true };
  remember("muted", muted.peek());
}

/** On this page. The club leaves their lines out too, but only from its next list. */
export const justBlocked = signal<Record<string, boolean>>({});

const isHeard = ({ person }: ChatLine): boolean =>
  settings.value.showChat && !muted.value[person] && !justBlocked.value[person];

export class ChatLog {
  readonly all = signal<ChatLine[]>([]);
  readonly lines = computed(() => this.all.value.filter(isHeard));
  /** What has just been said, for the speech bubbles. */
  readonly recent = signal<ChatLine[]>([]);
  readonly hasUnread = signal(false);
  private isListening = false;

  hear(lines: ChatLine[], me: string | null | undefined): void {
    const known = new Set(this.all.peek().map(({ id }) => id));
    // The first list is what was said before this page came.
    const fresh = this.isListening
      ? lines.filter((line) => !known.has(line.id) && isHeard(line))
      : [];
    this.isListening = true;
    batch(() => {
      this.all.value = lines;
      this.recent.value = [...this.recent.peek(), ...fresh];
      if (fresh.every(({ person }) => person === me)) return;
      this.hasUnread.value = true;
      play("soundChat");
    });
    setTimeout(() => {
      this.recent.value = this.recent.peek().filter((line) => !fresh.includes(line));
    }, IN_THE_AIR_FOR);
  }
}
