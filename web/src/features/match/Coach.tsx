/** What a practice table has that others lack. Everybody at it sees this. */

import { Lightbulb, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { aboutPractice, hasExpert } from "../../games/house-rules";
import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { reasonWords } from "../../table/words";
import { refusalWords, useMutation } from "../../ui/mutation";
import { actionWords, withStudyWords } from "../replay/words";
import type { LiveMatch } from "./live-match";
import type { InMatch } from "./Panels";
import "./coach.css";

type Hint = Schemas["Hint"];

function tell(match: LiveMatch, message: string, action: string | null = null): void {
  match.controller.select(action, { code: "hint", args: {}, message });
}

/** While the expert is getting ready, a lesser bot answers. */
function explanation({ level, reason }: Hint): string {
  const because = reasonWords(reason, "because");
  if (level === "expert") return because;
  // This reason speaks of the expert's judgement.
  return reason.code === "judgement" ? t("lesser-hint") : `${because} ${t("lesser-hint")}`;
}

async function showHint(match: LiveMatch): Promise<void> {
  if (!match.choices.peek().length) return tell(match, t("why-wait"));
  tell(match, t("hint.thinking"));
  const hint = await withStudyWords(
    post("/api/web/tables/{table_id}/hint", { path: { table_id: match.socket.id } }),
  );
  const { view, deal_number } = match.socket.state.peek() ?? {};
  if (hint.deal_number !== deal_number || hint.actions !== view?.actions.length) return;
  const advice = t("hint.advice", { action: actionWords(hint.action, view.game) });
  tell(match, `${advice} ${explanation(hint)}`, hint.action);
}

async function takeBack({ socket }: LiveMatch): Promise<void> {
  const fork = await post("/api/web/tables/{table_id}/take-back", {
    path: { table_id: socket.id },
  });
  go(`/t/${fork.id}`, "replace");
}

export function Coach({ match, state }: InMatch): JSX.Element {
  const [hinting, forking] = [useMutation(), useMutation()];
  const isSeated = state.you.seat !== null;
  const isOnlyPerson = state.seats.filter(({ person }) => person).length === 1;
  // Said over the hand, where the player is looking.
  const telling = (task: (match: LiveMatch) => Promise<void>) => () =>
    task(match).catch((error) => tell(match, refusalWords(error?.code ?? "offline")));
  return (
    <section class="coach" aria-label={t("practice")}>
      <b title={t(aboutPractice(gameOf(state)))}>{t("practice")}</b>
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
      {isSeated && hasExpert(gameOf(state)) && (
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
