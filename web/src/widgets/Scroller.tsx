import type { ComponentChildren, JSX } from "preact";

interface Props {
  class: string;
  label: string;
  children: ComponentChildren;
}

export function Scroller({ label, ...rest }: Props): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
  return <section tabIndex={0} aria-label={label} {...rest} />;
}
