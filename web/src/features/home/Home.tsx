import { ArrowDown, RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { GAMES } from "../../games/games";
import { myId } from "../../platform/api/me";
import { t } from "../../platform/language";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { InProgress } from "../history/InProgress";
import { MatchesLink } from "../history/MatchesLink";
import { MoveOffer } from "../people/moving/MoveOffer";
import { BriefCard, GameCard } from "./GameCards";
import { lastPlayed } from "./last-played";
import { playWithBots } from "./play-now";
import "./home.css";

/** So many fit side by side, and on a phone's first two screens. */
const IN_FULL = 2;
const [FIRST, OTHERS] = [GAMES.slice(0, IN_FULL), GAMES.slice(IN_FULL)];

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

export function Home(): JSX.Element {
  const others = useRef<HTMLHeadingElement>(null);
  const showOthers = () => {
    others.current?.scrollIntoView();
    others.current?.focus();
  };
  return (
    <Page title={t("home-title")} lead={t("home-lead")} wide>
      <div class="short-cuts">
        <PlayAgain />
        <button type="button" class="button quiet" data-more-games onClick={showOthers}>
          <ArrowDown aria-hidden="true" />{" "}
          {t("more-games.named", { games: OTHERS.map(({ id }) => t(`${id}-name`)).join(", ") })}
        </button>
      </div>
      <InProgress />
      <MoveOffer />
      <div class="columns">
        {FIRST.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <h2 class="more-games" tabIndex={-1} ref={others}>
        {t("more-games")}
      </h2>
      <div class="columns briefs">
        {OTHERS.map((game) => (
          <BriefCard key={game.id} game={game} />
        ))}
      </div>
      {myId.value && <MatchesLink />}
      <a class="button quiet" href="/study">
        {t("open-record")}
      </a>
      <p class="about colophon">{t("colophon")}</p>
    </Page>
  );
}
