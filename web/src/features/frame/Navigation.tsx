import { Bell } from "lucide-preact";
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { me } from "../../platform/api/me";
import { t } from "../../platform/language";
import { news } from "../news/news";
import "./navigation.css";

function Link({ to, words, count }: { to: string; words: string; count?: number }): JSX.Element {
  const { path } = useLocation();
  return (
    <a href={to} aria-current={path === to ? "page" : undefined}>
      {words}
      {Boolean(count) && <b class="waiting-count">{count}</b>}
    </a>
  );
}

export function NewsBell(): JSX.Element | null {
  const count = news.value?.unread.length ?? 0;
  const label = count ? `${t("news")}: ${count}` : t("news");
  return me.value ? (
    <a class="icon-button bell" href="/news" aria-label={label} title={label}>
      <Bell aria-hidden="true" />
      {count > 0 && <b class="waiting-count">{count}</b>}
    </a>
  ) : null;
}

export function Navigation(): JSX.Element {
  return (
    <nav class={me.value?.moderator ? "navigation long" : "navigation"} aria-label={t("nav")}>
      <Link to="/lobby" words={t("nav.tables")} />
      <Link to="/tournaments" words={t("tournaments")} />
      <Link to="/leaders" words={t("nav.leaders")} />
      <Link to="/friends" words={t("friends")} count={news.value?.requests} />
      {me.value ? (
        <Link to="/account" words={t("account")} />
      ) : (
        <Link to="/sign-in" words={t("sign-in")} />
      )}
      {me.value?.moderator && <Link to="/host" words={t("nav.host")} />}
      {me.value?.moderator && <Link to="/moderation" words={t("moderation")} />}
    </nav>
  );
}
