import { BookOpen, Users, Zap } from "lucide-preact";
import type { JSX } from "preact";
import type { Cover, Descriptor } from "../../games/game";
import { GAMES } from "../../games/games";
import { introduce, myId } from "../../platform/api/me";
import { openTable } from "../../platform/api/tables";
import { t } from "../../platform/language";
import { go } from "../../platform/navigation";
import { CardPicture } from "../../ui/cards/pictures";
import { Trouble, useMutation } from "../../ui/mutation";
import { Page } from "../frame/Page";
import { InProgress } from "../history/InProgress";
import { MatchesLink } from "../history/MatchesLink";
import { LearnButton } from "../lessons/LearnButton";
import { MoveOffer } from "../people/moving/MoveOffer";

export async function playNow({ id, presets: [{ players, options }] }: Descriptor): Promise<void> {
  await introduce();
  const others = Array.from({ length: players - 1 }, () => "bot:normal");
  go(`/t/${await openTable({ game: id, options, others, turn_seconds: null, practice: true })}`);
}

function GameCard({ game }: { game: Cover }): JSX.Element {
  const mutation = useMutation();
  const name = t(`${game.id}-name`);
  return (
    <section class="game-card" aria-label={name}>
      <div class="cover">
        {game.cards.map((card) => (
          <CardPicture key={card} card={card} />
        ))}
      </div>
      <h2>{name}</h2>
      <p>{t(`${game.id}-name.about`)}</p>
      <Trouble mutation={mutation} />
      <button
        type="button"
        class="button primary large"
        data-play={game.id}
        aria-busy={mutation.busy}
        onClick={() => mutation.run(() => playNow(game))}
      >
        {t("play-now")}
      </button>
      <LearnButton game={game.id} />
      <a class="button" href={`/quick?game=${game.id}`}>
        <Zap aria-hidden="true" /> {t("find-opponents")}
      </a>
      <div class="row stretched">
        <a class="button" href={`/new?game=${game.id}`}>
          <Users aria-hidden="true" /> {t("with-friends")}
        </a>
        <a class="button" href={`/rules/${game.id}`}>
          <BookOpen aria-hidden="true" /> {t("rules")}
        </a>
      </div>
    </section>
  );
}

export function Home(): JSX.Element {
  return (
    <Page title={t("home-title")} lead={t("home-lead")} wide>
      <InProgress />
      <MoveOffer />
      <div class="columns">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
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
