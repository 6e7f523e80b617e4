import type { ComponentChildren, JSX } from "preact";
import { hello } from "../api/me";
import { wordsAreReady } from "../language/language";
import { later } from "../widgets/later";
import { Told } from "./moving/Told";
import { news } from "./news";

const Barred = later(async () => (await import("./Barred")).Barred);
const PopUp = later(async () => (await import("../news/PopUp")).withItsWords());

/** What comes before every page, or on top of it. */
export function Door({ children }: { children: ComponentChildren }): JSX.Element | null {
  const barred = hello.value?.barred;
  if (!wordsAreReady.value) return null;
  if (barred)
    return (
      <Told>
        <Barred why={barred} />
      </Told>
    );
  return (
    <Told>
      {children}
      {Boolean(news.value?.unread.length) && <PopUp />}
    </Told>
  );
}
