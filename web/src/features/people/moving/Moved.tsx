/** Telling the browser that made a private link that it has been used. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../../platform/api/http";
import { greet, signedOut } from "../../../platform/api/me";
import type { Schemas } from "../../../platform/api/types";
import { language, t } from "../../../platform/language";
import { Buttons } from "../../../ui/ActionForm";
import { Dialog } from "../../../ui/Dialog";
import { Page } from "../../frame/Page";
import { isUndone } from "./watch";

interface Props {
  move: Schemas["Move"];
}

function Question({ move: { name, at, can_undo } }: Props): JSX.Element {
  const when = new Date(at).toLocaleString(language.value, {
    dateStyle: "long",
    timeStyle: "short",
  });
  const answer = (undo: boolean) => async () => {
    try {
      await post("/api/web/private-link/answer", { body: { at, undo } });
      if (undo) [signedOut.value, isUndone.value] = [null, true];
    } finally {
      await greet(); // After a refusal too, since another tab may have answered.
    }
  };
  const actions = can_undo
    ? { [t("moved.confirm")]: answer(false), [t("moved.undo")]: answer(true) }
    : { [t("moved.seen")]: answer(false) };
  return (
    <>
      <p class="as-typed">{t("moved.about", { name, when })}</p>
      <p>{t(can_undo ? "moved.undo-means" : "moved.too-late")}</p>
      <Buttons actions={actions} />
    </>
  );
}

/** Closed without an answer, it asks again at the next visit. */
export function Moved({ move }: Props): JSX.Element | null {
  const [isPutOff, setPutOff] = useState(false);
  return isPutOff ? null : (
    <Dialog title={t("moved")} onClose={() => setPutOff(true)}>
      <div class="stack">
        <Question move={move} />
      </div>
    </Dialog>
  );
}

/** In place of every page, since playing as a new guest would lose the token that can undo. */
export function MovedAndSignedOut({ move }: Props): JSX.Element {
  return (
    <Page title={t("moved")} lead={t("moved.signed-out")}>
      <section class="box">
        <Question move={move} />
      </section>
    </Page>
  );
}

export function Undone(): JSX.Element {
  const close = () => {
    isUndone.value = false;
  };
  return (
    <Dialog title={t("move-undone")} onClose={close}>
      <div class="stack">
        <p>{t("move-undone.about")}</p>
        <Buttons actions={{ [t("moved.seen")]: close }} />
      </div>
    </Dialog>
  );
}
