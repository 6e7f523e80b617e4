import type { ComponentChildren, JSX } from "preact";
import { hello } from "../api/me";
import { wordsAreReady } from "../language/language";
import { later } from "../widgets/later";
import { news } from "./news";

const Barred = later(async () => (await import("./Barred")).Barred);
const Invited = later(async () => (await import("./Invited")).Invited);

function Invitations(): JSX.Element | null {
  const [latest] = news.value?.invitations ?? [];
  return latest ? <Invited key={latest.table} invitation={latest} /> : null;
}

/** What comes before every page, or on top of it. */
export function Door({ children }: { children: ComponentChildren }): JSX.Element | null {
  const barred = hello.value?.barred;
  if (!wordsAreReady.value) return null;
  if (barred) return <Barred why={barred} />;
  return (
    <>
      {children}
      <Invitations />
    </>
  );
}
