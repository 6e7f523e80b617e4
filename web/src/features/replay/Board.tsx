/** One moment of a deal, as a row for each player: unlike the table, it has room for open hands. */

import type { JSX } from "preact";
import { gameOf } from "../../games/games";
import { type Card, cardOf, UNSEEN } from "../../model/cards";
import { byRank } from "../../model/hand-order";
import { seatsAt } from "../../model/moment";
import { nameOf } from "../../model/names";
import { type Scene, sceneAt, tricksOf } from "../../model/scene";
import type { TableView } from "../../platform/api/types";
import { t } from "../../platform/language";
import { trickWords } from "../../table/words";
import { cardName, mention, WithCards } from "../../ui/cards/card-words";
import { CardPicture } from "../../ui/cards/pictures";
import type { AtDeal } from "./study";
import "./board.css";

function sceneOf({ cursor, step }: AtDeal, view: TableView): Scene {
  const stage = view.result && step === view.moves.length ? "result" : "play";
  return sceneAt({ deal: cursor.deal, view, stage, step, gathered: false });
}

function handOf(deal: AtDeal, seat: number): Card[] {
  const { cursor, view, views } = deal;
  const { hand } = sceneOf(deal, views[seat] ?? view);
  return cursor.blind && seat !== cursor.seat ? hand.map(() => UNSEEN) : byRank(hand, view.ladder);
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

function caption({ sight, replay, cursor, view, step }: AtDeal, scene: Scene): string {
  const ended = replay.sheet.find(({ deal_number }) => deal_number === cursor.deal);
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
  const { sight, cursor, view } = deal;
  const [scene, count] = [sceneOf(deal, view), seatsAt(view)];
  const turnUp = scene.cards.find(({ zone }) => zone === "turn_up")?.card;
  const facts = [
    ...gameOf(sight).score(scene, { ...sight, you: { seat: cursor.seat } }),
    turnUp && t("turned-up", { card: mention(turnUp) }),
  ];
  // In the order of play, with the chosen player nearest, as at the table.
  const seats = view.sides.map((_, at) => (at + (cursor.seat ?? -1) + 1) % count);
  return (
    <section
      class={count > 5 ? "board crowded" : "board"}
      aria-label={t("deal-number", { deal: cursor.deal })}
      data-deal={cursor.deal}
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
