import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed, effect, signal } from "@preact/signals";
import { settings } from "./settings/settings";
import { recall } from "./storage";

export const LANGUAGES = { en: "English", ru: "Русский", lt: "Lietuvių" };
export type Language = keyof typeof LANGUAGES;
export type Args = Record<string, FluentVariable>;

export function preferredLanguage(asked: readonly string[]): Language {
  const spoken = asked.map((tag) => tag.split("-")[0]?.toLowerCase() ?? "");
  return (spoken.find((tag) => tag in LANGUAGES) ?? "en") as Language;
}

/** For a browser that asks for none of ours. */
export const clubLanguage = signal(String(recall("club-language")));

export const language = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto"
    ? preferredLanguage([...navigator.languages, clubLanguage.value])
    : chosen;
});

const bundle = signal<FluentBundle | null>(null);

export const wordsAreReady = computed(() => bundle.value !== null);

/** Fetches the texts of some Fluent files, by their names. */
type Source = (tag: Language) => Promise<{ default: Record<string, string> }>;

const sources: Source[] = [(tag) => import(`../locales/${tag}/index.ts`)];

export async function loadWords(tag: Language): Promise<void> {
  const fetched = await Promise.all(sources.map((source) => source(tag)));
  if (fetched.length < sources.length) return loadWords(tag); // More were asked for meanwhile.
  const words = new FluentBundle(tag, { useIsolating: false });
  for (const text of fetched.flatMap((files) => Object.values(files.default)))
    words.addResource(new FluentResource(text));
  if (tag === language.peek()) bundle.value = words;
}

/** For words that few visits need. From now on they follow the language with the rest. */
export function addWords(source: Source): Promise<void> {
  if (!sources.includes(source)) sources.push(source);
  return loadWords(language.peek());
}

/** Gives a function that fetches these words beside whatever it is handed. */
export function withWords(source: Source): <Thing>(coming: Promise<Thing>) => Promise<Thing> {
  return async (coming) => (await Promise.all([coming, addWords(source)]))[0];
}

export function followLanguage(): void {
  // If the file is lost, the old words stay until public/recovery.js reloads the page.
  effect(() => void loadWords(language.value).catch(() => {}));
  effect(() => {
    document.documentElement.lang = bundle.value?.locales[0] ?? "en";
  });
}

export const hasWords = (id: string): boolean => bundle.value?.hasMessage(id) ?? false;

/** `OWNER-NAME`, or if there is no such message, `OTHER-NAME`. */
export const firstWorded = (name: string, owner: string, other = owner): string =>
  `${hasWords(`${owner}-${name}`) ? owner : other}-${name}`;

/** A message in the player's language. "id.part" names an attribute of a message. */
export function t(id: string, args?: Args): string {
  const [name = "", part] = id.split(".");
  const words = bundle.value;
  const message = words?.getMessage(name);
  const pattern = part ? message?.attributes[part] : message?.value;
  const faults: Error[] = [];
  const text = words && pattern ? words.formatPattern(pattern, args, faults) : null;
  if (words && (text === null || faults.length)) console.error(`Bad message: ${id}`, ...faults);
  return text ?? id;
}
