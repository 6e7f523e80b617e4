import type { ComponentChildren, JSX } from "preact";
import { MoveDialogs } from "../features/people/moving/MoveDialogs";
import { hello } from "../platform/api/me";
import { wordsAreReady } from "../platform/language";
import { lazyPart } from "../ui/lazy";
import { Banners } from "./Banners";

const Barred = lazyPart(async () => (await import("../features/people/Barred")).Barred);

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
      <Banners />
      {children}
    </MoveDialogs>
  );
}
