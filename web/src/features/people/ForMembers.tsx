import type { ComponentChildren, JSX } from "preact";
import { hello, me } from "../../platform/api/me";
import { t } from "../../platform/language";

/** A guest is told `why`, and shown the way to an account. */
export function ForMembers({
  why,
  children,
}: {
  why: string;
  children: ComponentChildren;
}): JSX.Element | null {
  if (me.value?.member) return <>{children}</>;
  return (
    hello.value && (
      <div class="box">
        <p>{why}</p>
        <a class="button primary" href="/account">
          {t("account")}
        </a>
      </div>
    )
  );
}
