/** The latest unread notice, on any page. It takes no focus, since it may come in mid-turn. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { changeSeats } from "../../platform/api/tables";
import { alertPlayer } from "../../platform/attention";
import { t } from "../../platform/language";
import { play } from "../../platform/sounds";
import { Avatar } from "../../ui/Avatar";
import { news } from "./news";
import {
  fetchNewsWords,
  isOffer,
  keyOf,
  markRead,
  type Notice,
  onwardFrom,
  wordsOf,
} from "./words";
import "./news.css";

/** The table's own page says these, with the button that answers them. */
const SAID_AT_THE_TABLE = ["invited", "rematch", "stood_in", "seat_claimed", "forfeited"];

/** Before the club has confirmed it. */
const putAway = signal<string[]>([]);

function dismiss(notices: Notice[]): void {
  // After a click has reached the router, which needs its link to be still there.
  setTimeout(() => {
    putAway.value = [...putAway.peek(), ...notices.map(keyOf)];
  });
  markRead(notices).catch(() => {});
}

const isOnThePage = ({ kind, place }: Notice, path: string): boolean =>
  path === `/t/${place}` && SAID_AT_THE_TABLE.includes(kind);

function Card({ notice, more }: { notice: Notice; more: number }): JSX.Element {
  const { path } = useLocation();
  const [words, onward] = [wordsOf(notice), onwardFrom(notice)];
  const isLive = isOffer(notice) && notice.is_open;
  useEffect(() => {
    if (isLive) play("soundInvitation");
    alertPlayer(words);
  }, []);
  const read = () => dismiss([notice]);
  const decline = () => {
    read();
    // Giving up the held seat tells the others not to wait.
    if (notice.kind === "rematch") changeSeats(notice.place, "leave").catch(() => {});
  };
  return (
    <aside class="pop-up" aria-label={t("news")} data-notice={notice.kind}>
      {isOffer(notice) && (
        <Avatar seat={{ name: notice.name ?? "", avatar: notice.avatar ?? "" }} />
      )}
      <p class="grow" role="alert">
        {words}
      </p>
      <div class="row">
        {onward && onward.href !== path && (
          <a class="button primary" href={onward.href} onClick={read}>
            {onward.words}
          </a>
        )}
        <button type="button" class="button" onClick={decline}>
          {t(isLive ? "not-now" : "close")}
        </button>
        {more > 0 && (
          <a class="button quiet" href="/news">
            {t("more-news", { more })}
          </a>
        )}
      </div>
    </aside>
  );
}

function PopUp(): JSX.Element | null {
  const { path } = useLocation();
  const unread = (news.value?.unread ?? []).filter((each) => !putAway.value.includes(keyOf(each)));
  const seen = unread.filter((each) => isOnThePage(each, path));
  useEffect(() => void (seen.length > 0 && dismiss(seen)), [seen.map(keyOf).join()]);
  const [latest, ...rest] = unread.filter((each) => !seen.includes(each));
  if (!latest || path === "/news") return null;
  return <Card key={keyOf(latest)} notice={latest} more={rest.length} />;
}

export const withItsWords = () => fetchNewsWords().then(() => PopUp);
