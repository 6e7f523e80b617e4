import type { JSX } from "preact";
import { t } from "../../platform/language";

export function MatchesLink(): JSX.Element {
  return (
    <a class="button" href="/matches">
      {t("own-matches")}
    </a>
  );
}
