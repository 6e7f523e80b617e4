import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, ...rest }: Props): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon aria-hidden="true" />
    </button>
  );
}
