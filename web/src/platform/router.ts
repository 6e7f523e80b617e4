/** The page's address, and what the browser's Back button does. */

import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

/** While any dialog is open the history has one more entry, with this state, for Back to remove. */
const DIALOG = "dialog";
/** How to close each open dialog, the topmost last. */
const dialogs: (() => void)[] = [];
/** Set while that entry is being removed, which the browser does in its own time. */
let whenRemoved: (() => void) | null = null;

function matchHistoryToDialogs(): void {
  const hasEntry = history.state === DIALOG;
  if (whenRemoved || hasEntry === dialogs.length > 0) return;
  if (hasEntry) {
    whenRemoved = matchHistoryToDialogs;
    history.back();
  } else {
    history.pushState(DIALOG, "");
  }
}

/** Back calls `close` and stays on the page, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  matchHistoryToDialogs();
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    // Later, so that a dialog which takes this one's place takes its entry too.
    setTimeout(matchHistoryToDialogs);
  };
}

export function go(path: string, how: "push" | "replace" = "push"): void {
  if (whenRemoved) {
    whenRemoved = () => go(path, how);
    return;
  }
  history[`${history.state === DIALOG ? "replace" : how}State`](null, "", path);
  address.value = new URL(location.href);
  window.scrollTo(0, 0);
  setTimeout(matchHistoryToDialogs);
}

function followHistory(): void {
  const next = whenRemoved;
  whenRemoved = null;
  if (address.peek().href !== location.href) address.value = new URL(location.href);
  if (next) next();
  else dialogs[dialogs.length - 1]?.();
  setTimeout(matchHistoryToDialogs);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const elsewhere = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || elsewhere || link.target || link.download || link.origin !== location.origin) return;
  event.preventDefault();
  go(link.pathname + link.search);
}

export function startRouter(): void {
  document.addEventListener("click", followLink);
  window.addEventListener("popstate", followHistory);
  matchHistoryToDialogs(); // A reload closes a dialog and leaves its entry.
}
