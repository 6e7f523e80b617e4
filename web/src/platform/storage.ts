/** What this browser keeps. Private windows and full disks refuse, and play goes on without. */

type Scope = "device" | "tab";

const storageOf = (scope: Scope): Storage => (scope === "tab" ? sessionStorage : localStorage);

export function recall(name: string, scope: Scope = "device"): unknown {
  try {
    return JSON.parse(storageOf(scope).getItem(`kozyr.${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function recallFields(name: string): Record<string, unknown> {
  const kept = recall(name);
  return typeof kept === "object" && !Array.isArray(kept) ? { ...kept } : {};
}

/** False if the browser has refused. */
export function remember(name: string, value: unknown, scope: Scope = "device"): boolean {
  try {
    storageOf(scope).setItem(`kozyr.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(name: string): void {
  try {
    localStorage.removeItem(`kozyr.${name}`);
  } catch {}
}

export function namesBeginning(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`kozyr.${prefix}`));
    return keys.map((key) => key.slice("kozyr.".length));
  } catch {
    return [];
  }
}
