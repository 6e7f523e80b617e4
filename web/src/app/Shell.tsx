import type { ComponentChildren, JSX } from "preact";
import { news } from "../features/news/news";
import { MoveDialogs } from "../features/people/moving/MoveDialogs";
import { hello } from "../platform/api/me";
import { wordsAreReady } from "../platform/language";
import { lazyPart } from "../ui/lazy";

const Barred = lazyPart(async () => (await import("../features/people/Barred")).Barred);
const PopUp = lazyPart(async () => (await import("../features/news/PopUp")).withItsWords());

/** What comes before every page, or on top of it. */
export function Shell({ children }: { children: ComponentChildren }): JSX.Element | null {
  const barred = hello.value?.barred;
  if (!wordsAreReady.value) return null;
  if (barred)
    return (
      <MoveDialogs>
        <Barred why={barred} />
      </MoveDialogs>
    );
  return (
    <MoveDialogs>
      {children}
      {Boolean(news.value?.unread.length) && <PopUp />}
    </MoveDialogs>
  );
}
