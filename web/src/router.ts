import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

export function go(path: string, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", path);
  address.value = new URL(location.href);
  window.scrollTo(0, 0);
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
  window.addEventListener("popstate", () => {
    address.value = new URL(location.href);
  });
}
