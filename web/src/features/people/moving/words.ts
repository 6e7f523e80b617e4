/** The words of private links and sign-outs, which are fetched when they are first wanted. */

import { addWords, type Language } from "../../../platform/language";

const source = (tag: Language) => import(`../../../locales/${tag}/moving/index.ts`);

export async function withMovingWords<Thing>(coming: Promise<Thing>): Promise<Thing> {
  return (await Promise.all([coming, addWords(source)]))[0];
}
