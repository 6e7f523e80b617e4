/** Components whose code is fetched when they are first shown. */

import type { FunctionComponent, JSX } from "preact";
import lazy, { ErrorBoundary } from "preact-iso/lazy";
import { addWords, type Language, t } from "../platform/language";

type Load<Props> = () => Promise<FunctionComponent<Props>>;

/** The words that only such components use. */
const words = (tag: Language) => import(`../locales/${tag}/pages/index.ts`);

/** Stands in for code that was lost, until public/recovery.js reloads the page. */
function Lost(): JSX.Element {
  return (
    <p class="trouble" role="alert">
      {t("comes-by-itself")}
    </p>
  );
}

/** The router keeps the page before on show until this has come. */
export function lazyPage<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  const withWords = async () => (await Promise.all([load(), addWords(words)]))[0];
  return lazy((): Promise<FunctionComponent<Props>> => withWords().catch(() => Lost));
}

/** The rest of the page does not wait for it. */
export function lazyPart<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  const Part = lazyPage(load);
  return (props) => (
    <ErrorBoundary>
      <Part {...props} />
    </ErrorBoundary>
  );
}
