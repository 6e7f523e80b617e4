/** Who this browser is. It becomes a guest only when it first sits down or opens a table. */

import { computed, signal } from "@preact/signals";
import { t } from "../language/language";
import { get, post } from "./http";
import type { Schemas } from "./types";

export const hello = signal<Schemas["Hello"] | null>(null);

const luck = Math.random();

/** The person's name, or one to suggest. */
export const myName = computed(() => {
  const names = t("guest-names").split(", ");
  const suggested = `${names[Math.floor(luck * names.length)]} ${10 + (Math.floor(luck * 1e6) % 90)}`;
  return hello.value?.me?.name ?? suggested;
});

export async function greet(): Promise<Schemas["Hello"]> {
  hello.value = await get<Schemas["Hello"]>("/api/web/hello");
  return hello.value;
}

/** Make sure that the club knows this browser, by this name if one is given. */
export async function introduce(name?: string): Promise<void> {
  const { me } = await greet();
  if (me && (name === undefined || name === me.name)) return;
  await post("/api/web/me", { name: name ?? myName.value });
  await greet();
}
