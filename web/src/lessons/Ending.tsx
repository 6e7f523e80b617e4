import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { gameOf } from "../games/games";
import { t } from "../language/language";
import { playNow } from "../pages/Home";
import type { Seen } from "../table/panels/Panels";
import { Trouble, useErrand } from "../widgets/errand";

export function Ending({ state }: Seen): JSX.Element {
  const [game, errand] = [gameOf(state), useErrand()];
  return (
    <>
      <div class="sign sweep">
        <GraduationCap aria-hidden="true" />
      </div>
      <h2>{t("lesson-over")}</h2>
      <p>{t("lesson-over.detail")}</p>
      <Trouble errand={errand} />
      <div class="row">
        <button
          type="button"
          class="button primary"
          data-action="play-now"
          aria-busy={errand.busy}
          onClick={() => errand.run(() => playNow(game))}
        >
          {t("play-now")}
        </button>
        <a class="button" href={`/rules/${game.id}`}>
          {t("full-rules")}
        </a>
      </div>
    </>
  );
}
