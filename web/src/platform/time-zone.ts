export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** None before Safari 15.4. */
export const knownZones = (): string[] =>
  (Intl as { supportedValuesOf?(key: string): string[] }).supportedValuesOf?.("timeZone") ?? [];
