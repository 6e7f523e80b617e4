import { post } from "../../platform/api/http";
import { greet } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { language } from "../../platform/language";

export type HostView = Schemas["HostPage"];

/** What each part of the host's page is given. */
export interface Hosting {
  page: HostView;
  reload(): Promise<void>;
}

export async function saveSettings(
  { reload }: Hosting,
  body: Schemas["HostSettings"],
): Promise<void> {
  await post("/api/web/host/settings", { body });
  await Promise.all([greet(), reload()]);
}

export function sizeWords(bytes: number): string {
  const [unit, count] = bytes < 1e9 ? ["megabyte", bytes / 1e6] : ["gigabyte", bytes / 1e9];
  return count.toLocaleString(language.value, { style: "unit", unit, maximumSignificantDigits: 2 });
}

/** `date` is the club's own, so it must not shift with the reader's time zone. */
export const dateWords = (date: string): string =>
  new Date(date).toLocaleDateString(language.value, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
