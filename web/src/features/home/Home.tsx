import { ArrowDown, RotateCw } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import { offered } from "../../games/offered";
import { hello, myId } from "../../platform/api/me";
import { t } from "../../platform/language";
import { keptRelease } from "../../platform/offline-copy";
import { lazyPart } from "../../ui/lazy";
import { Trouble, useMutation } from "../../ui/mutation";
import { useQuery } from "../../ui/query";
import { Page } from "../frame/Page";
import { InProgress } from "../history/InProgress";
import { MatchesLink } from "../history/MatchesLink";
import { OfflineOffer } from "../offline/OfflineOffer";
import { MoveOffer } from "../people/moving/MoveOffer";
import { About } from "./About";
import { Announcements } from "./Announcements";
import { BriefCard, GameCard } from "./GameCards";
import { lastPlayed } from "./last-played";
import { playWithBots } from "./play-now";
import { Today } from "./Today";
import "./home.css";

/** So many fit side by side, and on a phone's first two screens. */
const IN_FULL = 2;
const otherGames = () => offered.value.slice(IN_FULL);

const OfflinePage = lazyPart(async () => (await import("../offline/OfflinePage")).OfflinePage);

function PlayAgain(): JSX.Element | null {
  const [last, mutation] = [lastPlayed(), useMutation()];
  if (!last) return null;
  return (
    <>
      <Trouble mutation={mutation} />
      <button
        type="button"
        class="button primary"
        data-play-again={last.game}
        aria-busy={mutation.busy}
        onClick={() => mutation.run(() => playWithBots(last))}
      >
        <RotateCw aria-hidden="true" /> {t("play-again", { game: t(`${last.game}-name`) })}
      </button>
    </>
  );
}

function MoreGames({ heading }: { heading: RefObject<HTMLElement> }): JSX.Element {
  const show = () => {
    heading.current?.scrollIntoView();
    heading.current?.focus();
  };
  return (
    <button type="button" class="button quiet" data-more-games onClick={show}>
      <ArrowDown aria-hidden="true" />{" "}
      {t("more-games.named", {
        games: otherGames()
          .map(({ id }) => t(`${id}-name`))
          .join(", "),
      })}
    </button>
  );
}

/** It is settled once, or the page would change under a newcomer's first tap. */
function useIsReturning(): boolean {
  const known = useRef(lastPlayed() ? true : undefined);
  if (hello.value) known.current ??= Boolean(hello.value.me);
  return known.current ?? false;
}

export function Home(): JSX.Element {
  const others = useRef<HTMLHeadingElement>(null);
  const isReturning = useIsReturning();
  const asked = useQuery("/api/web/today", { cue: myId.value, every: 15_000 });
  if (asked.refusal === "offline" && keptRelease.value) return <OfflinePage isCutOff />;
  const hasMore = otherGames().length > 0;
  const today = <Today today={asked.reply} isNew={!isReturning} />;
  return (
    <Page title={t("home-title")} lead={t("home-lead")} hidesHead={isReturning} wide>
      <Announcements standing={asked.reply?.announcements ?? []} />
      {isReturning ? (
        <div class="at-a-glance">
          <InProgress />
          {today}
          <About today={asked.reply} />
          <PlayAgain />
        </div>
      ) : (
        hasMore && (
          <div class="short-cuts">
            <MoreGames heading={others} />
          </div>
        )
      )}
      <MoveOffer />
      <div class="columns">
        {offered.value.slice(0, IN_FULL).map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      {hasMore && (
        <h2 class="more-games" tabIndex={-1} ref={others}>
          {t("more-games")}
        </h2>
      )}
      <div class="columns briefs">
        {otherGames().map((game) => (
          <BriefCard key={game.id} game={game} />
        ))}
      </div>
      {!isReturning && today}
      <OfflineOffer />
      {myId.value && <MatchesLink />}
      <a class="button quiet" href="/study">
        {t("open-record")}
      </a>
      <p class="about colophon">{t("colophon")}</p>
    </Page>
  );
}
