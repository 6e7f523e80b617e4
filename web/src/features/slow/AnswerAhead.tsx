import type { JSX } from "preact";
import { isCard } from "../../model/cards";
import { PASS } from "../../model/question";
import { post } from "../../platform/api/http";
import { hasWords, t } from "../../platform/language";
import { answerWords } from "../../table/words";
import { cardName, WithCards } from "../../ui/cards/card-words";
import { CardPicture } from "../../ui/cards/pictures";
import { Choice, Switch } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import type { InMatch } from "../match/Panels";

export function AnswerAhead({ match, state: { you, view, game }, scene }: InMatch): JSX.Element {
  const mutation = useMutation();
  const isMyTurn = Boolean(view?.legal.length);
  const set = (action: string | null, always_passes: boolean) =>
    mutation.run(() =>
      post("/api/web/tables/{table_id}/answer-ahead", {
        path: { table_id: match.socket.id },
        body: { action, always_passes },
      }),
    );
  const calls = view?.sorting ? [...view.early_calls, PASS] : [];
  function show(action: string | null): JSX.Element | string {
    if (action === null) return t("ahead.none");
    if (isCard(action)) return <CardPicture card={action} name={cardName(action)} />;
    return <WithCards text={answerWords(scene, action)} />;
  }
  return (
    <div class="stack ahead">
      {isMyTurn ? (
        <p class="hint">{t("refused-your_turn_now")}</p>
      ) : (
        <Choice
          name="ahead"
          label={t("ahead.next")}
          about={t("ahead.about")}
          value={you.answer_ahead}
          values={[null, ...new Set(calls), ...(view?.hand ?? [])]}
          show={show}
          onChange={(action) => set(action, you.always_passes)}
        />
      )}
      {hasWords(`${game}-ask-sorting`) && (
        <Switch
          name="always-passes"
          label={t("ahead.passes")}
          about={t("ahead.passes-about")}
          value={you.always_passes}
          onChange={(on) => set(isMyTurn ? null : you.answer_ahead, on)}
        />
      )}
      <Trouble mutation={mutation} />
    </div>
  );
}
