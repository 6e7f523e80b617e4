/** What a practice table has that others lack. Everybody at it sees this. */

import { Lightbulb, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { post } from "../../api/http";
import type { Schemas } from "../../api/types";
import { t } from "../../language/language";
import { go } from "../../router";
import { actionWords, withStudyWords } from "../../study/words";
import { refusalWords, useErrand } from "../../widgets/errand";
import type { Sitting } from "../model/sitting";
import type { Seen } from "../panels/Panels";
import { reasonWords } from "../words";
import "./coach.css";

type Hint = Schemas["Hint"];

function tell(sitting: Sitting, message: string, action: string | null = null): void {
  sitting.select(action, { code: "hint", args: {}, message });
}

/** While the expert is getting ready, a lesser bot answers. */
function explanation({ level, reason }: Hint): string {
  const because = reasonWords(reason, "because");
  if (level === "expert") return because;
  // This reason speaks of the expert's judgement.
  return reason.code === "judgement" ? t("lesser-hint") : `${because} ${t("lesser-hint")}`;
}

async function showHint(sitting: Sitting): Promise<void> {
  if (!sitting.choices.peek().length) return tell(sitting, t("why-wait"));
  tell(sitting, t("hint.thinking"));
  const hint = await withStudyWords(post<Hint>(`/api/web/tables/${sitting.socket.id}/hint`));
  const { view, deal_number } = sitting.socket.state.peek() ?? {};
  if (hint.deal_number !== deal_number || hint.actions !== view?.actions.length) return;
  const advice = t("hint.advice", { action: actionWords(hint.action, view.phase) });
  tell(sitting, `${advice} ${explanation(hint)}`, hint.action);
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
