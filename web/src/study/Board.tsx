/** One moment of a deal, as a row for each player: unlike the table, it has room for open hands. */

import type { JSX } from "preact";
import type { TableView } from "../api/types";
import { type Card, cardOf, UNSEEN } from "../cards/cards";
import { CardPicture } from "../cards/pictures";
import { gameOf } from "../games/games";
import { cardName, mention, WithCards } from "../language/card-words";
import { t } from "../language/language";
import { byRank } from "../table/model/hand-order";
import { seatsAt } from "../table/model/moment";
import { type Scene, sceneAt, tricksOf } from "../table/model/scene";
import { nameOf } from "../table/names";
import { trickWords } from "../table/words";
import type { AtDeal } from "./study";
import "./board.css";

function sceneOf({ place, step }: AtDeal, view: TableView): Scene {
  const stage = view.result && step === view.moves.length ? "result" : "play";
  return sceneAt({ deal: place.deal, view, stage, step, gathered: false });
}

function handOf(deal: AtDeal, seat: number): Card[] {
  const { place, view, views } = deal;
  const { hand } = sceneOf(deal, views[seat] ?? view);
  return place.blind && seat !== place.seat ? hand.map(() => UNSEEN) : byRank(hand, view.ladder);
}

function Row({ deal, scene, seat }: { deal: AtDeal; scene: Scene; seat: number }): JSX.Element {
  const { sight, views, view, step } = deal;
  const next = views[seat]?.moves[step];
  const chosen = next?.seat === seat ? (cardOf(next.action) ?? next.action) : null;
  const order = scene.trick.findIndex((play) => play.seat === seat);
  const laid = scene.trick[order]?.card;
  const said = gameOf(sight).speech(scene).get(seat);
  return (
    <li class="seat-row" data-seat={seat} aria-current={chosen !== null}>
      <p class={said ? "seat-name speaking" : "seat-name"}>
        <b>
          <bdi>{nameOf(sight, seat)}</bdi>
        </b>
        {seat === view.dealer && <small>{t("dealer")}</small>}
        <small>{t("tricks-of", { tricks: tricksOf(scene, seat) })}</small>
        {said && (
          <i>
            <WithCards text={said} />
          </i>
        )}
      </p>
      <ol class="card-row">
        {handOf(deal, seat).map((card, at) => (
          <li key={card === UNSEEN ? at : card} class={card === chosen ? "raised" : undefined}>
            <CardPicture card={card} name={card === UNSEEN ? "" : cardName(card)} />
          </li>
        ))}
      </ol>
      <div class={scene.winning === seat ? "laid winning" : "laid"}>
        {laid && <CardPicture card={laid} name={t("in-the-trick", { card: cardName(laid) })} />}
        {laid && <small>{order + 1}</small>}
      </div>
    </li>
  );
}

function caption({ sight, replay, place, view, step }: AtDeal, scene: Scene): string {
  const ended = replay.sheet.find(({ deal_number }) => deal_number === place.deal);
  if (ended && scene.moment.stage === "result") {
    const { title, detail } = gameOf(sight).outcome(ended, sight);
    return `${title} ${detail}`;
  }
  const taken = scene.trick.length === seatsAt(view) && scene.tricks[scene.tricks.length - 1];
  if (taken) return trickWords(sight, taken);
  const next = view.moves[step];
  return next ? t("now-turn", { name: nameOf(sight, next.seat) }) : t("table-closed");
}

export function Board(deal: AtDeal): JSX.Element {
  const { sight, place, view } = deal;
  const [scene, count] = [sceneOf(deal, view), seatsAt(view)];
  const turnUp = scene.cards.find(({ zone }) => zone === "turn_up")?.card;
  const facts = [
    ...gameOf(sight).score(scene, { ...sight, you: { seat: place.seat } }),
    turnUp && t("turned-up", { card: mention(turnUp) }),
  ];
  // In the order of play, with the chosen player nearest, as at the table.
  const seats = view.sides.map((_, at) => (at + (place.seat ?? -1) + 1) % count);
  return (
    <section
      class={count > 5 ? "board crowded" : "board"}
      aria-label={t("deal-number", { deal: place.deal })}
      data-deal={place.deal}
      data-move={deal.step}
    >
      <p class="board-score">
        {facts.map(
          (fact) =>
            fact && (
              <span key={fact}>
                <WithCards text={fact} />
              </span>
            ),
        )}
      </p>
      <ol>
        {seats.map((seat) => (
          <Row key={seat} deal={deal} scene={scene} seat={seat} />
        ))}
      </ol>
      <p class="board-caption" role="status">
        <WithCards text={caption(deal, scene)} />
      </p>
    </section>
  );
}
