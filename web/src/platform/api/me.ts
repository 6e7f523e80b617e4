/** Who this browser is. It becomes a guest only when it first sits down or opens a table. */

import { computed, signal } from "@preact/signals";
import { clubLanguage, t } from "../language";
import { recall, remember } from "../storage";
import { get, post } from "./http";
import type { Schemas } from "./types";

export const hello = signal<Schemas["Hello"] | null>(null);

export const me = computed(() => hello.value?.me ?? null);

/** The club says why only once, so a later greeting must not wipe it. */
export const signedOut = signal<Schemas["Hello"]["signed_out"]>(null);

export const myId = computed(() => me.value?.id);

/** Remembered, so that the header does not change its name on every visit. */
export const clubName = computed(() => hello.value?.club_name ?? String(recall("club") ?? "Kozyr"));

const luck = Math.random();

/** The person's name, or one to suggest. */
export const myName = computed(() => {
  const names = t("guest-names").split(", ");
  const suggested = `${names[Math.floor(luck * names.length)]} ${10 + (Math.floor(luck * 1e6) % 90)}`;
  return hello.value?.me?.name ?? suggested;
});

let clubIsAheadBy = 0;

/** By the club's clock, since a phone's may be wrong. */
export const clubTime = (): number => Date.now() + clubIsAheadBy;

let asked = 0;
let answered = 0;

/** A slow answer from before signing in or out must not undo a later one. */
export async function greet(): Promise<Schemas["Hello"]> {
  const turn = ++asked;
  const reply = await get("/api/web/hello");
  if (turn > answered) [answered, hello.value] = [turn, reply];
  if (reply.signed_out) signedOut.value = reply.signed_out;
  clubIsAheadBy = reply.now - Date.now();
  remember("club", reply.club_name);
  remember("club-games", reply.games);
  remember("club-language", reply.club_language);
  clubLanguage.value = reply.club_language;
  return reply;
}

/** Make sure that the club knows this browser, by this name if one is given. */
export async function introduce(name?: string): Promise<void> {
  const { me } = await greet();
  if (me && (name === undefined || name === me.name)) return;
  await post("/api/web/me", { body: { name: name ?? myName.value } });
  await greet();
}
