import type { JSX } from "preact";

/** Its colour comes from a `place-` class around it. */
export function Medal({ place }: { place: number }): JSX.Element {
  return (
    <svg class="medal" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M5 1h14l-4 8H9z" fill="none" />
      <circle cx="12" cy="15" r="8" />
      <text x="12" y="19" text-anchor="middle">
        {place}
      </text>
    </svg>
  );
}
