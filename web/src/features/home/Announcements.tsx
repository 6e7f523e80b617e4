import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../platform/api/types";
import { recallFields, remember } from "../../platform/storage";
import { Notice } from "../../ui/Notice";

const NOTE = "closed-announcements";

/** Each stays until it is closed on this device, or the host withdraws it. */
export function Announcements({ standing }: { standing: Schemas["Announcement"][] }): JSX.Element {
  const [closed, setClosed] = useState(() => recallFields(NOTE));
  function close(closing: string): void {
    const now = Object.fromEntries(standing.map(({ id }) => [id, id === closing || closed[id]]));
    remember(NOTE, now);
    setClosed(now);
  }
  return (
    <>
      {standing
        .filter(({ id }) => !closed[id])
        .map(({ id, text }) => (
          <Notice key={id} onDismiss={() => close(id)}>
            <bdi class="announcement">{text}</bdi>
          </Notice>
        ))}
    </>
  );
}
