/** Notices and reminders, in room of their own above the page. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { news } from "../features/news/news";
import { Reminders } from "../features/tournaments/Reminders";
import { lazyPart } from "../ui/lazy";
import "./banners.css";

const PopUp = lazyPart(async () => (await import("../features/news/PopUp")).withItsWords());

/** Whatever is fixed to the window, as a table and a dialog are, begins at `--top`. */
function followHeight(strip: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    requestAnimationFrame(() => style.setProperty("--top", `${strip.offsetHeight}px`)),
  );
  observer.observe(strip);
  return () => {
    observer.disconnect();
    style.removeProperty("--top");
  };
}

export function Banners(): JSX.Element {
  const strip = useRef<HTMLDivElement>(null);
  const isAtATable = useLocation().path.startsWith("/t/");
  useLayoutEffect(() => (strip.current ? followHeight(strip.current) : undefined), []);
  return (
    <div class={isAtATable ? "banners at-a-table" : "banners"} ref={strip}>
      <Reminders />
      {Boolean(news.value?.unread.length) && <PopUp />}
    </div>
  );
}
