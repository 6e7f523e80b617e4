/** The words of hints, replays and reviews, which are fetched when they are first wanted. */

import { callOf, cardOf, isCard } from "../../model/cards";
import { addWords, type Language, language, t } from "../../platform/language";
import { mention } from "../../ui/cards/card-words";

const source = (tag: Language) => import(`../../locales/${tag}/study/index.ts`);

export async function withStudyWords<Thing>(coming: Promise<Thing>): Promise<Thing> {
  return (await Promise.all([coming, addWords(source)]))[0];
}

/** `phase` tells the two kinds of pass apart. */
export function actionWords(action: string, phase: string): string {
  if (isCard(action)) return mention(action);
  const card = cardOf(action);
  return t(`do-${callOf(action)}`, { card: card ? mention(card) : "", phase });
}

export const percent = (share: number, digits = 1): string =>
  share.toLocaleString(language.value, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
