/** A secret after a link's `#`. It is taken out, so that it is not copied on with the address. */
export function takeFromLink(name: string): string | null {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret) history.replaceState(history.state, "", location.pathname + location.search);
  return secret;
}
