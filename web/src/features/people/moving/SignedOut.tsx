import type { JSX } from "preact";
import { signedOut } from "../../../platform/api/me";
import { t } from "../../../platform/language";
import { go } from "../../../platform/navigation";
import { Buttons } from "../../../ui/ActionForm";
import { Dialog } from "../../../ui/Dialog";

function close(): void {
  signedOut.value = null;
}

function signIn(): void {
  close();
  go(`/sign-in?then=${location.pathname}`);
}

export function SignedOut({ why }: { why: string }): JSX.Element {
  const actions = why === "undo" ? { [t("moved.seen")]: close } : { [t("sign-in")]: signIn };
  return (
    <Dialog title={t("signed-out")} onClose={close}>
      <div class="stack">
        <p>{t(`signed-out.${why}`)}</p>
        <Buttons actions={actions} />
      </div>
    </Dialog>
  );
}
