/** What preact-iso leaves to us: going to a page from outside a component, and Back in a dialog. */

import { useLayoutEffect } from "preact/hooks";
import { type LocationHook, useLocation } from "preact-iso/router";

let route: LocationHook["route"] | undefined;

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
  route?.(path, how === "replace" || history.state === DIALOG);
  window.scrollTo(0, 0);
  setTimeout(matchHistoryToDialogs);
}

function followHistory(): void {
  const next = whenRemoved;
  whenRemoved = null;
  if (next) next();
  else dialogs[dialogs.length - 1]?.();
  setTimeout(matchHistoryToDialogs);
}

/** The router would add a page after a dialog's entry, where it must take that entry's place. */
function followLinkFromDialog(event: MouseEvent): void {
  if (history.state !== DIALOG) return;
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const elsewhere = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || elsewhere || link.target || link.download || link.origin !== location.origin) return;
  event.preventDefault();
  event.stopPropagation();
  go(link.pathname + link.search);
}

/** For one component, which is under the `LocationProvider` for as long as the page is open. */
export function useNavigation(): void {
  route = useLocation().route;
  useLayoutEffect(() => {
    document.addEventListener("click", followLinkFromDialog);
    window.addEventListener("popstate", followHistory);
    matchHistoryToDialogs(); // A reload closes a dialog and leaves its entry.
  }, []);
}
