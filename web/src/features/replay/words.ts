/** The words of hints, replays and reviews, which are fetched when they are first wanted. */

import { inGameWords } from "../../games/game";
import { cardsOf, PLAY, verbOf } from "../../model/cards";
import { language, withWords } from "../../platform/language";
import { mention } from "../../ui/cards/card-words";

export const withStudyWords = withWords((tag) => import(`../../locales/${tag}/study/index.ts`));

export function actionWords(action: string, game: string): string {
  const [verb, card] = [verbOf(action), mention(...cardsOf(action))];
  return verb === PLAY ? card : inGameWords(game, `do-${verb}`, { card });
}

export const percent = (share: number, digits = 1): string =>
  share.toLocaleString(language.value, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
