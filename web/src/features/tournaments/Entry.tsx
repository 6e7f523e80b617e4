/** What the viewer can do about a tournament: enter, check in, bring a partner, withdraw. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import type { BodyArgument } from "../../platform/api/http";
import { introduce, myName } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Form } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { LinkToShare } from "../match/Invitation";
import { NameField } from "../new-table/seating";
import { PushOffer } from "../push/PushOffer";
import { countdown, hourOf, namesOf, type TournamentView, titleOf } from "./words";

export type Change = "enter" | "withdraw" | "remove" | "cancel" | "chat";

export interface TournamentProps {
  page: TournamentView;
  send<What extends Change>(
    what: What,
    ...body: BodyArgument<`/api/web/tournaments/{id}/${What}`>
  ): Promise<void>;
}

export function Countdown({ page }: { page: TournamentView }): JSX.Element {
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    const heardAt = performance.now();
    setPassed(0);
    const timer = setInterval(() => setPassed(performance.now() - heardAt), 500);
    return () => clearInterval(timer);
  }, [page.now]);
  return (
    <p class="countdown" role="timer">
      {countdown(page.overview.starts_at - page.now - passed)}
    </p>
  );
}

interface Step {
  words: string;
  warning?: string;
  act(): void;
}

/** A step that cannot be undone asks first. */
export function Sure({ words, warning, act }: Step): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking)
    return (
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {words}
      </button>
    );
  return (
    <span class="row">
      {warning && <span class="about">{warning}</span>}
      <button type="button" class="button" onClick={() => setAsking(false)}>
        {t("no")}
      </button>
      <button type="button" class="button primary" onClick={act}>
        {t("yes-do", { words })}
      </button>
    </span>
  );
}

function standing({
  me,
  now,
  check_in_at: opens,
  takes_entries: isOpen,
  overview,
}: TournamentView): string {
  if (me?.state === "entered")
    return now < opens
      ? t("entry.early", { hour: hourOf(opens) })
      : t(isOpen ? "entry.due" : "entry.missed");
  if (me?.state === "checked_in" && overview.status === "running")
    return t(isOpen ? "entry.late" : "entry.missed");
  return t(`entry.${me?.state}`);
}

export function Entry({ page, send }: TournamentProps): JSX.Element {
  const { me, takes_entries: isOpen } = page;
  const [name, setName] = useState<string | null>(null);
  const mutation = useMutation();
  const key = useRoute().query.p;
  const enter = (pairKey?: string) =>
    mutation.run(async () => {
      await introduce(name ?? myName.value);
      await send("enter", { pair_key: pairKey });
    });
  const isForBots = page.overview.open_to === "bots";
  const isIn = ["entered", "checked_in", "playing"].includes(me?.state ?? "");
  const mayPair =
    isOpen &&
    key &&
    key !== me?.pair_key &&
    (!me || me.pair_key) &&
    mutation.refusal !== "no_such_pair";
  return (
    <>
      {me && (
        <p class="hint" role="status">
          {standing(page)}{" "}
          {isIn &&
            me.partners.length > 0 &&
            t(me.partners.length > 1 ? "partners-named" : "partner-named", {
              name: namesOf(page, me.partners),
            })}
        </p>
      )}
      {!me && isForBots && <p class="hint">{t("open-to.bots-only")}</p>}
      {!me && isOpen && !isForBots && (
        <Form onSubmit={() => enter(mayPair ? key : undefined)}>
          <NameField name={name} onChange={setName} />
          <button type="submit" class="button primary large" data-action="enter">
            {t(mayPair ? "enter-as-partner" : "enter-tournament")}
          </button>
        </Form>
      )}
      <Trouble mutation={mutation} />
      {me && mayPair && (
        <button type="button" class="button primary" onClick={() => enter(key)}>
          {t("enter-as-partner")}
        </button>
      )}
      {me?.state === "entered" && isOpen && page.now >= page.check_in_at && (
        <button
          type="button"
          class="button primary large"
          data-action="check-in"
          onClick={() => enter()}
        >
          {t("check-in")}
        </button>
      )}
      {isIn && <PushOffer about="tournament" />}
      {me?.table && (
        <a class="button primary large" href={`/t/${me.table}`}>
          {t("go-to-table")}
        </a>
      )}
      {isIn && (
        <div class="row">
          <Sure
            words={t("withdraw")}
            warning={me?.state === "playing" ? t("withdraw.for-good") : undefined}
            act={() => mutation.run(() => send("withdraw"))}
          />
        </div>
      )}
      {isIn && isOpen && me?.pair_key && (
        <details>
          <summary class="fold">{t("bring-partner")}</summary>
          <p class="about">{t("bring-partner.about")}</p>
          <LinkToShare
            path={`/e/${page.overview.id}?p=${me.pair_key}`}
            text={titleOf(page.overview)}
          />
        </details>
      )}
    </>
  );
}
