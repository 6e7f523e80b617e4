import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Trouble } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { news } from "./news";
import { fetchNewsWords, keyOf, markRead, type Notice, onwardFrom, when, wordsOf } from "./words";
import "./news.css";

function NoticeRow({ notice }: { notice: Notice }): JSX.Element {
  const wasNew = useRef(!notice.is_read).current;
  const onward = onwardFrom(notice);
  return (
    <li class={wasNew ? "new-notice" : undefined} data-notice={notice.kind}>
      <span class="grow">
        {wordsOf(notice)}
        <span class="about">{when(notice.at)}</span>
      </span>
      {onward && (
        <a class="button" href={onward.href}>
          {onward.words}
        </a>
      )}
    </li>
  );
}

function NewsPage(): JSX.Element {
  const cue = news.value?.unread.map(keyOf).join();
  const asked = useQuery("/api/web/me/notices", { isOff: !me.value, cue });
  const notices = asked.reply ?? [];
  useEffect(() => {
    const unread = notices.filter(({ is_read }) => !is_read);
    if (unread.length > 0) markRead(unread.slice(0, 100)).catch(() => {});
  }, [asked.reply]);
  const isEmpty = me.value ? asked.reply?.length === 0 : true;
  return (
    <Page title={t("news")} lead={isEmpty ? t("no-news") : undefined}>
      <Trouble mutation={asked} />
      {notices.length > 0 && (
        <section class="box">
          <ul class="list">
            {notices.map((notice) => (
              <NoticeRow key={keyOf(notice)} notice={notice} />
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}

export const withItsWords = () => fetchNewsWords().then(() => NewsPage);
