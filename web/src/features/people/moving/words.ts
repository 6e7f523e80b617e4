/** The words of private links and sign-outs, which are fetched when they are first wanted. */

import { withWords } from "../../../platform/language";

export const withMovingWords = withWords(
  (tag) => import(`../../../locales/${tag}/moving/index.ts`),
);
