import { SendHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type BodyArgument, post } from "../../platform/api/http";
import type { State } from "../../platform/api/types";
import { t } from "../../platform/language";
import { Form } from "../../ui/fields";
import { Trouble, useMutation } from "../../ui/mutation";
import { Scroller } from "../../ui/Scroller";
import type { TableConnection } from "../match/connection";
import { type ChatLog, EMOTES, PHRASES, type Phrase, wordsOf } from "./chat-log";
import "./chat.css";

type Words = BodyArgument<"/api/web/tables/{table_id}/chat">[0];

interface Props {
  log: ChatLog;
  phrasesOnly: boolean;
  send(words: Words): Promise<unknown>;
  /** Called after a quick phrase, so that a dialog can give the table back. */
  onPhrase?(): void;
}

function Lines({ log }: Props): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const lines = log.lines.value;
  useEffect(() => {
    log.hasUnread.value = false;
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
  const mutation = useMutation();
  const say = (body: Words, then?: () => void) =>
    mutation.run(async () => {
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
      <Trouble mutation={mutation} />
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
            onClick={() => say({ phrase: phrase as Phrase }, onPhrase)}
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
}: { socket: TableConnection; state: State } & Pick<Props, "onPhrase">): JSX.Element {
  const send = (words: Words) =>
    socket
      .introduce()
      .then(() =>
        post("/api/web/tables/{table_id}/chat", { path: { table_id: socket.id }, body: words }),
      );
  return (
    <>
      {state.you.seat === null && <p class="about">{t("chat-watchers")}</p>}
      <Chat log={socket.chat} phrasesOnly={state.phrases_only} send={send} onPhrase={onPhrase} />
    </>
  );
}
