/** What a practice table has that others lack. Everybody at it sees this. */

import { Lightbulb, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { post, Refusal } from "../../api/http";
import type { Schemas } from "../../api/types";
import { isCard } from "../../cards/cards";
import { t } from "../../language/language";
import { go } from "../../router";
import { actionWords, withStudyWords } from "../../study/words";
import { refusalWords, useErrand } from "../../widgets/errand";
import type { Sitting } from "../model/sitting";
import type { Seen } from "../panels/Panels";
import { reasonWords } from "../words";
import "./coach.css";

type Hint = Schemas["Hint"];

function tell(sitting: Sitting, message: string, card: string | null = null): void {
  sitting.select(card, { code: "hint", args: {}, message });
}

/** The first hint after a start can take a while, as the expert is being made ready. */
async function askExpert(sitting: Sitting): Promise<Hint | null> {
  while (sitting.choices.peek().length) {
    try {
      return await withStudyWords(post<Hint>(`/api/web/tables/${sitting.socket.id}/hint`));
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "expert_not_ready") throw error;
      tell(sitting, t("hint.slow"));
    }
  }
  return null;
}

async function showHint(sitting: Sitting): Promise<void> {
  if (!sitting.choices.peek().length) return tell(sitting, t("why-wait"));
  tell(sitting, t("hint.thinking"));
  const hint = await askExpert(sitting);
  const { view, deal_number } = sitting.socket.state.peek() ?? {};
  if (!hint || hint.deal_number !== deal_number || hint.actions !== view?.actions.length) return;
  const advice = t("hint.advice", { action: actionWords(hint.action, view.phase) });
  const card = isCard(hint.action) ? hint.action : null;
  tell(sitting, `${advice} ${reasonWords(hint.reason, "because")}`, card);
}

async function takeBack({ socket }: Sitting): Promise<void> {
  const fork = await post<Schemas["OpenedTable"]>(`/api/web/tables/${socket.id}/take-back`);
  go(`/t/${fork.id}`, "replace");
}

export function Coach({ sitting, state }: Seen): JSX.Element {
  const [hinting, forking] = [useErrand(), useErrand()];
  const isSeated = state.you.seat !== null;
  const isOnlyPerson = state.seats.filter(({ person }) => person).length === 1;
  // Said over the hand, where the player is looking.
  const telling = (task: (sitting: Sitting) => Promise<void>) => () =>
    task(sitting).catch((error) => tell(sitting, refusalWords(error?.code ?? "offline")));
  return (
    <section class="coach" aria-label={t("practice")}>
      <b title={t("practice.about")}>{t("practice")}</b>
      {isSeated && isOnlyPerson && (
        <button
          type="button"
          data-coach="take-back"
          aria-busy={forking.busy}
          onClick={() => forking.run(telling(takeBack))}
        >
          <Undo2 aria-hidden="true" /> <span>{t("take-back")}</span>
        </button>
      )}
      {isSeated && (
        <button
          type="button"
          data-coach="hint"
          aria-busy={hinting.busy}
          onClick={() => hinting.run(telling(showHint))}
        >
          <Lightbulb aria-hidden="true" /> <span>{t("hint")}</span>
        </button>
      )}
    </section>
  );
}
