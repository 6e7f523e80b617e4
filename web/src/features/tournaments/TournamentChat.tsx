/** A tournament's chat, and muting, blocking or reporting those who speak in it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { introduce, myId } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Chat } from "../chat/Chat";
import { ChatLog, muted, toggleMute } from "../chat/chat-log";
import { PersonActions } from "../people/PersonActions";
import type { TournamentProps } from "./Entry";

/** Those who have spoken stay listed, so that a block, which hides their lines, can be undone. */
function Speakers({ page }: Pick<TournamentProps, "page">): JSX.Element | null {
  const [names] = useState(() => new Map<string, string>());
  const [isOpen, setOpen] = useState(false);
  for (const { person, name } of page.chat ?? []) names.set(person, name);
  const others = [...names].filter(([person]) => person !== myId.value);
  if (others.length === 0) return null;
  return (
    <details data-speakers onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="fold">{t("chat-speakers")}</summary>
      <ul class="list">
        {(isOpen ? others : []).map(([person, name]) => (
          <li key={person}>
            <b class="grow">{name}</b>
            <button type="button" class="button" onClick={() => toggleMute(person)}>
              {t(muted.value[person] ? "unmute" : "mute")}
            </button>
            <div class="full">
              <PersonActions person={person} name={name} tournament={page.overview.id} />
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function TournamentChat({ page, send }: TournamentProps): JSX.Element {
  const [log] = useState(() => new ChatLog());
  useEffect(() => log.hear(page.chat ?? [], myId.peek()), [log, page.chat]);
  return (
    <section class="box">
      <h2>{t("panel-chat")}</h2>
      <Chat
        log={log}
        phrasesOnly={page.phrases_only}
        send={(words) => introduce().then(() => send("chat", words))}
      />
      <Speakers page={page} />
    </section>
  );
}
