import { SendHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/http";
import type { TableSocket } from "../api/table-socket";
import type { State } from "../api/types";
import { t } from "../language/language";
import { Trouble, useErrand } from "../widgets/errand";
import { Form } from "../widgets/fields";
import { Scroller } from "../widgets/Scroller";
import { EMOTES, PHRASES, type Talk, wordsOf } from "./talk";
import "./chat.css";

interface Props {
  talk: Talk;
  phrasesOnly: boolean;
  send(words: object): Promise<unknown>;
  /** Called after a quick phrase, so that a dialog can give the table back. */
  onPhrase?(): void;
}

function Lines({ talk }: Props): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const lines = talk.lines.value;
  useEffect(() => {
    talk.hasUnread.value = false;
    list.current?.parentElement?.scrollTo(0, list.current.scrollHeight);
  }, [lines[lines.length - 1]?.id]);
  return (
    <Scroller role="group" class="chat-lines" label={t("chat-lines")}>
      <ul ref={list} aria-live="polite">
        {lines.map((line) => (
          <li key={line.id}>
            <b>
              <bdi>{line.name}</bdi>:
            </b>{" "}
            <bdi>{wordsOf(line)}</bdi>
          </li>
        ))}
      </ul>
      {lines.length === 0 && <p class="about">{t("chat-empty")}</p>}
    </Scroller>
  );
}

export function Chat(props: Props): JSX.Element {
  const { send, phrasesOnly, onPhrase } = props;
  const [text, setText] = useState("");
  const errand = useErrand();
  const say = (body: object, then?: () => void) =>
    errand.run(async () => {
      await send(body);
      then?.();
    });
  const quick = [
    ...PHRASES.map((phrase) => [phrase, t(`phrase-${phrase}`)]),
    ...Object.entries(EMOTES),
  ];
  return (
    <div class="chat">
      <Lines {...props} />
      <Trouble errand={errand} />
      {phrasesOnly ? (
        <p class="about">{t("refused-phrases_only")}</p>
      ) : (
        <Form onSubmit={() => text.trim() && say({ text }, () => setText(""))}>
          <input
            class="input"
            name="message"
            maxLength={200}
            autoComplete="off"
            aria-label={t("chat-message")}
            placeholder={t("chat-message")}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <button type="submit" class="icon-button" aria-label={t("chat-send")}>
            <SendHorizontal aria-hidden="true" />
          </button>
        </Form>
      )}
      <div class="row phrases">
        {quick.map(([phrase, words]) => (
          <button
            key={phrase}
            type="button"
            class="button"
            data-phrase={phrase}
            onClick={() => say({ phrase }, onPhrase)}
          >
            {words}
          </button>
        ))}
      </div>
    </div>
  );
}

export function TableChat({
  socket,
  state,
  onPhrase,
}: { socket: TableSocket; state: State } & Pick<Props, "onPhrase">): JSX.Element {
  const send = (words: object) =>
    socket.introduce().then(() => post(`/api/web/tables/${socket.id}/chat`, words));
  return (
    <>
      {state.you.seat === null && <p class="about">{t("chat-watchers")}</p>}
      <Chat talk={socket.talk} phrasesOnly={state.phrases_only} send={send} onPhrase={onPhrase} />
    </>
  );
}
