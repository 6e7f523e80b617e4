import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isDeleted } from "../../model/names";
import { post } from "../../platform/api/http";
import { me, myId } from "../../platform/api/me";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { ActionForm, Buttons } from "../../ui/ActionForm";
import { Choice, Input } from "../../ui/fields";
import { useQuery } from "../../ui/query";
import { news } from "../news/news";
import { changeTie, tieActions } from "./ties";

type Complaint = Schemas["NewReport"]["reason"];

const COMPLAINTS: Complaint[] = ["abuse", "cheating", "leaving", "name", "other"];

interface Props {
  person: string;
  name: string;
  /** A report made here has this table's match and chat attached. */
  table?: string;
  /** Or this tournament's chat. */
  tournament?: string;
}

function Report({
  person,
  name,
  table,
  tournament,
  onSent,
}: Props & { onSent(): void }): JSX.Element {
  const [[reason, setReason], [text, setText]] = [useState<Complaint>("abuse"), useState("")];
  const send = () =>
    post("/api/web/people/{person_id}/report", {
      path: { person_id: person },
      body: { reason, text, table, tournament },
    }).then(onSent);
  return (
    <ActionForm button={t("report.send")} primary run={send}>
      <Choice
        name="reason"
        label={t("report.about", { name })}
        value={reason}
        values={COMPLAINTS}
        show={(each) => t(`complaint.${each}`)}
        onChange={setReason}
      />
      <Input
        name="text"
        label={t("report.text")}
        about={table && t("report.attached")}
        required={false}
        maxLength={500}
        autoComplete="off"
        value={text}
        onChange={setText}
      />
    </ActionForm>
  );
}

/** Nothing for oneself, for a deleted account, or for a viewer whom the club does not know. */
export function PersonActions(props: Props): JSX.Element | null {
  const { person, name } = props;
  const isOther = myId.value && myId.value !== person && !isDeleted(name);
  const { reply, reload } = useQuery("/api/web/people/{person_id}/tie", {
    path: { person_id: person },
    isOff: !isOther,
    cue: news.value,
  });
  const [report, setReport] = useState<"none" | "writing" | "sent">("none");
  if (!reply) return null;
  const actions = tieActions(person, reply.tie, reload);
  if (reply.tie !== "blocked")
    actions[t("tie.block")] = () => changeTie(person, "block").then(reload);
  if (report === "none") actions[t("report")] = () => setReport("writing");
  if (report === "writing") actions[t("never-mind")] = () => setReport("none");
  return (
    <div class="stack">
      {reply.tie !== "none" && (
        <p class="about" role="status">
          {t(`tie-is.${reply.tie}`)}
        </p>
      )}
      <Buttons actions={actions} />
      {report === "writing" && <Report {...props} onSent={() => setReport("sent")} />}
      {report === "sent" && (
        <p class="hint" role="status">
          {t("report.sent")}
        </p>
      )}
      {me.value?.moderator && (
        <div class="row">
          <a class="button" href={`/moderation?person=${person}`}>
            {t("moderation")}
          </a>
        </div>
      )}
    </div>
  );
}
