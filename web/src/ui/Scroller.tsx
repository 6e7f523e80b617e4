import type { ComponentChildren, JSX } from "preact";

interface Props {
  class: string;
  label: string;
  /** For one that can be on the page twice, and so must not be a landmark. */
  role?: "group";
  children: ComponentChildren;
}

export function Scroller({ label, ...rest }: Props): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
  return <section tabIndex={0} aria-label={label} {...rest} />;
}
