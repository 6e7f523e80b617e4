/** Offered where something is about to happen while the page is closed. One "no" is enough. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language";
import { recall, remember } from "../../platform/storage";
import { Trouble, useMutation } from "../../ui/mutation";
import { Notice } from "../../ui/Notice";
import { canPush, subscribe, USUAL, wishes } from "./subscription";
import "./push.css";

const NOTE = "push-declined";

export function PushOffer({
  about,
}: {
  about: "turn" | "league" | "tournament";
}): JSX.Element | null {
  const mutation = useMutation();
  const [isOffered, setOffered] = useState(
    () => canPush() && Notification.permission !== "denied" && !recall(NOTE),
  );
  if (!isOffered || wishes.value) return null;
  function decline(): void {
    remember(NOTE, true);
    setOffered(false);
  }
  return (
    <div class="push-offer">
      <Notice
        actions={{ [t("push-offer")]: () => mutation.run(() => subscribe(USUAL)) }}
        onDismiss={decline}
      >
        {t(`push-offer.${about}`)}
      </Notice>
      <Trouble mutation={mutation} />
    </div>
  );
}
