import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { t } from "../../platform/language";
import { Trouble, useMutation } from "../../ui/mutation";
import { playNow } from "../home/play-now";
import type { InMatch } from "../match/Panels";

export function Ending({ state }: InMatch): JSX.Element {
  const [game, mutation] = [gameOf(state), useMutation()];
  return (
    <>
      <div class="sign sweep">
        <GraduationCap aria-hidden="true" />
      </div>
      <h2>{t("lesson-over")}</h2>
      <p>{t("lesson-over.detail")}</p>
      <Trouble mutation={mutation} />
      <div class="row">
        <button
          type="button"
          class="button primary"
          data-action="play-now"
          aria-busy={mutation.busy}
          onClick={() => mutation.run(() => playNow(game))}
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
