import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../platform/api/http";
import type { Schemas } from "../../platform/api/types";
import { t } from "../../platform/language";
import { ActionForm, Buttons, Fold } from "../../ui/ActionForm";
import { Input } from "../../ui/fields";
import { useQuery } from "../../ui/query";
import { PersonLink } from "./PersonLink";

export function BotAccounts(): JSX.Element {
  const { reply: bots = [], reload } = useQuery("/api/web/me/bots");
  const [name, setName] = useState("");
  const [issued, setIssued] = useState<Schemas["Guest"] | null>(null);
  const [doomed, setDoomed] = useState("");
  async function finish(change: Promise<Schemas["Guest"] | undefined>): Promise<void> {
    setIssued((await change) ?? null);
    await reload();
  }
  const alter = (bot_id: string, how: "token" | "revoke" | "delete") =>
    finish(post(`/api/web/me/bots/{bot_id}/${how}`, { path: { bot_id } }));
  const create = () => finish(post("/api/web/me/bots", { body: { name } })).then(() => setName(""));
  const actions = ({ id, has_token }: Schemas["BotAccount"]) =>
    doomed === id
      ? {
          [t("delete-for-ever")]: () => alter(id, "delete"),
          [t("never-mind")]: () => setDoomed(""),
        }
      : {
          [t("bot-token.new")]: () => alter(id, "token"),
          ...(has_token && { [t("bot-token.revoke")]: () => alter(id, "revoke") }),
          [t("delete-bot")]: () => setDoomed(id),
        };
  return (
    <section class="box">
      <Fold title={t("bot-accounts")}>
        <p>{t("bot-accounts.about")}</p>
        <ul class="list">
          {bots.map((bot) => (
            <li key={bot.id}>
              <PersonLink person={bot} about={t(bot.has_token ? "bot-token" : "bot-token.none")} />
              <Buttons actions={actions(bot)} />
              {issued?.id === bot.id && (
                <div class="stack" role="status">
                  <p>{t("bot-token.once")}</p>
                  <p class="shown-once">{issued.token}</p>
                </div>
              )}
            </li>
          ))}
        </ul>
        <ActionForm button={t("create-bot")} run={create}>
          <Input
            name="bot"
            label={t("create-bot.name")}
            maxLength={32}
            value={name}
            onChange={setName}
          />
        </ActionForm>
      </Fold>
    </section>
  );
}
