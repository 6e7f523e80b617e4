/** The players round the table: their plates, what they say, and whose card is winning. */

import { Crown, WifiOff } from "lucide-preact";
import type { JSX } from "preact";
import { scoresNow } from "../../games/game";
import { gameOf } from "../../games/games";
import { about } from "../../model/about";
import { byRank } from "../../model/hand-order";
import { nameOf, seatsOf, sidesFromMine } from "../../model/names";
import { type Scene, tricksOf } from "../../model/scene";
import { t } from "../../platform/language";
import { settings } from "../../platform/settings/settings";
import { Avatar } from "../../ui/Avatar";
import { cardName, WithCards } from "../../ui/cards/card-words";
import {
  bottomOf,
  cssBox,
  keptInside,
  leftOf,
  type Projection,
  rightOf,
  topOf,
} from "../layout/geometry";
import { placeOf } from "../layout/poses";
import type { Place } from "../layout/seats";
import type { AtTable } from "../props";
import "./plates.css";

/** Each team's plates have a colour, the viewer's first. */
const TEAMS = ["ours", "", "third-team", "fourth-team", "fifth-team"];

/** The letters that a plate holds at its usual size. */
const FITS = 11;

/** For a screen reader: the cards of a face-up hand that has no buttons. */
function HandAloud({ scene, seat }: { scene: Scene; seat: number }): JSX.Element {
  const held = scene.cards.filter((piece) => piece.zone === "hand" && piece.seat === seat);
  const cards = byRank(
    held.map(({ card }) => card),
    scene.moment.view.ladder,
  );
  return (
    <span class="unseen" data-hand>
      {cards.map(cardName).join(", ")}
    </span>
  );
}

function Plate({
  controller,
  clock,
  state,
  scene,
  layout,
  seat,
  place,
}: AtTable & { seat: number; place: Place }): JSX.Element | null {
  const [player, { showAvatars }] = [state.seats[seat], settings.value];
  if (!player) return null;
  const { sides, seat: viewer } = scene.moment.view;
  const side = sides[seat] ?? 0;
  const game = gameOf(state);
  const name = nameOf(state, seat);
  const isTeam = seatsOf(state, side).length > 1;
  const [tricks, score] = [tricksOf(scene, seat), scoresNow(game, scene, state)[side] ?? 0];
  const isTheirTurn = scene.turn === seat && state.status === "playing";
  const isAway = player.kind === "person" && player.connected === false && !player.bot;
  const hasFigure = Boolean(layout.stands?.[placeOf(scene, seat)]);
  const classes = [
    "plate",
    hasFigure && "has-figure",
    place.shape,
    isTheirTurn && "to-act",
    isTeam && TEAMS[sidesFromMine(state).indexOf(side)],
  ];
  return (
    <li
      class={classes.filter(Boolean).join(" ")}
      data-seat={seat}
      style={{ ...cssBox(place), fontSize: `${10 * place.scale}px` }}
    >
      {showAvatars && !hasFigure && <Avatar seat={player} at={seat} />}
      <span class="label">
        <span class={name.length > FITS ? "name long" : "name"}>{name}</span>
        {isTeam && <span class="unseen">{t("seat-team", { team: side + 1 })}</span>}
        <span class="tally">
          {(!isTeam || game.scoresAtOnce) && (
            <b class="score" role="img" aria-label={t("score-of", { score })}>
              {score}
            </b>
          )}
          <span class="tricks" role="img" aria-label={t("tricks-of", { tricks })}>
            {tricks}
          </span>
          {player.kind === "person" && (player.bot || player.bot_account) && (
            <span>{t("bot-tag")}</span>
          )}
          {isAway && <WifiOff class="away" role="img" aria-label={t("away")} />}
        </span>
      </span>
      {scene.dealer === seat && (
        <span class="dealer" role="img" aria-label={t("dealer")} title={t("dealer")}>
          {t("dealer.mark")}
        </span>
      )}
      {(seat === viewer ? !controller.source.input : scene.hasOpenHands) && (
        <HandAloud scene={scene} seat={seat} />
      )}
      {isTheirTurn && state.view?.to_act === seat && clock}
    </li>
  );
}

function Bubble({
  controller,
  scene,
  layout,
  place,
  children,
}: AtTable & { place: Place; children: JSX.Element }): JSX.Element {
  // Whoever is choosing must see the trick, and a plate is the one place that no card lies on.
  if ((controller.question.value || layout.rows) && scene.trick.length) {
    const { height: maxHeight, ...box } = cssBox(place);
    return (
      <p class="bubble on-plate" style={{ ...box, maxHeight, fontSize: `${13 * place.scale}px` }}>
        {children}
      </p>
    );
  }
  const { stage, cloth } = layout;
  const isAbove = place.y > cloth.y + cloth.height * 0.2;
  const isRight = place.x > stage.x + place.width / 2;
  const style = {
    [isAbove ? "bottom" : "top"]:
      `${isAbove ? stage.height - topOf(place) + 4 : bottomOf(place) + 4}px`,
    [isRight ? "right" : "left"]: `${isRight ? stage.width - rightOf(place) : leftOf(place)}px`,
  };
  return (
    <p class={`bubble ${isAbove ? "above" : "below"} ${isRight ? "right" : "left"}`} style={style}>
      {children}
    </p>
  );
}

/** By seat. A call outranks chat, and what a player typed is never read for cards. */
function speechAt({ chat, state, scene }: AtTable): Map<number, JSX.Element> {
  const speech = new Map<number, JSX.Element>();
  for (const [seat, words] of chat ?? []) speech.set(seat, <bdi>{words}</bdi>);
  for (const [seat, words] of gameOf(state).speech(scene))
    speech.set(seat, <WithCards text={words} />);
  return speech;
}

export function Plates({
  projection,
  ...table
}: AtTable & { projection: Projection }): JSX.Element {
  const { state, scene, layout } = table;
  const placeFor = (seat: number): Place => {
    const place = layout.places[placeOf(scene, seat)] as Place;
    return seat === scene.moment.view.seat
      ? place
      : { ...place, ...keptInside({ ...place, ...projection(place) }, layout.stage) };
  };
  const slot = scene.winning === null ? undefined : layout.slots[placeOf(scene, scene.winning)];
  const crown = slot && projection({ x: rightOf(slot) - 5, y: topOf(slot) + 3 });
  return (
    <>
      <ul class="plates" aria-label={t("players")}>
        {state.seats.map((_, seat) => (
          <Plate key={seat} {...table} seat={seat} place={placeFor(seat)} />
        ))}
      </ul>
      {crown && (
        <span
          key={scene.winning}
          class="crown"
          style={{ left: `${crown.x}px`, top: `${crown.y}px` }}
        >
          <Crown role="img" aria-label={t("aloud-winning", about(state, scene.winning ?? 0))} />
        </span>
      )}
      {[...speechAt(table)].map(([seat, words]) => (
        <Bubble key={seat} {...table} place={placeFor(seat)}>
          {words}
        </Bubble>
      ))}
    </>
  );
}
